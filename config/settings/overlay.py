"""Settings of how the overlay looks and sounds."""

from config.settings.declare import Section, setting


class OverlaySettings(Section):
    volume: int = setting(60, "Loudness of the overlay; 0 mutes it.", low=0, high=100)

"""Settings of a community's Discord server."""

from config.settings.declare import Section, setting


class DiscordSettings(Section):
    barrier_channels: tuple[int, ...] = setting(
        (), "Channels whose chat becomes barriers on stream.", expects="channels, or none"
    )

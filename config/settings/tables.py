"""Settings of the table games."""

from config.settings.declare import Section, setting


class CotaSettings(Section):
    reward: int = setting(50, "Points for a win.", low=0, high=1_000_000)


class YahtzeeSettings(Section):
    reward_percent: int = setting(
        10, "Points for a finished game, as a percentage of its score.", low=0, high=10_000
    )
    turn_seconds: float = setting(
        90, "Seconds for a turn while others are waiting.", low=1, high=86_400
    )

"""Settings of the table games."""

from config.settings.declare import Section, setting
from config.settings.game import GameSettings


class TablesSettings(Section):
    daily_points: int = setting(
        500,
        "The most points a day from table games, for each wallet; 0 is no limit.",
        low=0,
        high=10_000_000,
    )


class CrowdSettings(Section):
    vote_seconds: float = setting(
        15, "Seconds for each vote of a crowd game; the stream delay is added.", low=1, high=600
    )
    voters_per_reward: int = setting(
        10,
        "Voters share a game's usual reward once for each this many of them; 0 is once in all.",
        low=0,
        high=100_000,
    )


class CotaSettings(GameSettings):
    reward: int = setting(50, "Points for a win.", low=0, high=1_000_000)


class DailySettings(GameSettings):
    reward_percent: int = setting(
        50, "Points for a finished daily, as a percentage of its score.", low=0, high=10_000
    )


class YahtzeeSettings(GameSettings):
    reward_percent: int = setting(
        25, "Points for a finished game, as a percentage of its score.", low=0, high=10_000
    )
    turn_seconds: float = setting(
        90, "Seconds for a turn while others are waiting.", low=1, high=86_400
    )

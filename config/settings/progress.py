"""Settings of XP and of seasons."""

from typing import Literal

from config.settings.declare import Section, setting


class ProgressSettings(Section):
    daily_xp: int = setting(
        300, "The most XP a day for each wallet; 0 is no limit.", low=0, high=100_000
    )
    announce: bool = setting(True, "Say in chat who has reached a level or earned an achievement.")


class SeasonSettings(Section):
    length: Literal["week", "month", "quarter"] = setting("month", "How long a season lasts.")

"""The spans that leaderboards cover, by the clock of the machine that runs Chatcade."""

import time
from enum import StrEnum


class Period(StrEnum):
    TODAY = "today"
    MONTH = "month"
    ALL = "all"

    def key(self, now: float) -> str:
        """How the database names the span that holds `now`: "2026-12-25", "2026-12" or "all"."""
        pattern = {Period.TODAY: "%Y-%m-%d", Period.MONTH: "%Y-%m", Period.ALL: "all"}[self]
        return time.strftime(pattern, time.localtime(now))

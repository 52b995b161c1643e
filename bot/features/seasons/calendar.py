"""When a season starts and ends, by the clock of the machine that runs Chatcade."""

import time
from dataclasses import dataclass
from datetime import date, timedelta

from babel.dates import format_skeleton

from bot.model.community import Community
from config.languages import locale_of
from config.words import Words


@dataclass(frozen=True, slots=True)
class Season:
    length: str  # week, month or quarter
    first_day: date

    @classmethod
    def at(cls, community: Community, now: float) -> "Season":
        length, today = community.settings.season.length, date(*time.localtime(now)[:3])
        if length == "week":
            return cls(length, today - timedelta(today.weekday()))
        month = today.month - (today.month - 1) % 3 * (length == "quarter")
        return cls(length, date(today.year, month, 1))

    @classmethod
    def named(cls, period: str) -> "Season":
        year, part = period.split("-")
        if part.startswith("W"):
            return cls("week", date.fromisocalendar(int(year), int(part[1:]), 1))
        if part.startswith("Q"):
            return cls("quarter", date(int(year), 3 * int(part[1:]) - 2, 1))
        return cls("month", date(int(year), int(part), 1))

    @property
    def period(self) -> str:
        """As the database names it. A month's is the one that the ledger keeps anyway."""
        day = self.first_day
        if self.length == "week":
            return f"{day:%G-W%V}"
        return f"{day:%Y-%m}" if self.length == "month" else f"{day.year}-Q{day.month // 3 + 1}"

    @property
    def next_day(self) -> date:
        if self.length == "week":
            return self.first_day + timedelta(7)
        years, month = divmod(self.first_day.month - 1 + (1 if self.length == "month" else 3), 12)
        return date(self.first_day.year + years, month + 1, 1)

    @property
    def days(self) -> list[str]:
        count = (self.next_day - self.first_day).days
        return [str(self.first_day + timedelta(number)) for number in range(count)]

    @property
    def ends(self) -> float:
        return time.mktime(self.next_day.timetuple())

    def title(self, words: Words) -> str:
        skeleton = {"week": "yMMMd", "month": "yMMMM", "quarter": "yQQQ"}[self.length]
        when = format_skeleton(skeleton, self.first_day, locale=locale_of(words.locale))
        return words("season.week", date=when) if self.length == "week" else when

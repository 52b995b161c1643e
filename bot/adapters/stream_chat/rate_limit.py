"""When the next line may be said. Going over a platform's limit can mute an account for an hour."""

import math
from collections import deque
from dataclasses import dataclass

from bot.model.community import Place

MOST_LINES = 100  # That any limit allows in one window.
_KEEP_ONE_FROM = 5  # With this many lines allowed, the last is kept for an announcement.


@dataclass(frozen=True, slots=True)
class LineLimits:
    everywhere: int  # Lines in a window, counted across all the account's chats.
    here: int
    gap: float  # Seconds between two lines in this chat.


@dataclass(frozen=True, slots=True)
class _Said:
    at: float
    place: Place
    is_announcement: bool


class LineBudget:
    def __init__(self, window: float) -> None:
        self._window = window
        self._said: deque[_Said] = deque(maxlen=MOST_LINES)
        self._last: dict[Place, float] = {}
        self._held: dict[Place | None, float] = {}

    def spend(self, place: Place, is_announcement: bool, now: float) -> None:
        """Call it when the answer has come, since the line may have been counted that late."""
        self._said.append(_Said(now, place, is_announcement))
        self._last[place] = now

    def hold(self, place: Place | None, until: float) -> None:
        """Keep quiet in one chat, or in all."""
        self._held[place] = until

    def ready(self, place: Place, limits: LineLimits, is_announcement: bool) -> float:
        """The earliest time for a line."""
        here = [said for said in self._said if said.place is place]
        times = [
            self._after(list(self._said), limits.everywhere),
            self._after(here, limits.here),
            self._last.get(place, -math.inf) + limits.gap,
            self._held.get(place, -math.inf),
            self._held.get(None, -math.inf),
        ]
        if not is_announcement and limits.here >= _KEEP_ONE_FROM:
            times.append(self._after([s for s in here if not s.is_announcement], limits.here - 1))
        return max(times)

    def _after(self, said: list[_Said], limit: int) -> float:
        return said[-limit].at + self._window if len(said) >= limit else -math.inf

"""When the next line may be said. Going over a platform's limit can mute an account for an hour."""

import math
from dataclasses import dataclass
from enum import IntEnum

from bot.model.community import Place

_KEEP_FROM = 5  # With this many lines allowed, the last two are kept for what is urgent.


class Urgency(IntEnum):
    """Each leaves one line of a limit to each that is above it."""

    ORDINARY = 0
    MOD = 1
    ANNOUNCEMENT = 2


@dataclass(frozen=True, slots=True)
class LineLimits:
    everywhere: int  # Lines in a window, counted across all the account's chats.
    here: int
    gap: float  # Seconds between two lines in this chat.


@dataclass(slots=True)
class _Said:
    place: Place
    urgency: Urgency
    at: float = math.inf  # When the answer came, since the line may have been counted that late.


class LineBudget:
    def __init__(self, window: float) -> None:
        self._window = window
        self._said: list[_Said] = []
        self._last: dict[Place, _Said] = {}
        self._held: dict[Place | None, float] = {}

    def spend(self, place: Place, urgency: Urgency, now: float) -> None:
        """Nothing more is ready in that chat until `answered`."""
        self._last[place] = _Said(place, urgency)
        self._said = [said for said in self._said if now - said.at < self._window]
        self._said.append(self._last[place])

    def answered(self, place: Place, now: float) -> None:
        self._last[place].at = now

    def hold(self, place: Place | None, until: float) -> None:
        """Keep quiet in one chat, or in all."""
        self._held[place] = until

    def ready(self, place: Place, limits: LineLimits, urgency: Urgency, *, shared: bool) -> float:
        """The earliest time for a line. No chat gets over half of a `shared` account's."""
        here = [said for said in self._said if said.place is place]
        most_here = min(limits.here, limits.everywhere // 2) if shared else limits.here
        return max(
            self._room(self._said, limits.everywhere, urgency),
            self._room(here, most_here, urgency),
            self._last[place].at + limits.gap if place in self._last else -math.inf,
            self._held.get(place, -math.inf),
            self._held.get(None, -math.inf),
        )

    def _room(self, said: list[_Said], limit: int, urgency: Urgency) -> float:
        ready = -math.inf
        for level in Urgency:
            most = limit - (Urgency.ANNOUNCEMENT - level) * (limit >= _KEEP_FROM)
            times = sorted(each.at for each in said if each.urgency <= level)
            if level >= urgency and len(times) >= most:
                ready = max(ready, times[-most] + self._window)
        # Else a mod's line would be gone once announcements had used more than their own.
        if urgency is Urgency.ORDINARY and limit >= _KEEP_FROM and len(said) >= limit - 1:
            ready = max(ready, sorted(each.at for each in said)[1 - limit] + self._window)
        return ready

"""When the next line may be said. Going over Twitch's limit mutes an account for an hour."""

import math
from collections import deque
from dataclasses import dataclass

from bot.adapters.twitch.room import Room
from bot.adapters.twitch.timing import Timing

ORDINARY_LINES = 20
PRIVILEGED_LINES = 100
_KEEP_ONE_FROM = 5  # With this many lines allowed, the last is kept for an announcement.


@dataclass(frozen=True, slots=True)
class _Said:
    at: float
    room: Room
    is_announcement: bool


class Allowance:
    """Twitch counts one account's lines across all channels; `twitch.lines` is for each."""

    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._said: deque[_Said] = deque(maxlen=PRIVILEGED_LINES)
        self._last: dict[Room, float] = {}
        self._held: dict[Room | None, float] = {}

    def spend(self, room: Room, is_announcement: bool, now: float) -> None:
        """Call it when the answer has come, since Twitch may have counted the line that late."""
        self._said.append(_Said(now, room, is_announcement))
        self._last[room] = now

    def hold(self, room: Room | None, until: float) -> None:
        """Keep quiet in one channel, or in all."""
        self._held[room] = until

    def ready(self, room: Room, is_announcement: bool) -> float:
        """The earliest time for a line."""
        here = [said for said in self._said if said.room is room]
        lines = room.community.settings.twitch.lines
        times = [
            self._after(list(self._said), PRIVILEGED_LINES if room.has_role else ORDINARY_LINES),
            self._after(here, lines),
            self._held.get(room, -math.inf),
            self._held.get(None, -math.inf),
        ]
        if not is_announcement and lines >= _KEEP_ONE_FROM:
            times.append(self._after([s for s in here if not s.is_announcement], lines - 1))
        if not room.has_role:
            times.append(self._last.get(room, -math.inf) + self._timing.gap + room.slow)
        return max(times)

    def _after(self, said: list[_Said], limit: int) -> float:
        return said[-limit].at + self._timing.window if len(said) >= limit else -math.inf

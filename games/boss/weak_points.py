"""The boss's weak points, and the rockets that have locked on to the one that is open."""

from collections import deque
from enum import IntEnum, StrEnum

import numpy as np

from games.boss.rules import Span
from games.shooting.rockets import Fleet

REACH = 0.41  # From the boss's middle to the one at either side, in widths of the boss.
RADIUS = 0.11
PAY = 3
DAMAGE = 2


class Side(IntEnum):
    LEFT = -1
    MIDDLE = 0
    RIGHT = 1


class Lock(StrEnum):
    """What comes of naming a side. Unless it has locked on, a rocket aims by itself."""

    LOCKED = "locked"
    WRONG = "wrong"
    CLOSED = "closed"


class WeakPoints:
    """One is open at a time, and never on the same side twice running."""

    def __init__(self, spans: list[Span], fleet: Fleet, random: np.random.Generator) -> None:
        self.open: Span | None = None
        self.side = Side(int(random.integers(-1, 2)))  # Of the open one, or else the last.
        self.locked = np.zeros_like(fleet.jammed)
        self._spans = deque(spans)
        self._fleet = fleet
        self._random = random

    def aim(self, rocket: int, side: Side) -> Lock:
        """The last word counts, so that naming every side gains nothing."""
        if not self.open:
            return Lock.CLOSED
        self.locked[rocket] = side is self.side
        return Lock.LOCKED if side is self.side else Lock.WRONG

    def advance(self, now: float) -> None:
        if self.open and now >= self.open.end:
            self.open, self.locked[: self._fleet.size] = None, False
        if self._spans and now >= self._spans[0].start:
            others = [side for side in Side if side is not self.side]
            self.open, self.side = self._spans.popleft(), others[int(self._random.integers(2))]

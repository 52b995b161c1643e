"""Crates, which drift through the line of fire. Breaking one gives everyone a short power-up."""

from collections import deque
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from games.events import Moment
from games.shooting.bullets import OWNER, Sky
from games.shooting.field import WIDTH
from games.shooting.rules import ShootingRules

HALF_WIDTH = 70
BELOW_LANES = 96
FALL = 1.5  # Seconds until a new one can be hit.
STAY = 12
MAX_WAITING = 3
_DRIFT = 22  # Across the line of fire, in pixels a second.


class PowerUp(StrEnum):
    PIERCE = "pierce"  # Bullets pass barriers.
    HOMING = "homing"
    DOUBLE = "double"  # Damage, not pay.


@dataclass(slots=True)
class Crate:
    power: PowerUp
    is_gift: bool  # A supporter's, which opens by itself if nobody breaks it.
    since: float = 0
    x: float = 0
    side: int = 1
    hits: int = 0


class Crates:
    """One is in the air at a time. Bullets go through it, so it costs nobody a hit."""

    def __init__(self, rules: ShootingRules, random: np.random.Generator) -> None:
        self.height = rules.field.panels.barrage.bottom + BELOW_LANES
        self.crate: Crate | None = None
        self.power: PowerUp | None = None
        self.power_until = 0.0
        self._waiting: deque[Crate] = deque()
        self.lasts = max(4, min(12, rules.reload))  # Long enough for one volley each.
        self._random = random

    def drop(self, *, is_gift: bool = False, never: PowerUp | None = None) -> bool:
        """A supporter's always doubles damage: it helps chat to win, and buys nobody a hit."""
        if len(self._waiting) >= MAX_WAITING:
            return False
        powers = [power for power in PowerUp if power is not never]
        power = PowerUp.DOUBLE if is_gift else powers[self._random.integers(len(powers))]
        self._waiting.append(Crate(power, is_gift, side=int(self._random.choice([-1, 1]))))
        return True

    @property
    def has_room(self) -> bool:
        """Whether one that is dropped now would fall at once."""
        return not (self.crate or self._waiting)

    @property
    def is_idle(self) -> bool:
        return self.has_room and not self.power

    def drift(self, now: float, line_of_fire: float) -> list[Moment]:
        """`line_of_fire` is where most bullets pass the crates' height."""
        if now >= self.power_until:
            self.power = None
        if self.crate is None and self._waiting and now >= 0:
            self.crate = self._waiting.popleft()
            self.crate.since = now
        if not (crate := self.crate):
            return []
        age = now - crate.since
        x = line_of_fire + crate.side * _DRIFT * (age - FALL - STAY / 2)
        x = min(WIDTH - 2 * HALF_WIDTH, max(2 * HALF_WIDTH, x))
        crate.x = crate.x + (x - crate.x) * 0.05 if age else x
        if age < FALL + STAY:
            return []
        if crate.is_gift:
            return [self._open(crate, None, now)]
        self.crate = None
        return []

    def strike(self, sky: Sky, start: float, end: float, shooters: int) -> list[Moment]:
        crate = self.crate
        if crate is None or end < crate.since + FALL:
            return []
        passing = sky.crossing(self.height, start, end)
        owners = passing.bullets[OWNER, np.abs(passing.x - crate.x) <= HALF_WIDTH]
        needed = 1 + shooters * 2 // 3 - crate.hits
        crate.hits += len(owners)
        return [self._open(crate, int(owners[needed - 1]), end)] if len(owners) >= needed else []

    def _open(self, crate: Crate, rocket: int | None, now: float) -> Moment:
        self.crate, self.power, self.power_until = None, crate.power, now + self.lasts
        where = {"x": round(crate.x, 1), "y": self.height}
        return Moment("crate", rocket, {"power": crate.power, **where})

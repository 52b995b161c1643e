"""The things that a gift comes as, and how each makes its one trip across the field."""

import math
from dataclasses import dataclass
from enum import StrEnum

from games.shooting.field import FULL, WIDTH
from games.shooting.rules import ShootingRules

WAGONS, WAGON_WIDTH = 3, 104
_START = 20  # From the left edge to its tail.
_GUST_SECONDS = 9
_HOP_SECONDS, _DART_SECONDS = 5.3, 0.45
_SHIELD_EVERY, _SHIELD_SECONDS = 7.3, 2.0  # Out of step with the usual reloads.


class Target(StrEnum):
    CAR = "car"
    BLIMP = "blimp"
    TRAIN = "train"
    SAUCER = "saucer"
    TRUCK = "truck"


# In the full layout. The page's art is drawn to these.
_WIDTHS = {
    Target.CAR: 260,
    Target.BLIMP: 340,
    Target.TRAIN: 200 + WAGONS * WAGON_WIDTH,
    Target.SAUCER: 230,
    Target.TRUCK: 330,
}


@dataclass(frozen=True, slots=True)
class Trip:
    target: Target
    rules: ShootingRules

    @property
    def scale(self) -> float:
        return self.rules.field.car_width / FULL.car_width

    def width(self, wagons_lost: int = 0) -> float:
        return (_WIDTHS[self.target] - wagons_lost * WAGON_WIDTH) * self.scale

    def nose(self, time: float) -> float:
        """It never goes back, and is partly off the field as time runs out."""
        start, end = _START + self.width(), WIDTH + self.rules.field.car_width / 2
        return start + (end - start) * self._pace(max(0, time)) / self.rules.duration

    def is_shielded(self, time: float) -> bool:
        is_due = time > 0 and time % _SHIELD_EVERY > _SHIELD_EVERY - _SHIELD_SECONDS
        return is_due and self.target is Target.TRUCK

    def _pace(self, time: float) -> float:
        """The time at which something steady would be as far on."""
        if self.target is Target.BLIMP:
            turn = math.tau / self._fitted(_GUST_SECONDS)
            return time - 0.9 * math.sin(time * turn) / turn
        if self.target is Target.SAUCER:
            hop = self._fitted(_HOP_SECONDS)
            hops, rest = divmod(time, hop)
            darted = max(0, 1 - (hop - rest) / min(hop, _DART_SECONDS))
            return hop * (hops + darted * darted * (3 - 2 * darted))
        return time

    def _fitted(self, seconds: float) -> float:
        """About so long, and a whole number of them make the trip."""
        return self.rules.duration / math.ceil(self.rules.duration / seconds)

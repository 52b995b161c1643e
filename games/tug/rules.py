"""The numbers of one tug, and what follows from them."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property

from games import events
from games.shooting.field import WIDTH
from games.shooting.rules import ShootingRules

TOWER = 120  # The room that each takes at its end of the track.
_USUAL_DURATION, _USUAL_PACE = 60, 12


class Team(IntEnum):
    RED = 0
    BLUE = 1

    @cached_property
    def key(self) -> str:
        """In messages and frames, and as the ending in which it wins."""
        return self.name.lower()

    @property
    def heading(self) -> int:
        """The way that it pushes: 1 is to the right."""
        return 1 - 2 * self


class TugEnding(StrEnum):
    RED = "red"
    BLUE = "blue"
    DRAW = "draw"
    NOBODY = "nobody"
    STOPPED = events.STOPPED


@dataclass(frozen=True, slots=True)
class TugRules(ShootingRules):
    critical: float = 0.06

    @property
    def gift_width(self) -> float:
        return 1.3 * self.field.car_width

    @property
    def reach(self) -> float:
        """How far the gift goes from the middle until it meets a tower."""
        return (WIDTH - self.gift_width) / 2 - TOWER

    @property
    def pace(self) -> float:
        """Seconds between the volleys of a viewer who spreads them over the whole event."""
        return self.duration / self.volleys_in_time

    @property
    def strength(self) -> float:
        """Multiplies every push, so that the gift travels alike at any length and reload."""
        return float(self.pace / _USUAL_PACE * (_USUAL_DURATION / self.duration) ** 0.6)

    @property
    def final_push(self) -> float:
        """When it begins."""
        return self.duration - min(7, self.duration / 4)

"""The numbers of one barrage, and what follows from them."""

from dataclasses import dataclass
from enum import StrEnum

from games import events
from games.shooting.field import WIDTH
from games.shooting.rules import USUAL_VOLLEYS, VOLLEY, ShootingRules


class BarrageEnding(StrEnum):
    DOWN = "down"
    ESCAPED = "escaped"
    UNTOUCHED = "untouched"
    STOPPED = events.STOPPED


@dataclass(frozen=True, slots=True)
class Rules(ShootingRules):
    volleys: int = USUAL_VOLLEYS
    hits: int = 0  # That down the gift; 0 scales with the crowd.

    @property
    def car_start(self) -> float:
        return self.field.car_width / 2 + 20

    @property
    def car_speed(self) -> float:
        return (WIDTH - self.car_start) / self.duration

    def hits_needed(self, shooters: int) -> int:
        """Two fifths of the bullets that the crowd has time to land."""
        return self.hits or max(1, shooters * self.volleys_in_time * VOLLEY * 2 // 5)

"""The numbers of one event, and what follows from them."""

from dataclasses import dataclass
from enum import StrEnum

from games import events
from games.barrage.field import FULL, WIDTH, Field

MAX_HP = 2000
MAX_SHOOTERS = 100_000
VOLLEY = 3
SHOOTERS_PER_COPY = 12


class BarrageEnding(StrEnum):
    DOWN = "down"
    ESCAPED = "escaped"
    UNTOUCHED = "untouched"
    STOPPED = events.STOPPED


@dataclass(frozen=True, slots=True)
class Rules:
    """Times are in seconds, and time 0 is when the gift sets off."""

    duration: float = 60
    countdown: float = 15
    reload: float = 10
    volleys: int = 5
    reward: int = 10
    bonus: int = 50
    hits: int = 0  # That down the gift; 0 scales with the crowd.
    field: Field = FULL

    @property
    def car_start(self) -> float:
        return self.field.car_width / 2 + 20

    @property
    def car_speed(self) -> float:
        return (WIDTH - self.car_start) / self.duration

    def car_x(self, time: float) -> float:
        return self.car_start + self.car_speed * max(0, time)

    @property
    def flight(self) -> float:
        """The longest that a bullet takes to reach the road. A short crossing needs fast ones."""
        return min(0.9, self.duration / 5)

    @property
    def climb(self) -> float:
        """How fast every bullet rises, whatever its angle."""
        return (self.field.dock.bottom - self.field.road.bottom) / self.flight

    @property
    def opening(self) -> float:
        """Volleys queued in the countdown are spread over this long, not let off in one clump."""
        return min(2, self.duration / 20)

    def hits_needed(self, shooters: int) -> int:
        """Two fifths of the bullets that the crowd has time to land."""
        in_time = 1 + int((self.duration - self.opening - self.flight) / self.reload)
        return self.hits or max(1, shooters * min(self.volleys, in_time) * VOLLEY * 2 // 5)


def stack_size(shooters: int) -> int:
    """The copies in a barrier. With one each, barriers would not matter to a crowd."""
    return max(1, shooters // SHOOTERS_PER_COPY)

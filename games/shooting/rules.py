"""The numbers that every shooting event has, and what follows from them."""

from dataclasses import dataclass

from games.shooting.field import FULL, Field

MAX_SHOOTERS = 100_000
VOLLEY = 3
SHOOTERS_PER_COPY = 12


@dataclass(frozen=True, slots=True)
class ShootingRules:
    """Times are in seconds, and time 0 is the end of the countdown."""

    duration: float = 60
    countdown: float = 15
    reload: float = 10
    volleys: int = 5
    reward: int = 10
    bonus: int = 50
    field: Field = FULL
    critical: float = 0  # The chance that a bullet is a critical one.
    notice: float = 13  # How far ahead to announce whatever asks for an answer.

    @property
    def flight(self) -> float:
        """The longest that a bullet takes to reach the road. A short event needs fast ones."""
        return min(0.9, self.duration / 5)

    @property
    def climb(self) -> float:
        """How fast every bullet rises, whatever its angle."""
        return (self.field.dock.bottom - self.field.road.bottom) / self.flight

    @property
    def opening(self) -> float:
        """Volleys queued in the countdown are spread over this long, not let off in one clump."""
        return min(2, self.duration / 20)

    @property
    def volleys_in_time(self) -> int:
        """Those that a viewer who was ready at the start has the time to land."""
        return min(
            self.volleys, 1 + int((self.duration - self.opening - self.flight) / self.reload)
        )


def stack_size(shooters: int) -> int:
    """The copies in a barrier. With one each, barriers would not matter to a crowd."""
    return max(1, shooters // SHOOTERS_PER_COPY)

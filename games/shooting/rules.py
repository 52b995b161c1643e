"""The numbers that every shooting event has, and what follows from them."""

from dataclasses import dataclass

from games.shooting.field import FULL, Field

MAX_SHOOTERS = 100_000
VOLLEY = 3
SHOOTERS_PER_COPY = 12
USUAL_VOLLEYS, MAX_VOLLEYS = 5, 100
_SPARE = 10  # Seconds of an event that a viewer's volleys don't fill, to allow for a late start.
_STANDING = 4  # The barriers that stand in the line of fire at the start, as seconds of new ones.
_USUAL_RATE = USUAL_VOLLEYS / (50 + _STANDING)


@dataclass(frozen=True, slots=True)
class ShootingRules:
    """Times are in seconds, and time 0 is the end of the countdown."""

    duration: float = 60
    countdown: float = 15
    reload: float = 10
    volleys: int = 0  # For each viewer. 0 gives as many as keep one busy, at any length and reload.
    reward: int = 10
    bonus: int = 50
    field: Field = FULL
    critical: float = 0  # The chance that a bullet is a critical one.
    notice: float = 13  # How far ahead to announce whatever asks for an answer.

    def __post_init__(self) -> None:
        if not self.volleys:
            filling = round((self.duration - _SPARE) / self.reload)
            object.__setattr__(self, "volleys", min(MAX_VOLLEYS, max(USUAL_VOLLEYS, filling)))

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

    @property
    def firepower(self) -> float:
        """How hard a shooter works the barriers, where 1 is the default settings."""
        volleys = self.volleys_in_time
        return volleys / (min(self.duration, volleys * self.reload) + _STANDING) / _USUAL_RATE


def stack_size(shooters: int) -> int:
    """The copies in a barrier. With one each, barriers would not matter to a crowd."""
    return max(1, shooters // SHOOTERS_PER_COPY)

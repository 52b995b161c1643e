"""One more volley for every shooter, just in time to land before the end."""

import math

from games.events import TICKS, Moment
from games.shooting.rockets import Fleet
from games.shooting.rules import ShootingRules


class LastStand:
    def __init__(self, rules: ShootingRules, fleet: Fleet, longest: float) -> None:
        """The volleys are spread over `longest` seconds at most."""
        seconds = min(longest, rules.duration * 0.07)
        self.tick = round((rules.duration - rules.flight - 2 * seconds) * TICKS)
        self._ticks = math.ceil(seconds * TICKS)
        self._fleet = fleet

    def advance(self, tick: int) -> list[Moment]:
        if tick != self.tick or not self._fleet.shooters:
            return []
        self._fleet.salvo(tick + 1, self._ticks)
        return [Moment("last_stand")]

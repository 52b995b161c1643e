"""The plain barrage: one car, at one speed."""

import numpy as np
from numpy.typing import NDArray

from games.barrage.line_up import carried
from games.barrage.rules import BarrageEnding, Rules
from games.events import Details
from games.shooting.bullets import Fate, Floats, Ints, Row, Settled
from games.shooting.health import Health
from games.shooting.shootout import Shootout

# Auto-aim homes in as time runs out, so a prompt crowd gets a long fight and latecomers can win it.
_SECONDS_LEFT, _SPREAD = (25, 38), (0.2, 0.6)


class Barrage(Shootout):
    rules: Rules

    def __init__(self, rules: Rules, seed: int, last: Details | None = None) -> None:
        super().__init__(rules, seed)
        self.health = Health()
        self._carried = carried(last or {})

    @property
    def hp(self) -> int:
        return self.health.hp

    @property
    def crowding(self) -> int:
        """Whatever the rate of fire."""
        return self.fleet.shooters

    def aim_at(self, rockets: Ints, arrivals: Floats) -> Floats:  # noqa: ARG002
        return self.rules.car_start + self.rules.car_speed * arrivals

    def spread(self) -> float:
        return float(np.interp(self.rules.duration - self.time, _SECONDS_LEFT, _SPREAD))

    def strike(self, start: float) -> list[Settled]:
        rules = self.rules
        needed = rules.hits_needed(self.fleet.shooters)
        left = np.array([rules.car_start - rules.field.car_width / 2])
        room = np.array([self.health.room(needed)])
        car = Row(rules.field.road, rules.car_speed, left, left + rules.field.car_width, room)
        hits, _ = self.sky.strike(car, start, self.time, Fate.HIT)
        self.health.take(hits, needed)
        return [hits]

    def judge(self) -> str | None:
        if not self.hp:
            return BarrageEnding.DOWN
        if not self.is_time_up:
            return None
        return BarrageEnding.ESCAPED if self.totals.hits else BarrageEnding.UNTOUCHED

    def winners(self) -> NDArray[np.bool_]:
        _, hits, points = self.fleet.scores()
        won: NDArray[np.bool_] = (hits + points > 0) & (self.ending == BarrageEnding.DOWN)
        return won

    def details(self) -> Details:
        return {**self._carried, "target": "car"}

"""The lanes of barriers, and the pace at which new ones come.

The pace is the same whether chat is silent or racing, so that the game is as hard in both.
"""

from dataclasses import dataclass

import numpy as np

from games.shooting.bullets import Fate, Row, Settled, Sky
from games.shooting.field import LANES, WIDTH
from games.shooting.rules import SHOOTERS_PER_COPY, ShootingRules, stack_size

SPEEDS = (-150.0, -185.0, -135.0, -170.0)  # One for each lane, so none catches up with another.
GAP = 40
USUAL_WIDTH = 260
CHAT_AHEAD = 5  # Seconds by which a viewer's comment may jump the pace.
_WARM_UP = 12  # Seconds in which the lanes fill.


@dataclass(slots=True)
class Barrier:
    id: int
    lane: int
    left: float  # As at time 0.
    width: float
    popped: int = 0

    @property
    def speed(self) -> float:
        return SPEEDS[self.lane]

    def x(self, time: float) -> float:
        return self.left + self.speed * time


@dataclass(frozen=True, slots=True)
class Break:
    barrier: int
    time: float


class Lanes:
    def __init__(self, rules: ShootingRules, random: np.random.Generator) -> None:
        self.lanes: tuple[list[Barrier], ...] = tuple([] for _ in range(LANES))
        self.density = 1.0  # Multiplies the pace.
        self._bands = rules.field.lanes
        self._random = random
        self._made = 0
        self._due = -max(rules.countdown, _WARM_UP)
        self._opens = -rules.countdown

    def has_room(self, now: float, for_chat: bool) -> bool:
        due = self._due - CHAT_AHEAD if for_chat else self._due
        return now >= due and bool(self._free(now))

    def add(self, width: float, now: float, shooters: int) -> Barrier:
        """Send one in from the right. There must be room."""
        # Those due before a short countdown began are already on their way when it does.
        entry = self._due if self._due < self._opens and self._free(self._due) else now
        lane = int(self._random.choice(self._free(entry)))
        barrier = Barrier(self._made, lane, WIDTH - SPEEDS[lane] * entry, width)
        self.lanes[lane].append(barrier)
        self._made += 1
        wait = _interval(width, shooters) * self._random.uniform(0.5, 1.5) / self.density
        self._due = max(self._due, entry) + wait
        return barrier

    def remove(self, barrier: Barrier) -> None:
        self.lanes[barrier.lane].remove(barrier)

    def block(
        self, sky: Sky, start: float, end: float, stack: int
    ) -> tuple[list[Settled], list[Break]]:
        """Stop the bullets that meet a barrier between two times. Each pops one copy."""
        blocked, breaks = [], []
        for number in reversed(range(LANES)):  # In the order that a bullet comes to them.
            if not (lane := self.lanes[number]):
                continue
            lefts = np.array([barrier.left for barrier in lane])
            rights = lefts + [barrier.width for barrier in lane]
            room = stack - np.array([barrier.popped for barrier in lane])
            row = Row(self._bands[number], SPEEDS[number], lefts, rights, room)
            settled, boxes = sky.strike(row, start, end, Fate.BLOCKED)
            if not len(boxes):
                continue
            blocked.append(settled)
            for box, barrier in enumerate(tuple(lane)):
                times = settled.times[boxes == box]
                barrier.popped += len(times)
                if barrier.popped >= stack:
                    breaks.append(Break(barrier.id, float(times.max())))
                    lane.remove(barrier)
        return blocked, breaks

    def scroll(self, now: float) -> list[int]:
        """Drop the barriers that have left the field, and give their ids."""
        return [lane.pop(0).id for lane in self.lanes if lane and lane[0].x(now) < -lane[0].width]

    def _free(self, now: float) -> list[int]:
        return [
            number
            for number, lane in enumerate(self.lanes)
            if not lane or lane[-1].x(now) + lane[-1].width + GAP <= WIDTH
        ]


def _interval(width: float, shooters: int) -> float:
    """The mean seconds from a barrier to the next, tuned with `tests.bench.balance`.

    A few shooters are stopped by how much of the lanes is covered, so width counts. A crowd uses
    up nearly every copy, so only their number does.
    """
    crowd = min(1, max(0, shooters - 1) / (SHOOTERS_PER_COPY - 1)) ** 0.5
    sparse = 3.2 * width / USUAL_WIDTH
    dense = 1.0 * min(1, stack_size(shooters) * SHOOTERS_PER_COPY / max(1, shooters))
    return float(sparse * (1 - crowd) + dense * crowd)

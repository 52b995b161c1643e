"""The volley, the laser and the bomb: what each launches, and what a bomb does to barriers."""

from collections import deque
from enum import IntEnum

import numpy as np

from games.events import Moment
from games.shooting.barriers import Break, Lanes
from games.shooting.bullets import KIND, OWNER, BulletKind, Ints, Sky
from games.shooting.rules import VOLLEY

BLAST_REACH = 260
BLAST_COPIES = 3  # That one bomb pops at most.
ASSIST_SECONDS = 8
ASSIST_PAY = 0.2  # Of a reward.
CRITICAL_PAY = (2, 5)  # Any multiple between, so that few viewers end with the same points.
CRITICAL_DAMAGE = 2


class Weapon(IntEnum):
    VOLLEY = 0
    LASER = 1
    BOMB = 2


# By weapon. Its power is both the damage of one bullet and the rewards that its hit pays.
BULLETS = np.array([VOLLEY, 1, 1])
KINDS = np.array([BulletKind.BULLET, BulletKind.LASER, BulletKind.BOMB])
POWER = np.array([1.0, 1.5, 1.2])
SPREAD = np.array([1.0, 0.6, 1.0])


class Bombs:
    """A bomb blasts the barriers near its path, and flies on.

    Each copy that it pops earns its shooter an assist for one of the hits that follow.
    """

    def __init__(self, height: float) -> None:
        self._height = height
        self._owed: deque[tuple[float, Ints]] = deque()  # Until when, and a rocket for each copy.

    def burst(
        self, sky: Sky, lanes: Lanes, start: float, end: float, stack: int
    ) -> tuple[list[Break], list[Moment]]:
        passing = sky.crossing(self._height, start, end)
        (bombs,) = (passing.bullets[KIND] == BulletKind.BOMB).nonzero()
        x, charge, breaks = passing.x[bombs], np.full(len(bombs), BLAST_COPIES), []
        for barrier in [barrier for lane in lanes.lanes for barrier in lane] if len(bombs) else ():
            middle = barrier.x(end) + barrier.width / 2
            wanted = charge * (np.abs(x - middle) <= BLAST_REACH + barrier.width / 2)
            popped = np.diff(np.minimum(wanted.cumsum(), stack - barrier.popped), prepend=0)
            charge -= popped
            barrier.popped += int(popped.sum())
            if barrier.popped >= stack:
                lanes.remove(barrier)
                breaks.append(Break(barrier.id, end))
        owners, used = passing.bullets[OWNER, bombs].astype(np.int64), BLAST_COPIES - charge
        (spent,) = used.nonzero()
        moments = []
        if len(spent):
            self._owed.append((end + ASSIST_SECONDS, np.repeat(owners, used)))
            where = {"x": round(float(x[spent[0]]), 1), "y": self._height}
            moments.append(Moment("blast", int(owners[spent[0]]), where))
        return breaks, moments

    def assists(self, hits: int, now: float) -> Ints:
        """A rocket for each of these hits that a bomb made way for."""
        paid = [np.empty(0, dtype=np.int64)]
        while self._owed and hits:
            until, rockets = self._owed.popleft()
            if until >= now:
                paid.append(rockets[:hits])
                if len(rockets) > hits:
                    self._owed.appendleft((until, rockets[hits:]))
                hits -= len(paid[-1])
        return np.concatenate(paid)

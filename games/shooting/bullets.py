"""Bullets in flight, and the swept test of what they meet."""

from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum, StrEnum

import numpy as np
from numpy.typing import NDArray

from games.events import TICKS
from games.shooting.field import Band

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

# Bullets are the columns of one array, which is the quickest to filter. These are its rows. A
# bullet's place follows from the time, x = X + VX * time and y = climb * (EXIT - time), so a tick
# moves nothing and adds no rounding error. WORTH is how many rewards its hit pays.
ID, OWNER, WORTH, X, VX, EXIT, DAMAGE, KIND = range(8)
NO_BULLETS: Floats = np.empty((8, 0))


class BulletKind(IntEnum):
    """Barriers stop those before `PIERCING`."""

    BULLET = 0
    CRITICAL = 1
    PIERCING = 2
    LASER = 3
    BOMB = 4


class Fate(StrEnum):
    HIT = "hit"
    BLOCKED = "blocked"
    MISSED = "missed"


@dataclass(frozen=True, slots=True)
class Settled:
    """Bullets that ended in the same way, and when each did."""

    fate: Fate
    bullets: Floats
    times: Floats


@dataclass(frozen=True, slots=True)
class Row:
    """Solid boxes in one band, left to right, with their edges as at time 0."""

    band: Band
    speed: float
    lefts: Floats
    rights: Floats
    room: Ints  # The bullets that each can take. Later ones find it gone.


@dataclass(frozen=True, slots=True)
class Crossing:
    """In order of time."""

    which: Ints  # For `Sky.end`.
    bullets: Floats
    times: Floats

    @property
    def x(self) -> Floats:
        x: Floats = self.bullets[X] + self.bullets[VX] * self.times
        return x


class Sky:
    def __init__(self, climb: float, first_solid: float) -> None:
        self._climb = climb
        self._first_solid = first_solid
        self._near = NO_BULLETS
        self._flying = np.ones(0, dtype=np.bool_)
        # Most of a flight is over the stream, with nothing to meet. Bullets sit that part out
        # here, under the tick in which it ends.
        self._far: defaultdict[int, list[Floats]] = defaultdict(list)

    def add(self, bullets: Floats) -> None:
        if not bullets.size:
            return
        ticks = np.floor((bullets[EXIT] - self._first_solid / self._climb) * TICKS)
        for tick in range(int(ticks.min()), int(ticks.max()) + 1):
            self._far[tick].append(bullets.compress(ticks == tick, axis=1))

    def begin(self, tick: int) -> bool:
        """Get ready for the step that ends at `tick`. False if no bullet can meet anything."""
        arriving = [part for due in sorted(self._far) if due <= tick for part in self._far.pop(due)]
        if not arriving and not len(self._flying):
            return False
        self._near = np.concatenate([self._near.compress(self._flying, axis=1), *arriving], axis=1)
        self._flying = np.ones(self._near.shape[1], dtype=np.bool_)
        return True

    def strike(self, row: Row, start: float, end: float, fate: Fate) -> tuple[Settled, Ints]:
        """End the bullets that touch `row` between two times. Also gives the box of each."""
        exits = self._near[EXIT]
        to_enter, to_leave = row.band.bottom / self._climb, row.band.top / self._climb
        inside = np.flatnonzero(
            (exits <= end + to_enter) & (exits >= start + to_leave) & self._flying
        )
        if fate is Fate.BLOCKED:
            inside = inside[self._near[KIND][inside] < BulletKind.PIERCING]
        if not len(inside):
            return self.end(inside, np.empty(0), fate), inside
        caught, boxes, times = _sweep(
            row,
            self._near[X][inside],
            self._near[VX][inside] - row.speed,
            np.maximum(start, exits[inside] - to_enter),
            np.minimum(end, exits[inside] - to_leave),
        )
        return self.end(inside[caught], times, fate), boxes

    def crossing(self, y: float, start: float, end: float) -> Crossing:
        """The bullets that pass a height after one time and by another. They fly on."""
        times = self._near[EXIT] - y / self._climb
        which = np.flatnonzero((times > start) & (times <= end) & self._flying)
        which = which[np.argsort(times[which], kind="stable")]
        return Crossing(which, self._near.take(which, axis=1), times[which])

    def clear_above(self, y: float, now: float) -> Settled:
        to_reach = y / self._climb
        past = np.flatnonzero((self._near[EXIT] <= now + to_reach) & self._flying)
        return self.end(past, self._near[EXIT][past] - to_reach, Fate.MISSED)

    def end(self, which: Ints, times: Floats, fate: Fate) -> Settled:
        self._flying[which] = False
        return Settled(fate, self._near.take(which, axis=1), times)


def _sweep(
    row: Row, x: Floats, vx: Floats, since: Floats, until: Floats
) -> tuple[Ints, Ints, Floats]:
    """Which bullets are caught, by which box, and when.

    Seen from the moving row, the boxes stand still and a bullet covers one stretch of x. It meets
    the boxes on that stretch in order, however fast it is.
    """
    start, end = x + vx * since, x + vx * until
    first = row.rights.searchsorted(np.minimum(start, end))
    reach = np.maximum(start, end)
    (caught,) = (np.append(row.lefts, np.inf)[first] <= reach).nonzero()
    # From here on, only those that reach a box.
    start, vx, since, first = start[caught], vx[caught], since[caught], first[caught]
    last = row.lefts.searchsorted(reach[caught], side="right") - 1
    boxes = np.where(vx >= 0, first, last)
    while True:
        gap = np.minimum(np.maximum(start, row.lefts[boxes]), row.rights[boxes]) - start
        times = since + gap / np.where(gap, vx, 1)
        if (np.bincount(boxes, minlength=len(row.room)) <= row.room).all():
            return caught, boxes, times
        # A box takes the earliest. The rest fly on to the next, where they may be the earliest.
        order = np.lexsort((times, boxes))
        place = np.arange(len(order)) - np.searchsorted(boxes[order], boxes[order])
        late = order[place >= row.room[boxes[order]]]
        boxes[late] += np.where(vx[late] >= 0, 1, -1)
        going = (first <= boxes) & (boxes <= last)
        caught, boxes, first, last = caught[going], boxes[going], first[going], last[going]
        start, vx, since = start[going], vx[going], since[going]

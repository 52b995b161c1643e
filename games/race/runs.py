"""Each rocket's way through the course: its lane in each leg, and at what pace it gets there."""

import numpy as np
from numpy.typing import NDArray

from games.race.course import DELAY, HOLD, Course
from games.race.rules import LANES

Columns = NDArray[np.intp]
Distances = NDArray[np.floating]

GRID_ROWS = 3
_GRID_ROW = 0.33  # Legs, with room for a name.
_GRID_LASTS = 4  # Legs, after which a place on the grid counts for nothing.
_KEPT = 0.8  # Of a lead, from one leg to the next. The slipstream keeps the field on the screen.
_FORM = 0.045  # How much quicker one rocket is than another, so that leaders last.
_SPRINT = 0.08
_PHOTO, _APART = 0.05, 0.005  # Legs: about the most and the least by which a race is won.
_LUNGE = 0.06  # What a lane gains on the home straight, and gives back just before the line.
_QUICKEST_LEG = 0.35
_TURNS_AT = 0.62  # Of a leg. Past it, a rocket makes for its next lane.
_SHOWN_FOR = 0.2  # Legs, at least, for which a rocket counts as being at a hurdle.


class Runs:
    """A column for each rocket. The first `LANES` are computer players'."""

    def __init__(self, course: Course, random: np.random.Generator) -> None:
        self._course = course
        self._random = random
        self._lunges = random.uniform(-_LUNGE, _LUNGE, LANES).astype(np.float32)
        self._lanes = np.zeros((course.legs + 1, 0), dtype=np.int8)
        self._times: Distances = np.zeros((course.legs + 1, 0), dtype=np.float32)
        self.make_room(LANES)

    def make_room(self, columns: int) -> None:
        while (have := self._times.shape[1]) < columns:
            count = min(max(32, have), 4096)
            lanes, offsets = self._draw(0, count)
            # A viewer takes the place on the grid of the computer player that makes way.
            place = np.arange(have, have + count)
            place[place >= LANES] -= LANES
            lanes[0] = (place * 2 + 2) % LANES
            row = np.minimum(place // LANES, GRID_ROWS + self._random.random(count) / 2)
            legs = np.arange(len(lanes))[:, None]
            times = legs + offsets + row * _GRID_ROW * np.maximum(0, 1 - legs / _GRID_LASTS)
            self._lanes = np.hstack([self._lanes, lanes])
            self._times = np.hstack([self._times, times], dtype=np.float32)

    def finish_in(self, order: Columns, front: float) -> None:
        """Draw the legs that lie ahead of `front` anew, and give the best runs to the first."""
        legs, random = self._course.legs, self._random
        first = min(int(front) + 2, legs - 1)
        lanes, offsets = self._draw(first, len(order))
        ends = offsets[-2] + random.normal(0, _SPRINT, len(order))
        best = np.argsort(ends)
        lanes, offsets, ends = lanes.take(best, axis=1), offsets[:-1].take(best, axis=1), ends[best]
        lanes[-2:] = np.resize(random.permutation(LANES), len(order))  # Side by side at the line.
        # What is left of the lead that each has now fades, and the winner gets there on time.
        times = self._times[first, order]
        carried = times - first
        for leg, fading in enumerate(np.linspace(1, 0, len(offsets))[1:], 1):
            due = first + leg + offsets[leg] + carried * fading - ends[0] * (1 - fading)
            times = self._times[first + leg, order] = np.maximum(due, times + _QUICKEST_LEG)
        due = np.maximum(legs + _close_up(ends - ends[0]), times + _QUICKEST_LEG)
        self._times[legs, order] = np.maximum.accumulate(due)
        self._lanes[first:, order] = lanes

    def behind(self, column: int, winner: int) -> float:
        """At the line, in legs."""
        return float(self._times[-1, column] - self._times[-1, winner])

    def distances(self, columns: Columns, pace: float) -> Distances:
        return self._follow(columns, pace)[0]

    def poses(self, columns: Columns, pace: float) -> tuple[Distances, Distances, Columns]:
        """How far each is, in which lane or between which two, and at which `Hurdle`."""
        distance, leg, hurdle, since = self._follow(columns, pace)
        turn = np.clip((distance - leg - _TURNS_AT) / (1 - _TURNS_AT), 0, 1)
        lane, next_lane = self._lanes[leg, columns], self._lanes[leg + 1, columns]
        is_at = (since >= 0) & (since < np.maximum(HOLD[hurdle], _SHOWN_FOR))
        return distance, lane + (next_lane - lane) * turn**2 * (3 - 2 * turn), hurdle * is_at

    def _follow(
        self, columns: Columns, pace: float
    ) -> tuple[Distances, Columns, Columns, Distances]:
        course, times = self._course, self._times
        # No rocket is four legs off the pace, so the other rows needn't be read.
        low, high = np.clip([int(pace) - 3, int(pace) + 5], 1, course.legs)
        leg = low - 1 + np.count_nonzero(times[low:high] <= pace, axis=0)[columns]
        cell = leg * times.shape[1] + columns
        began, ends = times.take(cell), times.take(cell + times.shape[1])
        lane = self._lanes.take(cell)
        spot = leg * LANES + lane
        hurdle = course.hurdles.take(spot).astype(np.intp)
        delay = DELAY[hurdle]
        flown = np.where(pace < began, 1, (1 + delay) / (ends - began)) * (pace - began)
        since = flown - course.spots.take(spot)
        distance = leg + flown - delay * np.clip(since / HOLD[hurdle], 0, 1)
        if pace > course.legs - 4:
            distance += self._lunges[lane] * np.interp(
                distance - course.legs, (-1, -0.18, 0), (0, 1, 0)
            )
        return distance, leg, hurdle, since

    def _draw(self, first: int, count: int) -> tuple[NDArray[np.int8], Distances]:
        """From a leg to the finish: lanes by lot, and how far behind the pace they leave each."""
        delays = DELAY[self._course.hurdles[first:]]
        delays -= delays.mean(axis=1, keepdims=True)
        lanes = self._random.integers(LANES, size=(len(delays) + 1, count), dtype=np.int8)
        form = self._random.normal(0, _FORM, count)
        offsets = np.zeros(lanes.shape, dtype=np.float32)
        for leg, costs in enumerate(delays):
            offsets[leg + 1] = _KEPT * offsets[leg] + costs.take(lanes[leg]) + form
        return lanes, offsets


def _close_up(gaps: NDArray[np.float64]) -> NDArray[np.float64]:
    """Gaps behind the winner, with the first few near enough for a photo, and none level."""
    place = np.arange(len(gaps))
    most = _PHOTO * np.maximum(place, 1) ** 1.5
    closer: NDArray[np.float64] = gaps * most / (gaps + most) + _APART * np.minimum(place, 10)
    return closer

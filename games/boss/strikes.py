"""The boss's strikes on the user panel, and the shields that stop them."""

from collections import deque
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from games.boss.rules import Span
from games.shooting.bullets import Floats, Ints
from games.shooting.field import WIDTH
from games.shooting.rockets import Fleet

_CELLS = 6  # For each zone. The first phase marks two of them, and each later one a further one.
_REPEAT = 5  # Seconds in which a second `!shield` is taken for the same one.


class Shield(StrEnum):
    """What comes of raising one."""

    RAISED = "raised"
    WASTED = "wasted"
    SPENT = "spent"


@dataclass(frozen=True, slots=True)
class MarkedStrike:
    span: Span
    cells: NDArray[np.bool_]  # Equal parts of the field's width.

    def covers(self, x: Floats) -> NDArray[np.bool_]:
        return self.cells[(x * len(self.cells) // WIDTH).astype(np.int64)]

    @property
    def zones(self) -> list[list[int]]:
        """The left and right edge of each."""
        edges = np.flatnonzero(np.diff(self.cells, prepend=False, append=False))
        return list((edges * WIDTH // len(self.cells)).reshape(-1, 2).tolist())


@dataclass(frozen=True, slots=True)
class Landing:
    struck: Ints
    shielded: Ints


class Strikes:
    """A rocket has one shield for each strike, so one `!shield` for each mark is always enough.

    One that is raised while nothing is marked is wasted, so typing it blindly soon uses them up.
    """

    def __init__(
        self, spans: list[Span], zones: int, fleet: Fleet, random: np.random.Generator
    ) -> None:
        self.mark: MarkedStrike | None = None
        self.shields = len(spans)
        self.shielded = np.zeros_like(fleet.jammed)
        self.raised = 0  # Against the present mark.
        self._used = np.zeros_like(fleet.hits)
        self._wasted_at: dict[int, float] = {}
        self._spans = deque(spans)
        self._zones = zones
        self._fleet = fleet
        self._random = random

    def shield(self, rocket: int, now: float) -> Shield:
        if self.shielded[rocket]:
            return Shield.RAISED
        if not self.mark and now < self._wasted_at.get(rocket, -np.inf) + _REPEAT:
            return Shield.WASTED
        if self._used[rocket] >= self.shields:
            return Shield.SPENT
        self._used[rocket] += 1
        if not self.mark:
            self._wasted_at[rocket] = now
            return Shield.WASTED
        self.shielded[rocket] = True
        self.raised += 1
        return Shield.RAISED

    def advance(self, now: float, phase: int) -> Landing | None:
        if self.mark and now >= self.mark.span.end:
            return self._land(self.mark)
        if self._spans and now >= self._spans[0].start:
            self.mark = self._aim(self._spans.popleft(), phase)
        return None

    def _aim(self, span: Span, phase: int) -> MarkedStrike:
        """At one of the rockets, so that even a lone player has a fight."""
        cells, marked = _CELLS * self._zones, 2 + phase
        cell = int(self._random.integers(cells))
        if self._fleet.size:
            x, _ = self._fleet.places(self._random.integers(self._fleet.size, size=1))
            cell = int(x[0] * cells // WIDTH)
        first = cell - int(self._random.integers(marked))
        return MarkedStrike(span, (np.arange(cells) - first) % _CELLS < marked)

    def _land(self, mark: MarkedStrike) -> Landing:
        fleet = self._fleet
        rockets = np.flatnonzero(fleet.launched[: fleet.size])  # A first volley is never lost.
        rockets = rockets[mark.covers(fleet.places(rockets)[0])]
        is_safe = self.shielded[rockets]
        fleet.jammed[rockets[~is_safe]] = True
        self.mark, self.raised, self.shielded[: fleet.size] = None, 0, False
        return Landing(rockets[~is_safe], rockets[is_safe])

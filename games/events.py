"""The contract that every event's simulation keeps. Players are numbered from 0 as they join.

A simulation takes fixed steps, and gives the same result for the same seed and the same input at
the same ticks.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

TICKS = 30  # A second.
STOPPED = "stopped"  # The ending that every mode has: by a mod, a shutdown or a crash.

Figures = Mapping[str, int]


@dataclass(frozen=True, slots=True)
class EventScore:
    score: int  # In the mode's own unit, such as hits.
    points: int


class Simulation(Protocol):
    @property
    def tick(self) -> int:
        """Negative during the countdown."""

    @property
    def ending(self) -> str | None:
        """None until it is over."""

    def step(self) -> object:
        """Go on by one tick, and give what happened in it. Never called once it is over."""

    def stop(self) -> None:
        """End it as `STOPPED` at any tick. Nobody gains or loses a point by that."""

    def score(self, player: int) -> EventScore | None:
        """None for one who has not taken part."""

    def scores(self) -> NDArray[np.int64]:
        """A column for each player, and four rows: 1 if they took part, score, points, 1 if won."""

    def figures(self, *, final: bool) -> Figures:
        """The mode's own totals, as the API and the webhook give them.

        `final` gives them as they would stand if it were stopped now, which is what is saved.
        """

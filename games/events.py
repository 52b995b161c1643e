"""The contract that every event's simulation keeps. Players are numbered from 0 as they join.

A simulation takes fixed steps, and gives the same result for the same seed and the same input at
the same ticks.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

TICKS = 30  # A second.
STOPPED = "stopped"  # The ending that every mode has: by a mod, a shutdown or a crash.
# The key in `details` of an event that is played for something outside Chatcade. Its best few are
# kept for good, and if it is stopped it has no winners.
PRIZE = "prize"
# The key that the runner adds to the saved `details` of an event that plays in a chat message.
OFF_STREAM = "off_stream"

Figures = Mapping[str, int]
Details = Mapping[str, int | str | None]


@dataclass(frozen=True, slots=True)
class EventScore:
    score: int  # In the mode's own unit, such as hits.
    points: int


@dataclass(frozen=True, slots=True)
class Moment:
    """Something that happens once, and that the screen makes a show of."""

    kind: str
    player: int | None = None  # Who is named for it.
    values: Mapping[str, float | str] = field(default_factory=dict)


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

    def best(self, count: int) -> list[int]:
        """The first `count` of those who took part, best first."""

    def details(self) -> Details:
        """What kind of event this is, and what the mode's next one must know of it.

        It is saved, and holds nothing of a viewer. The API gives `heat`, `target` and `twist`.
        """

    def figures(self, *, final: bool) -> Figures:
        """The mode's own totals, as the API and the webhook give them.

        `final` gives them as they would stand if it were stopped now, which is what is saved.
        """

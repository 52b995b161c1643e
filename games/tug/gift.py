"""The gift on its track. Its place runs from -1, at red's tower, to 1, at blue's."""

import math

from games.events import TICKS
from games.tug.rules import Team

# At its own tower a team pushes this much harder, and at the other's this much less.
DEFENCE = 0.55
_GLIDE = 3.5  # How quickly it gets to where it was pushed, a second.
_CLEAR_LEAD = 0.04  # So that a gift that trembles on the line isn't a change of lead each time.
_ON_THE_LINE = 0.001  # Less than a pixel.


class Gift:
    def __init__(self) -> None:
        self.place = 0.0
        self.leader: Team | None = None  # Who was last clearly ahead.
        self.lead_changes = 0
        self._bound_for = 0.0

    @property
    def ahead(self) -> Team | None:
        return None if abs(self.place) < _ON_THE_LINE else Team(self.place < 0)

    @property
    def is_home(self) -> bool:
        return abs(self.place) >= 1

    def place_in(self, seconds: float) -> float:
        """Unless it is pushed again."""
        place = self._bound_for + (self.place - self._bound_for) * math.exp(-_GLIDE * seconds)
        return min(1, max(-1, place))

    def push(self, team: Team, force: float) -> bool:
        """Whether that sends it over the middle line, or into the tower."""
        before = team.heading * self._bound_for
        after = min(1.2, before + force * (1 - DEFENCE * before))
        self._bound_for = team.heading * after
        return before <= 0 < after or before <= 1 < after

    def glide(self) -> Team | None:
        """One tick. Gives the team that has just taken the lead from the other."""
        self.place, before = self.place_in(1 / TICKS), self.leader
        if abs(self.place) >= _CLEAR_LEAD:
            self.leader = self.ahead
        if before in (None, self.leader):
            return None
        self.lead_changes += 1
        return self.leader

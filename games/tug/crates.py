"""The tug's own crates, which double the push of the team that breaks one."""

import numpy as np

from games.events import Moment
from games.shooting.bullets import DAMAGE, OWNER, Sky
from games.shooting.crates import FALL, HALF_WIDTH, Crate, Crates, PowerUp
from games.shooting.field import WIDTH
from games.tug.rules import Team, TugRules
from games.tug.teams import Teams

_FIRST = 0.1  # Of the event.
_REST = 3  # Seconds from the end of one boost to the next crate.


class TeamCrates(Crates):
    """A supporter's is still for everyone, so that paying never helps one side."""

    def __init__(self, rules: TugRules, luck: np.random.Generator, teams: Teams) -> None:
        super().__init__(rules, luck)
        self.boosted: Team | None = None
        self.boost_until = 0.0
        self._due = _FIRST * rules.duration
        self._last = rules.final_push - FALL - _REST
        self._between = WIDTH / 2  # The two teams' fire, at the crates' height.
        self._luck = luck
        self._teams = teams

    def supply(self, now: float, gift_x: float) -> None:
        self._between = gift_x + (WIDTH / 2 - gift_x) / 4
        if now >= self.boost_until:
            self.boosted = None
        if self._due <= now <= self._last and self.is_idle:
            side = int(self._luck.choice([-1, 1]))
            self.crate = Crate(PowerUp.DOUBLE, is_gift=False, since=now, side=side)

    def drift(self, now: float, line_of_fire: float) -> list[Moment]:  # noqa: ARG002
        """Not where most bullets pass, which is on the larger team's side."""
        return super().drift(now, self._between)

    def strike(self, sky: Sky, start: float, end: float, shooters: int) -> list[Moment]:
        crate = self.crate
        if crate is None or crate.is_gift or end < crate.since + FALL:
            return super().strike(sky, start, end, shooters)
        passing = sky.crossing(self.height, start, end)
        # A bullet's chance is what it counts for, so a small team breaks as many as a large one.
        chances = passing.bullets[DAMAGE] * (np.abs(passing.x - crate.x) <= HALF_WIDTH)
        (lucky,) = (self._luck.random(len(chances)) < chances).nonzero()
        if not len(lucky):
            return []
        rocket = int(passing.bullets[OWNER, lucky[0]])
        self.crate, self.boosted = None, Team(self._teams.of[rocket])
        self.boost_until = end + self.lasts
        self._due = self.boost_until + _REST
        where = {"x": round(crate.x, 1), "y": self.height}
        return [Moment("crate", rocket, {"power": "team", **where})]

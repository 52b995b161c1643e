"""One tug, from its countdown to its ending."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from games.events import TICKS, Details, EventScore, Figures, Moment
from games.shooting.bullets import DAMAGE, OWNER, Fate, Floats, Ints, Row, Settled
from games.shooting.field import WIDTH
from games.shooting.health import MAX_HP
from games.shooting.rockets import Position
from games.shooting.shootout import Shootout, Totals
from games.tug.crates import TeamCrates
from games.tug.gift import Gift
from games.tug.rules import Team, TugEnding, TugRules
from games.tug.teams import Teams

LEAST_TEAM = 2  # Computer players make up the rest.
# As shares of the way from the middle to a tower: the push of a whole team's bullet, and of a slam.
PUSH, SLAM = 0.085, 0.24
SLAM_CHANCE = 0.25  # Likewise for a whole team's bullet, so a crowd's luck doesn't average out.
_SPREAD = 0.3
_TEAMS = tuple(Team)  # Python 3.11 is slow to look up an enum's member.
# How far down the lanes. Here both teams hit about as often (`tests.bench.balance_tug`).
_CROSSING = 0.54
# More barriers, for the free volley. It is a larger part of a short event's fire.
_SECONDS, _DENSITY = (20, 60), (1.55, 1.1)
_OWN_SIDE = 45  # Of the 100 across the user panel.


@dataclass(frozen=True, slots=True)
class TeamScore(EventScore):
    team: Team


class Tug(Shootout):
    """Rockets come from `join` and `add_computer`, never from the fleet itself."""

    rules: TugRules
    crates: TeamCrates

    def __init__(self, rules: TugRules, seed: int, sides: Details | None = None) -> None:
        super().__init__(rules, seed)
        self.teams = Teams(rules, self.fleet)
        self.crates = TeamCrates(rules, self.luck, self.teams)
        self.lanes.density = float(np.interp(rules.duration, _SECONDS, _DENSITY))
        self.gift = Gift()
        self._sides = sides or {"sides": "colours"}
        self._computers: dict[int, float] = {}  # When each fires next.
        self._deciders: dict[Team, int] = {}  # Whose hit wins it, if the team does.

    def join(self, team: Team | None) -> int | None:
        """A new rocket, for the smaller team unless one is given. None if the event is full."""
        if (rocket := self.fleet.add(to_fire=True)) is None:
            return None
        if team is None:
            red, blue = self.teams.viewers
            is_blue = self.luck.random() < 0.5 if red == blue else blue < red
            team = _TEAMS[is_blue]
        self.teams.add(rocket, team, self.time)
        return rocket

    def add_computer(self) -> int | None:
        """Call it before each step until it gives None. It fills a thin team at the start."""
        team = min(Team, key=self.teams.members.__getitem__)
        if self.tick != -1 or self.teams.members[team] >= LEAST_TEAM:
            return None
        if (rocket := self.fleet.add(to_fire=True)) is not None:
            self.fleet.is_computer[rocket] = True
            self.teams.add(rocket, team, self.time)
            self._computers[rocket] = self.luck.uniform(0, 2 * self.rules.opening)
        return rocket

    def team_of(self, rocket: int) -> Team:
        return _TEAMS[self.teams.of.item(rocket)]

    def keep_on_side(self, rocket: int) -> None:
        """Call it after a move."""
        (x,), _ = self.fleet.places(np.array([rocket]))
        heading = self.team_of(rocket).heading
        if heading * (x / WIDTH * 100 - 50) > _OWN_SIDE - 50:
            self.fleet.steer(rocket, Position(50 + heading * (_OWN_SIDE - 50)))

    @property
    def winner(self) -> Team | None:
        return next((team for team in Team if team.key == self.ending), None)

    @property
    def winning_shot(self) -> int | None:
        """The rocket that sent the gift into the tower, or else over the line for the last time."""
        return None if self.winner is None else self._deciders.get(self.winner)

    @property
    def hp(self) -> int:
        return MAX_HP

    @property
    def totals(self) -> Totals:
        return replace(super().totals, shooters=sum(self.teams.viewers))

    def advance(self) -> None:
        rules, now = self.rules, self.time
        for rocket, due in self._computers.items():
            if now >= due:
                self.fleet.fire(rocket)
                self._computers[rocket] += rules.reload * self.luck.uniform(0.9, 1.2)
        self.crates.supply(now, self._x(self.gift.place))
        if self.tick == round(rules.final_push * TICKS):
            seconds = (rules.duration - rules.final_push - rules.flight) * 0.9
            self.fleet.salvo(self.tick, max(1, round(seconds * TICKS)))
            self.moments.append(Moment("final"))
        if (leader := self.gift.glide()) is not None:
            self.moments.append(Moment("lead", values={"team": leader.key}))

    def aim_at(self, rockets: Ints, arrivals: Floats) -> Floats:  # noqa: ARG002
        """The two teams' fire crosses among the barriers, so that neither meets them first."""
        field, (x, y) = self.rules.field, self.fleet.places(rockets)
        gift = self._x(self.gift.place_in(self.rules.flight))
        crossing = field.panels.barrage.top + field.panels.barrage.height * _CROSSING
        beyond = (gift - x) * (crossing - field.road.bottom) / (y - crossing)
        aims: Floats = gift + beyond
        return aims

    def spread(self) -> float:
        return _SPREAD

    def adjust(self, bullets: Floats) -> Floats:
        if bullets.size:
            owners = bullets[OWNER].astype(np.int64)
            bullets[DAMAGE] *= self.teams.weigh(owners, self.time) * self.rules.strength
            bullets[DAMAGE] *= 1 + (self.teams.of[owners] == self.crates.boosted)
            bullets[DAMAGE] *= 1 + (self.time >= self.rules.final_push)
        return bullets

    def strike(self, start: float) -> list[Settled]:
        width = self.rules.gift_width
        left = np.array([self._x(self.gift.place) - width / 2])
        box = Row(self.rules.field.road, 0, left, left + width, np.array([np.iinfo(np.int64).max]))
        hits, _ = self.sky.strike(box, start, self.time, Fate.HIT)
        if len(hits.times):
            owners = hits.bullets[OWNER].astype(np.int64)
            for team in Team if self.tick % 2 else reversed(Team):
                own = self.teams.of[owners] == team
                if own.any():
                    self._push(team, owners[own], hits.bullets[DAMAGE, own])
        return [hits]

    def judge(self) -> str | None:
        if not any(self.teams.viewers):
            return TugEnding.NOBODY if self.is_time_up else None
        if not (self.is_time_up or self.gift.is_home):
            return None
        return TugEnding.DRAW if self.gift.ahead is None else TugEnding(self.gift.ahead.key)

    def winners(self) -> NDArray[np.bool_]:
        size = self.fleet.size
        won: NDArray[np.bool_] = (self.teams.of[:size] == self.winner) & (
            self.fleet.hits[:size] > 0
        )
        return won

    def score(self, player: int) -> EventScore | None:
        mine = super().score(player)
        return mine and TeamScore(mine.score, mine.points, self.team_of(player))

    def best(self, count: int) -> list[int]:
        if self.winner is None:
            return super().best(count)
        has_won = self.teams.of[: self.fleet.size] == self.winner
        return (self.fleet.best(count, has_won) + self.fleet.best(count, ~has_won))[:count]

    def details(self) -> Details:
        return self._sides

    def figures(self, *, final: bool) -> Figures:
        shots = {name: n for name, n in super().figures(final=final).items() if name != "hp"}
        return shots | {team.key: self.teams.viewers[team] for team in Team}

    def _x(self, place: float) -> float:
        return WIDTH / 2 + place * self.rules.reach

    def _push(self, team: Team, owners: Ints, damage: Floats) -> None:
        force, named = PUSH * float(damage.sum()), int(owners[damage.argmax()])
        (slams,) = (self.luck.random(len(damage)) < SLAM_CHANCE * damage).nonzero()
        if len(slams):
            force, named = force + SLAM * len(slams), int(owners[slams[0]])
            self.moments.append(Moment("slam", named, {"team": team.key}))
        if self.gift.push(team, force):
            self._deciders[team] = named

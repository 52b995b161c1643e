"""One boss fight."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from games.boss import weak_points
from games.boss.bosses import FEARED_DAMAGE, FEARED_PAY, next_boss
from games.boss.rules import PHASES, BossEnding, BossRules
from games.boss.strikes import Landing, Strikes
from games.boss.weak_points import WeakPoints
from games.events import STOPPED, TICKS, Details, Figures, Moment
from games.heat import Heat
from games.shooting.bullets import (
    DAMAGE,
    EXIT,
    KIND,
    OWNER,
    VX,
    WORTH,
    Fate,
    Floats,
    Ints,
    Row,
    Settled,
    X,
)
from games.shooting.field import WIDTH
from games.shooting.health import MAX_HP, Health
from games.shooting.last_stand import LastStand
from games.shooting.rules import VOLLEY
from games.shooting.shootout import Shootout
from games.shooting.weapons import KINDS

_TOUGHNESS = 0.5  # The damage that downs it at heat 0, for each bullet that chat has time for.
_FIRST = 0.7  # Of that for the first shooter: alone, they would be the mark of every strike.
_LUCK = 0.05
_RANGE = 380  # To either side of the field's middle.
_PACES = (1, 1.3, 1.7)  # In each phase.
_SPREAD, _LOCKED_SPREAD = 0.3, 0.035
_SHIELD_PAY = 1


class BossFight(Shootout):
    """Between steps, also give orders to `strikes` and `weak_points`."""

    rules: BossRules

    def __init__(self, rules: BossRules, seed: int, last: Details) -> None:
        self.heat = heat = Heat.after(last)
        rules = replace(rules, reward=heat.pay(rules.reward), bonus=heat.pay(rules.bonus))
        super().__init__(rules, seed)
        self.boss = next_boss(last.get("target"), self.luck)
        self.health = Health()
        self.strikes = Strikes(rules.strikes, self.boss.zones, self.fleet, self.luck)
        self.weak_points = WeakPoints(rules.weak_points, self.fleet, self.luck)
        # A short fight is mostly one clump of volleys, for which few barriers are in place.
        self.lanes.density = max(1, 60 / rules.duration) ** 0.25
        self.phase = 0
        self.x = WIDTH / 2
        self._way = int(self.luck.choice([-1, 1]))
        self._walked = 0.0  # Seconds along its path.
        self._each = _TOUGHNESS * VOLLEY * (rules.volleys_in_time + 1) * self.heat.toughness
        self._each *= self.luck.uniform(1 - _LUCK, 1 + _LUCK)
        self._last_stand = LastStand(rules, self.fleet, longest=4)
        self._shooters = 0.0
        self._needed = 0.0
        self._tally = {"struck": 0, "shielded": 0, "weak_hits": 0}

    @property
    def hp(self) -> int:
        return self.health.hp

    def advance(self) -> None:
        rules, now = self.rules, self.time
        if now > 0:
            self._walked += _PACES[self.phase] / TICKS
            self.x = float(self._x_at(np.array(now)))
        # One who comes late adds only as much health as they have the time to take.
        shooters = max(0, self.fleet.shooters - 1 + _FIRST)
        joined, self._shooters = shooters - self._shooters, shooters
        self._needed += joined * self._each * min(1, 1.1 - now / rules.duration)
        self.weak_points.advance(now)
        if landing := self.strikes.advance(now, self.phase):
            self._land(landing)
        self.moments += self._last_stand.advance(self.tick)

    def aim_at(self, rockets: Ints, arrivals: Floats) -> Floats:
        return self._x_at(arrivals) + self.weak_points.locked[rockets] * self._weak_offset

    def spread(self) -> float:
        return _SPREAD

    def adjust(self, bullets: Floats) -> Floats:
        """A rocket that has locked on hardly misses."""
        owners = bullets[OWNER].astype(np.int64)
        (locked,) = self.weak_points.locked[owners].nonzero()
        if len(locked):
            rules, now = self.rules, self.time
            arrivals = bullets[EXIT, locked] - rules.field.road.bottom / rules.climb
            astray = self.luck.normal(0, _LOCKED_SPREAD * rules.field.car_width, len(locked))
            x = bullets[X, locked] + bullets[VX, locked] * now
            vx = (self.aim_at(owners[locked], arrivals) + astray - x) / (arrivals - now)
            bullets[X, locked], bullets[VX, locked] = x - vx * now, vx
        return bullets

    def strike(self, start: float) -> list[Settled]:
        field = self.rules.field
        left, room = np.array([self.x - field.car_width / 2]), self.health.room(self._needed)
        body = Row(field.road, 0, left, left + field.car_width, np.array([room]))
        hits, _ = self.sky.strike(body, start, self.time, Fate.HIT)
        if len(hits.times):
            self._reward_weak_hits(hits)
            self.health.take(hits, self._needed)
            self._follow_health()
        return [hits]

    def judge(self) -> str | None:
        if not self.hp:
            return BossEnding.DOWN
        return BossEnding.ESCAPED if self.is_time_up else None

    def winners(self) -> NDArray[np.bool_]:
        _, hits, points = self.fleet.scores()
        won: NDArray[np.bool_] = (hits + points > 0) & (self.ending == BossEnding.DOWN)
        return won

    def details(self) -> Details:
        won = None if self.ending in (None, STOPPED) else self.ending == BossEnding.DOWN
        return {"target": self.boss.name, **self.heat.details(won, self.effort)}

    def figures(self, *, final: bool) -> Figures:
        return {**super().figures(final=final), **self._tally}

    @property
    def _weak_offset(self) -> float:
        return self.weak_points.side * weak_points.REACH * self.rules.field.car_width

    def _x_at(self, times: Floats) -> Floats:
        walked = self._walked + (times - self.time) * _PACES[self.phase]
        return WIDTH / 2 + self._way * _RANGE * self.boss.path(walked)

    def _land(self, landing: Landing) -> None:
        self.pay(landing.shielded, _SHIELD_PAY)
        counts = {"struck": len(landing.struck), "shielded": len(landing.shielded)}
        for name, count in counts.items():
            self._tally[name] += count
        self.moments.append(Moment("strike", values=counts))

    def _reward_weak_hits(self, hits: Settled) -> None:
        bullets = hits.bullets
        if self.boss.fears:
            is_feared = bullets[KIND] == KINDS[self.boss.fears]
            bullets[WORTH, is_feared] *= FEARED_PAY
            bullets[DAMAGE, is_feared] *= FEARED_DAMAGE
        off = np.abs(bullets[X] + bullets[VX] * hits.times - self.x - self._weak_offset)
        is_locked = self.weak_points.locked[bullets[OWNER].astype(np.int64)]
        if (weak := is_locked & (off <= weak_points.RADIUS * self.rules.field.car_width)).any():
            bullets[WORTH, weak] *= weak_points.PAY
            bullets[DAMAGE, weak] *= weak_points.DAMAGE
            self._tally["weak_hits"] += int(weak.sum())
            self.moments.append(Moment("weak"))

    def _follow_health(self) -> None:
        if not self.hp:
            self.moments.append(Moment("final_blow", self.health.final_blow))
        elif (phase := (MAX_HP - self.hp) * PHASES // MAX_HP) > self.phase:
            self.phase = phase
            self.crates.drop()
            self.moments.append(Moment("phase"))

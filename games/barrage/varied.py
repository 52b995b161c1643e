"""The varied barrage: a target, a twist and the community's heat, with weak spots and crates.

A weak spot pays far more for one weapon. It opens as it is shown, and stays open for `notice` after
the screen has moved on to the next, so that whoever answers a late picture is still right.
"""

import math
from dataclasses import replace

import numpy as np

from games.barrage.event import Barrage
from games.barrage.line_up import LineUp, Twist
from games.barrage.rules import BarrageEnding, Rules
from games.barrage.targets import WAGONS, Target, Trip
from games.events import STOPPED, TICKS, Details, Moment
from games.shooting.bullets import (
    DAMAGE,
    EXIT,
    KIND,
    VX,
    WORTH,
    BulletKind,
    Fate,
    Floats,
    Ints,
    Row,
    Settled,
    X,
)
from games.shooting.crates import PowerUp
from games.shooting.health import MAX_HP
from games.shooting.last_stand import LastStand
from games.shooting.rules import VOLLEY
from games.shooting.weapons import KINDS, POWER, Weapon

CRITICAL = 0.06
WEAK_PAY, WEAK_DAMAGE = 5, 2.3  # Of a hit on a weak spot, where a bullet's are 1.
RICOCHET_PAY, RICOCHET_REACH = 2, 190
ARMOUR_HP = MAX_HP * 2 // 3  # It falls off here.
_ECHO = TICKS // 4  # From a shot to its second, in rapid fire.
_WIND = 75  # How far it carries a bullet, on average.
_RUSH = 1.45
_CRATE_EVERY = 28
_SPREAD = (0.52, 0.3)  # At the start and at the end.
_DAMAGE_A_VOLLEY = 1.25  # That each shooter must deal at no heat.
# The damage that a scripted crowd deals to each, so that a heat is as hard with any of them.
_TOUGHNESS = {
    Target.CAR: 1.0,
    Target.BLIMP: 1.04,
    Target.TRAIN: 1.05,
    Target.SAUCER: 0.92,
    Target.TRUCK: 0.86,
    Twist.WIND: 0.93,
    Twist.RUSH_HOUR: 0.89,
    Twist.ARMOUR: 0.72,
    Twist.CRATE_RAIN: 1.14,
    Twist.RAPID_FIRE: 2.15,
    Twist.RICOCHET: 1.08,
}


class VariedBarrage(Barrage):
    def __init__(self, rules: Rules, line_up: LineUp, seed: int, last: Details) -> None:
        reward, bonus = line_up.pay(rules.reward), line_up.pay(rules.bonus)
        rules = replace(rules, critical=CRITICAL, reward=reward, bonus=bonus)
        super().__init__(rules, seed, last)
        self.line_up = line_up
        self.twist = line_up.twist
        self.trip = Trip(line_up.target, rules)
        self.lanes.density = _RUSH if self.twist is Twist.RUSH_HOUR else 1
        self._last_stand = LastStand(rules, self.fleet, longest=3.5)
        self._crate_due = min(_CRATE_EVERY, rules.duration) * self.luck.uniform(0.2, 0.7)
        self._echoes: dict[int, Floats] = {}

    @property
    def crowding(self) -> int:
        shots = 2 if self.twist is Twist.RAPID_FIRE else 1
        return round(self.fleet.shooters * self.rules.firepower * shots)

    @property
    def needed(self) -> float:
        """The damage that downs it, with the crowd as it is now."""
        rules, line_up = self.rules, self.line_up
        toughness = _TOUGHNESS[line_up.target] * _TOUGHNESS[self.twist] * line_up.luck
        toughness *= line_up.heat.toughness if line_up.heat else 1
        each = (rules.volleys_in_time + 1) * _DAMAGE_A_VOLLEY * toughness  # With the last stand.
        if rules.volleys_in_time > 1:  # A short and easy one must not fall to the first volleys.
            each = max(VOLLEY, each)
        return rules.hits or each * max(1, self.fleet.shooters)

    @property
    def width(self) -> float:
        is_train = self.line_up.target is Target.TRAIN
        return self.trip.width(min(WAGONS, (MAX_HP - self.hp) * 4 // MAX_HP) if is_train else 0)

    @property
    def is_last_stand(self) -> bool:
        return self.tick >= self._last_stand.tick

    @property
    def is_armoured(self) -> bool:
        return self.twist is Twist.ARMOUR and self.hp > ARMOUR_HP

    @property
    def is_shielded(self) -> bool:
        return self.trip.is_shielded(self.time) and not self.is_last_stand

    @property
    def weak_spot(self) -> Weapon:
        """The one to show."""
        return self._weak_spot_at(self.time + self._lead)

    def middle(self, time: float) -> float:
        return self.trip.nose(time) - self.width / 2

    def aim_at(self, rockets: Ints, arrivals: Floats) -> Floats:  # noqa: ARG002
        now, ahead = self.time, self.rules.flight
        here = self.middle(now)
        if self.line_up.target is Target.SAUCER:  # Nobody sees a dart coming.
            return np.full(len(arrivals), here)
        return here + (self.middle(now + ahead) - here) / ahead * (arrivals - now)

    def spread(self) -> float:
        spread = float(np.interp(self.time, (0, self.rules.duration), _SPREAD))
        return spread * (1.3 if self.twist is Twist.RICOCHET else 1)

    def advance(self) -> None:
        self.moments += self._last_stand.advance(self.tick)
        is_raining = self.twist is Twist.CRATE_RAIN
        if (is_raining or self.time >= self._crate_due) and self.crates.has_room:
            self._crate_due = self.time + _CRATE_EVERY * self.luck.uniform(0.7, 1.3)
            self.crates.drop(never=PowerUp.DOUBLE if self.rules.hits else None)

    def adjust(self, bullets: Floats) -> Floats:
        if self.twist is Twist.WIND and bullets.size:
            gust = self.line_up.wind * _WIND * (1 + 0.5 * math.sin(self.time))
            push = gust / self.rules.flight * (bullets[KIND] < BulletKind.LASER)
            bullets[VX] += push
            bullets[X] -= push * self.time
        if self.twist is Twist.RAPID_FIRE and self.hp:
            if bullets.size:
                self._echoes[self.tick + _ECHO] = echo = bullets.copy()
                echo[X] -= echo[VX] * _ECHO / TICKS
                echo[EXIT] += _ECHO / TICKS
            if self.tick in self._echoes:
                return np.concatenate([bullets, self._echoes.pop(self.tick)], axis=1)
        return bullets

    def strike(self, start: float) -> list[Settled]:
        now, needed, settled = self.time, self.needed, []
        speed = (self.middle(now) - self.middle(start)) / (now - start)
        left = np.array([self.middle(now) - self.width / 2 - speed * now])
        room = np.array([self.health.room(needed)])
        body = Row(self.rules.field.road, speed, left, left + self.width, room)
        if self.is_shielded:
            shield = replace(body, room=np.array([np.iinfo(np.int64).max]))
            settled.append(self.sky.strike(shield, start, now, Fate.BLOCKED)[0])
        settled.append(self._deal(self.sky.strike(body, start, now, Fate.HIT)[0], needed))
        if self.twist is Twist.RICOCHET and self.hp:
            settled.append(self._deal(self._ricochets(start, needed), needed))
        if not self.hp:
            self.moments.append(Moment("final_blow", self.health.final_blow))
        return settled

    def details(self) -> Details:
        target, heat = self.line_up.target, self.line_up.heat
        won = None if self.ending in (None, STOPPED) else self.ending == BarrageEnding.DOWN
        return {
            **super().details(),
            **(heat.details(won, self.effort) if heat else {}),
            "target": f"golden_{target}" if self.line_up.is_golden else target.value,
            "twist": self.twist.value,
            "last_target": target.value,
            "last_twist": self.twist.value,
        }

    @property
    def _lead(self) -> float:
        """By how much the shown weak spot is ahead. The first always has the countdown."""
        return min(self.rules.notice, self.rules.duration / len(self.line_up.weak_spots))

    def _weak_spot_at(self, time: float) -> Weapon:
        spots = self.line_up.weak_spots
        return spots[min(len(spots) - 1, max(0, int(time / self.rules.duration * len(spots))))]

    def _ricochets(self, start: float, needed: float) -> Settled:
        """Bullets that only just missed, and bounce back from above."""
        passing = self.sky.crossing(self.rules.field.road.top - 1, start, self.time)
        is_near = np.abs(passing.x - self.middle(self.time)) <= self.width / 2 + RICOCHET_REACH
        (bouncing,) = (is_near & (passing.bullets[KIND] < BulletKind.LASER)).nonzero()
        bouncing = bouncing[: self.health.room(needed)]
        hits = self.sky.end(passing.which[bouncing], passing.times[bouncing], Fate.HIT)
        hits.bullets[WORTH] *= RICOCHET_PAY
        return hits

    def _deal(self, hits: Settled, needed: float) -> Settled:
        if not len(hits.times):
            return hits
        bullets, kinds = hits.bullets, hits.bullets[KIND]
        for weapon in {self.weak_spot, self._weak_spot_at(self.time)} - {Weapon.VOLLEY}:
            bullets[WORTH, kinds == KINDS[weapon]] *= WEAK_PAY / POWER[weapon]
            bullets[DAMAGE, kinds == KINDS[weapon]] *= WEAK_DAMAGE / POWER[weapon]
        if self.is_armoured:
            bullets[DAMAGE, kinds != BulletKind.BOMB] /= 2
        if self.rules.hits:
            bullets[DAMAGE] = 2 if self.crates.power is PowerUp.DOUBLE else 1
        self.health.take(hits, needed)
        return hits

"""One shooting event, from its countdown to its ending. A mode fills in the abstract methods."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from games.events import STOPPED, TICKS, Details, EventScore, Figures, Moment
from games.shooting import weapons
from games.shooting.barriers import Barrier, Break, Lanes
from games.shooting.bullets import (
    DAMAGE,
    ID,
    KIND,
    NO_BULLETS,
    OWNER,
    WORTH,
    BulletKind,
    Fate,
    Floats,
    Ints,
    Settled,
    Sky,
)
from games.shooting.crates import Crates, PowerUp
from games.shooting.field import WIDTH
from games.shooting.health import MAX_HP
from games.shooting.rockets import Fleet
from games.shooting.rules import ShootingRules, stack_size

HAND_SPREAD = 0.17  # The standard deviation of a bullet at the road, in widths of the car.
_HOMING = 0.35


@dataclass(frozen=True, slots=True)
class Totals:
    hp: int = MAX_HP
    shooters: int = 0
    bullets: int = 0
    hits: int = 0
    blocked: int = 0
    missed: int = 0
    points: int = 0


@dataclass(frozen=True, slots=True)
class Step:
    """What happened in one tick."""

    launched: Floats = field(default_factory=NO_BULLETS.copy)
    settled: Sequence[Settled] = ()
    broken: Sequence[Break] = ()
    gone: Sequence[int] = ()
    moments: Sequence[Moment] = ()


class Shootout(ABC):
    """Between steps, give orders to `fleet`, and add a barrier whenever there is room for one."""

    def __init__(self, rules: ShootingRules, seed: int) -> None:
        self._for_rockets, for_lanes, self.luck = np.random.default_rng(seed).spawn(3)
        self.rules = rules
        self.fleet = Fleet(rules, self._for_rockets)
        self.lanes = Lanes(rules, for_lanes)
        self.crates = Crates(rules, self.luck)
        self.sky = Sky(rules.climb, self.crates.height)
        self.tick = -round(rules.countdown * TICKS)
        self.ending: str | None = None
        self.moments: list[Moment] = []  # For the next `Step`.
        lanes = rules.field.panels.barrage
        self._bombs = weapons.Bombs(lanes.top + lanes.height / 2)
        self._has_bombed = False
        self._bullets = self._points = 0
        self._fates = dict.fromkeys(Fate, 0)

    @property
    @abstractmethod
    def hp(self) -> int: ...

    @abstractmethod
    def aim_at(self, rockets: Ints, arrivals: Floats) -> Floats:
        """Where these rockets' own aim sends bullets that reach the road at these times."""

    @abstractmethod
    def spread(self) -> float:
        """How loose that aim is now, in the unit of `HAND_SPREAD`."""

    @abstractmethod
    def strike(self, start: float) -> Sequence[Settled]:
        """End the bullets that meet the target between `start` and now, with `sky.strike`.

        Those that hit are then paid by their `WORTH`, which this may change.
        """

    @abstractmethod
    def judge(self) -> str | None:
        """The ending, once there is one."""

    @abstractmethod
    def winners(self) -> NDArray[np.bool_]:
        """For each rocket, whether the ending makes it one. They get the bonus."""

    @abstractmethod
    def details(self) -> Details: ...

    def advance(self) -> None:  # noqa: B027
        """Move the mode's own parts on to the new tick, before any bullet is settled."""

    def adjust(self, bullets: Floats) -> Floats:
        """The bullets of this tick, as they leave their rockets."""
        return bullets

    @property
    def time(self) -> float:
        return self.tick / TICKS

    @property
    def is_time_up(self) -> bool:
        return self.tick >= round(self.rules.duration * TICKS)

    @property
    def crowding(self) -> int:
        """The size of the crowd that the barriers are made for. A faster one counts as more."""
        return round(self.fleet.shooters * self.rules.firepower)

    @property
    def stack(self) -> int:
        return stack_size(self.crowding)

    @property
    def effort(self) -> float:
        """The share of their volleys that the shooters have fired."""
        had = self.fleet.shooters * self.rules.volleys_in_time
        return int(self.fleet.launched[: self.fleet.size].sum()) / had if had else 0

    @property
    def totals(self) -> Totals:
        hits, blocked, missed = (self._fates[f] for f in (Fate.HIT, Fate.BLOCKED, Fate.MISSED))
        shooters = self.fleet.shooters
        return Totals(self.hp, shooters, self._bullets, hits, blocked, missed, self._points)

    def score(self, player: int) -> EventScore | None:
        fleet = self.fleet
        if not fleet.asked[player] or fleet.is_computer[player]:
            return None
        return EventScore(int(fleet.hits[player]), int(fleet.points[player]))

    def scores(self) -> Ints:
        fired, hits, points = self.fleet.scores()
        return np.array([fired, hits, points, fired * self._winners()])

    def best(self, count: int) -> list[int]:
        return self.fleet.best(count)

    def figures(self, *, final: bool) -> Figures:
        totals = self.totals
        if final:  # What is still in flight never lands.
            totals = replace(totals, missed=totals.bullets - totals.hits - totals.blocked)
        return asdict(totals)

    def has_room(self, for_chat: bool) -> bool:
        return self.lanes.has_room(self.time, for_chat)

    def add_barrier(self, width: float) -> Barrier:
        return self.lanes.add(width, self.time, self.crowding)

    def step(self) -> Step:
        assert self.ending is None
        start = self.time
        self.tick += 1
        self.advance()
        if not self.crates.is_idle:
            self.moments += self.crates.drift(self.time, self._line_of_fire())
        settled, broken = self._settle(start) if self.sky.begin(self.tick) else ([], [])
        launched = self._launch() if self.hp else NO_BULLETS
        if ending := self.judge():
            self._end(ending)
        moments, self.moments = self.moments, []
        return Step(launched, settled, broken, self.lanes.scroll(self.time), moments)

    def stop(self) -> None:
        if self.ending is None:
            self._end(STOPPED)

    def pay(self, rockets: Ints, rewards: Floats | float) -> None:
        """For something other than a hit."""
        points = np.rint(np.ones(len(rockets)) * rewards * self.rules.reward).astype(np.int64)
        self._points += self.fleet.credit(rockets, points, self.time, hits=0)

    def _settle(self, start: float) -> tuple[list[Settled], list[Break]]:
        sky, now = self.sky, self.time
        self.moments += self.crates.strike(sky, start, now, self.fleet.shooters)
        settled, broken = self.lanes.block(sky, start, now, self.stack)
        if self._has_bombed:
            blasted, blasts = self._bombs.burst(sky, self.lanes, start, now, self.stack)
            broken += blasted
            self.moments += blasts
        settled += [*self.strike(start), sky.clear_above(self.rules.field.panels.gift.top, now)]
        for batch in settled:
            self._fates[batch.fate] += len(batch.times)
            if batch.fate is Fate.HIT and len(batch.times):
                owners = batch.bullets[OWNER].astype(np.int64)
                points = np.rint(batch.bullets[WORTH] * self.rules.reward).astype(np.int64)
                self._points += self.fleet.credit(owners, points, batch.times)
                if self._has_bombed:
                    self.pay(self._bombs.assists(len(owners), now), weapons.ASSIST_PAY)
        return settled, broken

    def _launch(self) -> Floats:
        rockets, chosen = self.fleet.launch(self.tick)
        bullets = NO_BULLETS
        if len(rockets):
            self._has_bombed = self._has_bombed or weapons.Weapon.BOMB in chosen
            counts = weapons.BULLETS[chosen]
            bullets = self._bullets_of(rockets.repeat(counts), chosen.repeat(counts))
        bullets = self.adjust(bullets)
        bullets[ID] = self._bullets + np.arange(bullets.shape[1])
        self._bullets += bullets.shape[1]
        self.sky.add(bullets)
        return bullets

    def _bullets_of(self, owners: Ints, weapon: Ints) -> Floats:
        rules, now, power_up = self.rules, self.time, self.crates.power
        (x, y), (by_hand, slope) = self.fleet.places(owners), self.fleet.slopes(owners)
        flight = (y - rules.field.road.bottom) / rules.climb
        lead = (self.aim_at(owners, now + flight) - x) / flight
        spread = np.where(by_hand, HAND_SPREAD, self.spread()) * weapons.SPREAD[weapon]
        spread *= rules.field.car_width * (_HOMING if power_up is PowerUp.HOMING else 1)
        vx = np.where(by_hand, slope * rules.climb, lead)
        vx += self._for_rockets.standard_normal(len(owners)) * spread / flight
        power, kind = weapons.POWER[weapon], weapons.KINDS[weapon]
        exits = now + y / rules.climb
        bullets = np.array(
            [owners, owners, power * (1 + by_hand), x - vx * now, vx, exits, power, kind]
        )
        if rules.critical:
            lucky = self.luck.random(len(owners)) < rules.critical
            bullets[WORTH, lucky] *= self.luck.uniform(*weapons.CRITICAL_PAY, int(lucky.sum()))
            bullets[DAMAGE, lucky] *= weapons.CRITICAL_DAMAGE
            bullets[KIND, lucky & (kind == BulletKind.BULLET)] = BulletKind.CRITICAL
        if power_up is PowerUp.PIERCE:
            bullets[KIND] = np.maximum(bullets[KIND], BulletKind.PIERCING)
        elif power_up is PowerUp.DOUBLE:
            bullets[DAMAGE] *= 2
        return bullets

    def _line_of_fire(self) -> float:
        fleet, field = self.fleet, self.rules.field
        rockets = np.arange(min(fleet.size, 24))
        if not len(rockets):
            return WIDTH / 2
        target = self.aim_at(rockets, np.full(len(rockets), self.time)).mean()
        share = (self.crates.height - field.road.bottom) / (field.dock.bottom - field.road.bottom)
        return float(target + (fleet.places(rockets)[0].mean() - target) * share)

    def _winners(self) -> NDArray[np.bool_]:
        if self.ending in (None, STOPPED):
            return np.zeros(self.fleet.size, dtype=np.bool_)
        return self.winners() & ~self.fleet.is_computer[: self.fleet.size]

    def _end(self, ending: str) -> None:
        self.ending = ending
        self._fates[Fate.MISSED] += self._bullets - sum(self._fates.values())
        winners = np.flatnonzero(self._winners())
        self.fleet.points[winners] += self.rules.bonus
        self._points += self.rules.bonus * len(winners)

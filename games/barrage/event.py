"""One event, from its countdown to its ending."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

import numpy as np

from games.barrage.barriers import Barrier, Break, Lanes
from games.barrage.bullets import NO_BULLETS, Fate, Floats, Ints, Row, Settled, Sky
from games.barrage.rockets import Fleet
from games.barrage.rules import MAX_HP, BarrageEnding, Rules, stack_size
from games.events import TICKS, EventScore, Figures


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


class Barrage:
    """Between steps, give orders to `fleet`, and add a barrier whenever there is room for one."""

    def __init__(self, rules: Rules, seed: int) -> None:
        for_rockets, for_lanes = np.random.default_rng(seed).spawn(2)
        self.rules = rules
        self.fleet = Fleet(rules, for_rockets)
        self.lanes = Lanes(rules, for_lanes)
        self.sky = Sky(rules.climb, rules.field.panels.barrage.bottom)
        self.tick = -round(rules.countdown * TICKS)
        self.ending: BarrageEnding | None = None
        self._hp = float(MAX_HP)
        self._bullets = self._points = 0
        self._fates = dict.fromkeys(Fate, 0)

    @property
    def time(self) -> float:
        return self.tick / TICKS

    @property
    def stack(self) -> int:
        return stack_size(self.fleet.shooters)

    @property
    def totals(self) -> Totals:
        fates = (self._fates[fate] for fate in (Fate.HIT, Fate.BLOCKED, Fate.MISSED))
        hits, blocked, missed = fates
        hp = math.ceil(self._hp)
        return Totals(hp, self.fleet.shooters, self._bullets, hits, blocked, missed, self._points)

    def score(self, player: int) -> EventScore | None:
        fleet = self.fleet
        if not fleet.asked[player]:
            return None
        return EventScore(int(fleet.hits[player]), int(fleet.points[player]))

    def scores(self) -> Ints:
        fired, hits, points = self.fleet.scores()
        return np.array([fired, hits, points, (hits > 0) & (self.ending is BarrageEnding.DOWN)])

    def figures(self, *, final: bool) -> Figures:
        totals = self.totals
        if final:  # What is still in flight never lands.
            totals = replace(totals, missed=totals.bullets - totals.hits - totals.blocked)
        return asdict(totals)

    def has_room(self, for_chat: bool) -> bool:
        return self.lanes.has_room(self.time, for_chat)

    def add_barrier(self, width: float) -> Barrier:
        return self.lanes.add(width, self.time, self.fleet.shooters)

    def step(self) -> Step:
        assert self.ending is None
        start = self.time
        self.tick += 1
        settled, broken = self._settle(start) if self.sky.begin(self.tick) else ([], [])
        launched = self.fleet.launch(self.tick) if self._hp else NO_BULLETS
        self.sky.add(launched)
        self._bullets += launched.shape[1]
        if not self._hp:
            self._end(BarrageEnding.DOWN)
        elif self.tick >= round(self.rules.duration * TICKS):
            self._end(BarrageEnding.ESCAPED if self._fates[Fate.HIT] else BarrageEnding.UNTOUCHED)
        return Step(launched, settled, broken, self.lanes.scroll(self.time))

    def stop(self) -> None:
        if self.ending is None:
            self._end(BarrageEnding.STOPPED)

    def _settle(self, start: float) -> tuple[list[Settled], list[Break]]:
        settled, broken = self.lanes.block(self.sky, start, self.time, self.stack)
        settled.append(self._hit_gift(start))
        settled.append(self.sky.clear_above(self.rules.field.panels.gift.top, self.time))
        for batch in settled:
            self._fates[batch.fate] += len(batch.times)
        return settled, broken

    def _hit_gift(self, start: float) -> Settled:
        rules = self.rules
        needed = rules.hits_needed(self.fleet.shooters) - self._fates[Fate.HIT]
        left = np.array([rules.car_start - rules.field.car_width / 2])
        car = Row(
            rules.field.road,
            rules.car_speed,
            left,
            left + rules.field.car_width,
            np.array([needed]),
        )
        hits, _ = self.sky.strike(car, start, self.time, Fate.HIT)
        if count := len(hits.times):
            # Each hit takes the HP left over the hits still needed, so newcomers never raise it.
            self._hp *= (needed - count) / needed
            self._points += self.fleet.credit(hits.bullets)
        return hits

    def _end(self, ending: BarrageEnding) -> None:
        self.ending = ending
        self._fates[Fate.MISSED] += self._bullets - sum(self._fates.values())
        if ending is BarrageEnding.DOWN:
            winners = np.flatnonzero(self.fleet.hits[: self.fleet.size])
            self.fleet.points[winners] += self.rules.bonus
            self._points += self.rules.bonus * len(winners)

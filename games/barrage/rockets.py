"""The viewers' rockets: where they stand, how they point, and what they have fired and won."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games.barrage.bullets import NO_BULLETS, OWNER, WORTH, Floats, Ints
from games.barrage.field import WIDTH
from games.barrage.rules import MAX_SHOOTERS, VOLLEY, Rules
from games.events import TICKS

BERTHS = 24
MARGIN = 86  # Room for half a name at either side.
MAX_AIM = 60
# The standard deviation of a bullet at the road, in car widths. Auto-aim homes in as time runs
# out, so a prompt crowd gets a long fight and latecomers can still win it.
_SECONDS_LEFT, _AUTO_SPREAD = (25, 38), (0.2, 0.6)
_HAND_SPREAD = 0.17

# The first few viewers stand far apart, near the middle.
_BERTH_ORDER = np.array([(11 + 7 * place) % BERTHS for place in range(BERTHS)])
_RAISED = 30.0  # Every other berth, which leaves room for a name above it.
_STEP_X, _STEP_Y = 5, 50
_CAPACITY = 2 * MAX_SHOOTERS  # Viewers who only move or aim have rockets too.


@dataclass(frozen=True, slots=True)
class Aim:
    degrees: float | None  # 0 is up, and to the right is positive. None hands it back.


@dataclass(frozen=True, slots=True)
class Position:
    """From 0 to 100 across the user panel, and likewise up it."""

    x: float
    y: float | None = None


@dataclass(frozen=True, slots=True)
class Nudge:
    right: int = 0
    up: int = 0


class Fleet:
    """A rocket is an index into these arrays. Only `[:size]` of each is in use."""

    def __init__(self, rules: Rules, random: np.random.Generator) -> None:
        self.size = 0
        self.shooters = 0
        self.asked: list[int] = []  # Volleys, launched or still queued.
        # Zeroed memory costs nothing until it is written to.
        self.launched: Ints = np.zeros(_CAPACITY, dtype=np.int64)
        self.hits: Ints = np.zeros(_CAPACITY, dtype=np.int64)
        self.points: Ints = np.zeros(_CAPACITY, dtype=np.int64)
        self._queued: Ints = np.zeros(_CAPACITY, dtype=np.int64)
        self._ready: Ints = np.zeros(_CAPACITY, dtype=np.int64)  # The tick when it has reloaded.
        self._moved = np.zeros(_CAPACITY, dtype=np.bool_)
        self._by_hand = np.zeros(_CAPACITY, dtype=np.bool_)
        self._across, self._up, self._slope = np.zeros((3, _CAPACITY))
        self._orders: list[int] = []
        self._bullets = 0
        self._rules = rules
        self._random = random

    def add(self, to_fire: bool) -> int | None:
        """A new rocket, if there is room. Those that don't fire never crowd out one that would."""
        if (self.shooters if to_fire else self.size) >= MAX_SHOOTERS:
            return None
        self.asked.append(0)
        self.size += 1
        return self.size - 1

    def fire(self, rocket: int) -> bool:
        """Queue a volley, if it has one left. The next tick does the work, for all at once."""
        asked = self.asked[rocket]
        if asked >= self._rules.volleys or (not asked and self.shooters >= MAX_SHOOTERS):
            return False
        self.shooters += not asked
        self.asked[rocket] = asked + 1
        self._orders.append(rocket)
        return True

    def steer(self, rocket: int, order: Aim | Position | Nudge) -> None:
        if isinstance(order, Aim):
            self._by_hand[rocket] = order.degrees is not None
            degrees = min(MAX_AIM, max(-MAX_AIM, order.degrees or 0))
            # Rounded, because the last digit of `tan` differs between platforms.
            self._slope[rocket] = round(math.tan(math.radians(degrees)), 9)
            return
        across, up = (float(share[0]) for share in self._shares(np.array([rocket])))
        if isinstance(order, Position):
            across, up = order.x, up if order.y is None else order.y
        else:
            across, up = across + order.right * _STEP_X, up + order.up * _STEP_Y
        self._moved[rocket] = True
        self._across[rocket], self._up[rocket] = min(100, max(0, across)), min(100, max(0, up))

    def places(self, rockets: Ints) -> tuple[Floats, Floats]:
        across, up = self._shares(rockets)
        dock = self._rules.field.dock
        return MARGIN + across / 100 * (WIDTH - 2 * MARGIN), dock.bottom - up / 100 * dock.height

    def aim(self, rocket: int) -> float | None:
        return math.degrees(math.atan(self._slope[rocket])) if self._by_hand[rocket] else None

    def _take_orders(self, tick: int) -> None:
        if self._orders:
            ordered = np.array(self._orders)
            self._orders.clear()
            np.add.at(self._queued, ordered, 1)
            if tick < 0:
                opening = 1 + int(self._rules.opening * TICKS)
                self._ready[ordered] = self._random.integers(opening, size=len(ordered))

    def launch(self, tick: int) -> Floats:
        """The bullets of every rocket that has a volley queued and is loaded."""
        self._take_orders(tick)
        due = np.flatnonzero((self._queued[: self.size] > 0) & (self._ready[: self.size] <= tick))
        if not len(due):
            return NO_BULLETS
        self._queued[due] -= 1
        self.launched[due] += 1
        self._ready[due] = tick + round(self._rules.reload * TICKS)
        return self._bullets_of(np.repeat(due, VOLLEY), tick / TICKS)

    def credit(self, bullets: Floats) -> int:
        """Count these hits for their shooters, and give the points that they won in all."""
        owners = bullets[OWNER].astype(np.int64)
        points = bullets[WORTH].astype(np.int64) * self._rules.reward
        np.add.at(self.hits, owners, 1)
        np.add.at(self.points, owners, points)
        return int(points.sum())

    def scores(self) -> Ints:
        """Three rows: 1 for each rocket that has fired, its hits, and its points."""
        return np.array([self._fired(), self.hits[: self.size], self.points[: self.size]])

    def best(self, count: int) -> list[int]:
        """Shooters by points, then by hits, then by who came first."""
        points, hits = self.points[: self.size], self.hits[: self.size]
        rockets = np.flatnonzero(hits)
        if len(rockets) > count:
            rockets = rockets[points[rockets] >= np.partition(points[rockets], -count)[-count]]
        else:
            rockets = np.flatnonzero(self._fired())
        return list(rockets[np.lexsort((-hits[rockets], -points[rockets]))[:count]].tolist())

    def _fired(self) -> NDArray[np.bool_]:
        fired = self.launched[: self.size] + self._queued[: self.size] > 0
        fired[self._orders] = True
        return fired

    def _shares(self, rockets: Ints) -> tuple[Floats, Floats]:
        berths, moved = _BERTH_ORDER[rockets % BERTHS], self._moved[rockets]
        return (
            np.where(moved, self._across[rockets], berths * (100 / (BERTHS - 1))),
            np.where(moved, self._up[rockets], berths % 2 * _RAISED),
        )

    def _bullets_of(self, owners: Ints, now: float) -> Floats:
        rules, by_hand = self._rules, self._by_hand[owners]
        x, y = self.places(owners)
        flight = (y - rules.field.road.bottom) / rules.climb
        lead = (rules.car_x(now) + rules.car_speed * flight - x) / flight
        homing = np.interp(rules.duration - now, _SECONDS_LEFT, _AUTO_SPREAD)
        spread = np.where(by_hand, _HAND_SPREAD, homing) * rules.field.car_width
        vx = np.where(by_hand, self._slope[owners] * rules.climb, lead)
        vx += self._random.standard_normal(len(owners)) * spread / flight
        ids = self._bullets + np.arange(len(owners))
        self._bullets += len(owners)
        return np.array([ids, owners, 1 + by_hand, x - vx * now, vx, now + y / rules.climb])

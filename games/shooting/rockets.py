"""The viewers' rockets: where they stand, how they point, and what they have fired and won."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games.events import TICKS
from games.shooting.bullets import Floats, Ints
from games.shooting.field import WIDTH
from games.shooting.rules import MAX_SHOOTERS, ShootingRules

BERTHS = 24
MARGIN = 86  # Room for half a name at either side.
MAX_AIM = 60

# The first few viewers stand far apart, near the middle.
_BERTH_ORDER = np.array([(11 + 7 * place) % BERTHS for place in range(BERTHS)], dtype=np.int8)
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

    def __init__(self, rules: ShootingRules, random: np.random.Generator) -> None:
        self.size = 0
        self.shooters = 0
        self.asked: list[int] = []  # Volleys, launched or still queued.
        self.berths = np.resize(_BERTH_ORDER, _CAPACITY)  # From the left. A mode may change them.
        # Zeroed memory costs nothing until it is written to.
        self.is_computer = np.zeros(_CAPACITY, dtype=np.bool_)  # Never paid or ranked.
        self.jammed = np.zeros(_CAPACITY, dtype=np.bool_)  # It loses its next volley.
        self.launched: Ints = np.zeros(_CAPACITY, dtype=np.int64)
        self.hits: Ints = np.zeros(_CAPACITY, dtype=np.int64)
        self.points: Ints = np.zeros(_CAPACITY, dtype=np.int64)
        self._queued: Ints = np.zeros(_CAPACITY, dtype=np.int64)
        self._ready: Ints = np.zeros(_CAPACITY, dtype=np.int64)  # The tick when it has reloaded.
        self._salvo_at: Ints = np.empty(0, dtype=np.int64)  # The tick of each one's free volley.
        self._weapons = np.zeros((_CAPACITY, rules.volleys), dtype=np.int8)  # Of each volley.
        self._scored_at = np.zeros(_CAPACITY)
        self._moved = np.zeros(_CAPACITY, dtype=np.bool_)
        self._by_hand = np.zeros(_CAPACITY, dtype=np.bool_)
        self._across, self._up, self._slope = np.zeros((3, _CAPACITY))
        self._orders: list[int] = []
        self._rules = rules
        self._random = random

    def add(self, to_fire: bool) -> int | None:
        """A new rocket, if there is room. Those that don't fire never crowd out one that would."""
        if (self.shooters if to_fire else self.size) >= MAX_SHOOTERS:
            return None
        self.asked.append(0)
        self.size += 1
        return self.size - 1

    def fire(self, rocket: int, weapon: int = 0) -> bool:
        """Queue a volley, if it has one left. The next tick does the work, for all at once."""
        asked = self.asked[rocket]
        if asked >= self._rules.volleys or (not asked and self.shooters >= MAX_SHOOTERS):
            return False
        self.shooters += not asked
        self.asked[rocket] = asked + 1
        self._orders.append(rocket)
        if weapon:
            self._weapons[rocket, asked] = weapon
        return True

    def salvo(self, first_tick: int, ticks: int) -> None:
        """Give every shooter one more volley, which goes off by itself within these ticks."""
        at = first_tick + self._random.integers(ticks, size=self.size)
        self._salvo_at = np.where(self._fired(), at, -1)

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

    def slopes(self, rockets: Ints) -> tuple[NDArray[np.bool_], Floats]:
        """Which are aimed by hand, and how far to the right their bullets go as they rise by 1."""
        return self._by_hand[rockets], self._slope[rockets]

    def _take_orders(self, tick: int) -> None:
        if self._orders:
            ordered = np.array(self._orders)
            self._orders.clear()
            np.add.at(self._queued, ordered, 1)
            if tick < 0:
                opening = 1 + int(self._rules.opening * TICKS)
                self._ready[ordered] = self._random.integers(opening, size=len(ordered))

    def launch(self, tick: int) -> tuple[Ints, Ints]:
        """Every rocket that has a volley queued and is loaded, and the weapon of each."""
        self._take_orders(tick)
        due = np.flatnonzero((self._queued[: self.size] > 0) & (self._ready[: self.size] <= tick))
        weapons = self._weapons[due, self.launched[due]].astype(np.int64)
        if len(due):
            self._queued[due] -= 1
            self.launched[due] += 1
            self._ready[due] = tick + round(self._rules.reload * TICKS)
            works, self.jammed[due] = ~self.jammed[due], False
            due, weapons = due[works], weapons[works]
        if tick >= 0 and len(free := np.flatnonzero(self._salvo_at == tick)):
            return np.append(due, free), np.append(weapons, np.zeros_like(free))
        return due, weapons

    def credit(self, rockets: Ints, points: Ints, times: Floats | float, hits: int = 1) -> int:
        """Give each these points and `hits`, and say how many points that was in all."""
        points = points * ~self.is_computer[rockets]
        np.add.at(self.hits, rockets, hits)
        np.add.at(self.points, rockets, points)
        np.maximum.at(self._scored_at, rockets, times)
        return int(points.sum())

    def scores(self) -> Ints:
        """Three rows: 1 for each viewer who has fired, their hits, and their points."""
        rows = np.array([self._fired(), self.hits[: self.size], self.points[: self.size]])
        scores: Ints = rows * ~self.is_computer[: self.size]
        return scores

    def best(self, count: int, among: NDArray[np.bool_] | None = None) -> list[int]:
        """Shooters by points, then by hits, then by who got there first."""
        points, hits = self.points[: self.size], self.hits[: self.size]
        ranked = ~self.is_computer[: self.size] & (True if among is None else among)
        rockets = np.flatnonzero(ranked & (hits + points > 0))
        if len(rockets) > count:
            rockets = rockets[points[rockets] >= np.partition(points[rockets], -count)[-count]]
        else:
            rockets = np.flatnonzero(ranked & self._fired())
        order = np.lexsort((self._scored_at[rockets], -hits[rockets], -points[rockets]))
        return list(rockets[order[:count]].tolist())

    def _fired(self) -> NDArray[np.bool_]:
        fired = self.launched[: self.size] + self._queued[: self.size] > 0
        fired[self._orders] = True
        return fired

    def _shares(self, rockets: Ints) -> tuple[Floats, Floats]:
        berths, moved = self.berths[rockets], self._moved[rockets]
        return (
            np.where(moved, self._across[rockets], berths * (100 / (BERTHS - 1))),
            np.where(moved, self._up[rockets], berths % 2 * _RAISED),
        )

"""The shooting engine with the simplest target: one that stands still and can't be missed."""

import numpy as np

from games.events import TICKS
from games.shooting.barriers import Barrier
from games.shooting.bullets import Fate, Row
from games.shooting.field import WIDTH
from games.shooting.health import Health
from games.shooting.rockets import Position
from games.shooting.rules import ShootingRules
from games.shooting.shootout import Shootout
from games.shooting.weapons import Weapon


class Arena(Shootout):
    def __init__(self, needed=10**9, seed=1, looseness=0, **rules):
        super().__init__(ShootingRules(**{"countdown": 0, "reload": 1} | rules), seed)
        self.health, self.needed, self.looseness = Health(), needed, looseness
        self.seen = []

    @property
    def hp(self):
        return self.health.hp

    def aim_at(self, rockets, arrivals):
        return np.full(len(rockets), WIDTH / 2)

    def spread(self):
        return self.looseness

    def strike(self, start):
        edges = np.array([0.0]), np.array([float(WIDTH)])
        row = Row(self.rules.field.road, 0, *edges, np.array([self.health.room(self.needed)]))
        hits, _ = self.sky.strike(row, start, self.time, Fate.HIT)
        self.health.take(hits, self.needed)
        return [hits]

    def judge(self):
        return "down" if not self.hp else "escaped" if self.is_time_up else None

    def winners(self):
        return np.full(self.fleet.size, self.ending == "down")

    def details(self):
        return {}

    def join(self, *weapons):
        """A rocket right under the target, with these volleys queued."""
        rocket = self.fleet.add(to_fire=True)
        self.fleet.steer(rocket, Position(50, 0))
        for weapon in weapons or (Weapon.VOLLEY,):
            self.fleet.fire(rocket, weapon)
        return rocket

    def wall(self, lane=0):
        """A barrier that covers its lane for a long time."""
        self.lanes.lanes[lane].append(Barrier(lane, lane, 0, 100_000))

    def play(self, seconds=1.5):
        """Gives the bullets that were launched."""
        steps = [self.step() for _ in range(round(seconds * TICKS)) if self.ending is None]
        self.seen += [moment for step in steps for moment in step.moments]
        return np.concatenate([step.launched for step in steps], axis=1)

    def result(self, rocket):
        score = self.score(rocket)
        return score and (score.score, score.points)

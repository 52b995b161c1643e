"""Scripted crowds for the balance benchmarks. Every viewer sees the video 2 to 15 s late."""

import math
from collections import defaultdict

import numpy as np

from bot.host.events.comments import MAX_SHOWN, Comment, Part
from config.words import Words
from games.events import TICKS
from games.shooting.field import FULL

SIZES = (1, 3, 30, 300, 3000, 50_000)
LANE = FULL.lanes[0].height
STOCK = [Comment((Part(line),)).width(LANE) for line in Words().under("barrage.stock").values()]
CHAT = [Comment((Part("x" * length),)).width(LANE) for length in range(MAX_SHOWN + 1)]


class Crowd:
    """A prompt one answers the countdown within 10 s. One that trickles drops in after the start.

    With an even seed chat is silent, so the barriers are stock phrases. With an odd one it races.
    """

    def __init__(self, viewers, seed, *, trickle=False):
        self.random = np.random.default_rng([viewers, seed])
        self.game_seed = int(self.random.integers(2**63))
        self.lag = self.random.uniform(2, 15, viewers)
        self.rockets = {}
        self._trickle = trickle
        self._is_chatty = seed % 2 == 1

    def play(self, game, *, volleys=None, fire=None, each_tick=None, join=None):
        """To its end. `fire(viewer, rocket)` stands in for a plain `!fire`.

        `join(viewer)` gives a newcomer's rocket.
        """
        orders, random = self._orders(game.rules, volleys or game.rules.volleys), self.random
        while game.ending is None:
            for viewer in orders.pop(game.tick, ()):
                if viewer not in self.rockets:
                    self.rockets[viewer] = join(viewer) if join else game.fleet.add(to_fire=True)
                rocket = self.rockets[viewer]
                fire(viewer, rocket) if fire else game.fleet.fire(rocket)
            if each_tick:
                each_tick()
            while game.has_room(for_chat=self._is_chatty):
                length = min(MAX_SHOWN, math.ceil(random.lognormal(2.7, 0.8)))
                game.add_barrier(CHAT[length] if self._is_chatty else random.choice(STOCK))
            game.step()
        return game

    def _orders(self, rules, volleys):
        """The viewers whose `!fire` arrives in each tick."""
        random, viewers = self.random, len(self.lag)
        if self._trickle:
            typed = random.uniform(0, rules.duration * 0.75, viewers) + self.lag
        else:
            typed = random.uniform(1, 10, viewers) - rules.countdown + self.lag
        orders = defaultdict(list)
        for _ in range(volleys):
            for viewer, tick in enumerate((typed * TICKS).astype(int).tolist()):
                orders[tick].append(viewer)
            typed = np.maximum(typed, 0) + random.uniform(0.5, 1.2, viewers) * rules.reload
        return orders

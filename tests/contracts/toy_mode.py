"""A whole event mode. Each `!fire` rolls a die at the next tick, and the highest total wins."""

from collections import Counter
from random import Random

import numpy as np

from bot.host.events.mode import EventMode
from bot.host.feature import Feature
from bot.model.command import Command
from bot.model.message import Role
from bot.model.reply import Reply
from games.events import STOPPED, TICKS, EventScore

PRIZE = 100


class Dice:
    def __init__(self, seed, seconds):
        self.tick = -TICKS
        self.ending = None
        self.totals = Counter()
        self.waiting = []
        self._last_tick = round(seconds * TICKS)
        self._luck = Random(seed)

    def roll(self, player):
        self.totals[player] += 0
        self.waiting.append(player)

    def step(self):
        self.tick += 1
        rolls = [(player, self._luck.randint(1, 6)) for player in self.waiting]
        self.waiting = []
        for player, pips in rolls:
            self.totals[player] += pips
        if self.tick >= self._last_tick:
            self.ending = "rolled"
        return rolls

    def stop(self):
        self.ending = self.ending or STOPPED

    def has_won(self, player):
        return self.ending == "rolled" and self.totals[player] == max(self.totals.values())

    def score(self, player):
        return EventScore(self.totals[player], self.totals[player] + PRIZE * self.has_won(player))

    def scores(self):
        columns = [
            (1, pips, self.score(n).points, self.has_won(n)) for n, pips in self.totals.items()
        ]
        return np.array(columns, dtype=np.int64).reshape(-1, 4).T

    def best(self, count):
        return [player for player, _ in self.totals.most_common(count)]

    def details(self):
        return {}

    def figures(self, *, final):
        return {"players": len(self.totals), "pips": self.totals.total()}


class DicePresenter:
    def __init__(self, context):
        self.simulation = Dice(context.seed, context.seconds or 2)
        self._roster = context.roster

    def play(self, player, args):
        if player not in self._roster.numbers:
            self._roster.add(player)
        self.simulation.roll(self._roster.numbers[player])
        return "barrage.fire.taken"

    def order(self, player, command, args):
        pass

    def drop_crate(self):
        return False

    def step(self):
        rolls = self.simulation.step()
        return {"type": "rolls", "rolls": [(self._roster.name(n), pips) for n, pips in rolls]}

    def stop(self):
        return {"type": "stopped"}

    def withdraw(self):
        return None

    def censor(self):
        pass

    def state(self):
        return {
            "totals": [(self._roster.name(n), pips) for n, pips in self.simulation.totals.items()]
        }

    def results(self):
        return {"winners": self._winners()}

    def opening(self):
        return Reply("Dice! Type !fire to roll.")

    def progress(self):
        return "The dice are rolling."

    def closing(self, report, best):
        return Reply(f"The dice are done. Winners: {', '.join(self._winners()) or 'none'}.")

    def _winners(self):
        dice = self.simulation
        return [self._roster.name(n) for n in dice.totals if dice.has_won(n)]


DICE = EventMode(
    "dice",
    DicePresenter,
    summary=lambda last, _words: f"The dice paid {last.paid}.",
    mine=lambda score, _report, _words: f"You rolled {score.score}.",
)


def dice_feature(host):
    events = host.events

    async def start(call):
        await events[call.community].start("dice", origin=call.message.channel)
        return []

    return Feature([Command("dice", "Roll for points", start, role=Role.MOD)], event_mode=DICE)

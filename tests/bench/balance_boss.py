"""The boss against its targets: `python -m tests.bench.balance_boss`."""

import argparse
from collections import Counter, defaultdict
from statistics import mean, median

import numpy as np

from games.boss.event import BossFight
from games.boss.rules import BossEnding, BossRules
from games.boss.weak_points import Side
from games.events import TICKS
from games.shooting.bullets import KIND, BulletKind
from games.shooting.health import MAX_HP
from games.shooting.weapons import Weapon
from tests.bench.balance_barrage import between
from tests.bench.crowds import SIZES, Crowd
from tests.bench.figures import hold, run

# Small crowds vary most and cost least, so they play the most events.
IN_A_ROW = {1: 90, 3: 90, 30: 45, 300: 30, 3000: 21, 50_000: 15}
OF_EACH_LENGTH = {1: 16, 3: 9, 30: 4, 300: 3, 3000: 3, 50_000: 2}
WARM_UP, REPLAYED = 15, 24
TYPING = (1, 5)  # Seconds from seeing a prompt to sending the answer.
READER, SPAMMER = "reader", "spammer"
STYLES = (*Weapon, READER, SPAMMER)
MIX = np.array([0, 3, 0, 1, 0, 2, 0, 3, 0, 4])  # Of every ten viewers, as places in `STYLES`.


class Fight:
    """A reader answers each prompt, late. A spammer adds `!shield` and `!aim` to each `!fire`."""

    def __init__(self, viewers, seed, last, first=Weapon.VOLLEY, **rules):
        self.last = last
        self._crowd = crowd = Crowd(viewers, seed)
        self._game = game = BossFight(BossRules(**rules), crowd.game_seed, last)
        self._styles = np.resize(MIX, viewers)
        self._styles[0] = STYLES.index(first)
        self._readers = np.flatnonzero(self._styles == STYLES.index(READER))
        self._answers, self._seen = defaultdict(list), set()
        self.plain_bullets, add = 0, game.sky.add

        def count_plain(bullets):
            self.plain_bullets += int((bullets[KIND] < BulletKind.PIERCING).sum())
            add(bullets)

        game.sky.add = count_plain
        crowd.play(game, fire=self._fire, each_tick=self._read)
        self.details, self.stopped = game.details(), game.totals.blocked
        self.won, self.share = game.ending is BossEnding.DOWN, game.time / game.rules.duration
        self.is_close = self.share >= 0.8 if self.won else game.hp <= 0.15 * MAX_HP
        podium = game.fleet.points[game.best(3)].tolist()
        self.is_tied = len(set(podium)) < len(podium)
        # As at no heat, so that each event counts the same.
        pay = game.fleet.points[[crowd.rockets.get(each, -1) for each in range(viewers)]]
        pay = pay * BossRules().reward / game.rules.reward
        self.first_pay = pay[0]
        self.pay = {STYLES[n]: pay[self._styles == n].mean() for n in np.unique(self._styles)}

    def _fire(self, viewer, rocket):
        game, style = self._game, STYLES[self._styles[viewer]]
        if style == SPAMMER:
            game.strikes.shield(rocket, game.time)
            game.weak_points.aim(rocket, Side(rocket % 3 - 1))
        weapon = {READER: game.boss.fears, SPAMMER: None}.get(style, style)
        game.fleet.fire(rocket, weapon or Weapon.VOLLEY)

    def _read(self):
        game, crowd = self._game, self._crowd
        mark, weak = game.strikes.mark, game.weak_points
        for span, side in ((mark and mark.span, None), (weak.open, weak.side)):
            if span and span not in self._seen:
                self._seen.add(span)
                late = crowd.lag[self._readers] + crowd.random.uniform(*TYPING, len(self._readers))
                for viewer, ticks in zip(self._readers, (late * TICKS).astype(int), strict=True):
                    self._answers[game.tick + ticks].append((viewer, side))
        for viewer, side in self._answers.pop(game.tick, ()):
            if viewer not in crowd.rockets:
                crowd.rockets[viewer] = game.fleet.add(to_fire=False)
            if side is None:
                game.strikes.shield(crowd.rockets[viewer], game.time)
            else:
                weak.aim(crowd.rockets[viewer], side)


def in_a_row(viewers, count, last):
    for seed in range(count):
        yield (fight := Fight(viewers, seed, last))
        last = fight.details


def pay_by_style(viewers, fights):
    if viewers >= len(MIX):
        return [fight.pay for fight in fights]
    return [  # Too few to mix, so one viewer plays it again in each style.
        {style: Fight(viewers, seed, fight.last, style).first_pay for style in STYLES}
        for seed, fight in enumerate(fights[:REPLAYED])
    ]


def settled(sizes, scale):
    """A large crowd starts from the heat at which the one before it ended."""
    last = {}
    for viewers in sizes:
        if viewers <= 30 or not last:
            last = [*in_a_row(min(viewers, 30), WARM_UP, last)][-1].details
        fights = list(in_a_row(viewers, round(IN_A_ROW[viewers] * scale), last))
        last, who = fights[-1].details, f"{viewers:,} players"
        heat, tied = median(f.details["heat"] for f in fights), sum(f.is_tied for f in fights)
        print(f"{who}: {len(fights)} events, median heat {heat}, {tied} with a tie on the podium")
        between(f"{who}, wins", 100 * mean(f.won for f in fights), 55, 80, "%")
        close = 100 * mean(f.is_close for f in fights)
        hold(f"{who}, close", close, "at least", 40 if viewers >= 3 else 0, "%")
        pays = pay_by_style(viewers, fights)
        plain, reader, spammer = (
            mean(p[s] for p in pays) for s in (Weapon.VOLLEY, READER, SPAMMER)
        )
        print(f"{who}: `!fire` alone earns {plain:.0f} points, as at no heat")
        between(f"{who}, reading pays", reader / plain, 1.5, 3, "times")
        hold(f"{who}, beside reading, spamming pays", spammer / reader, "under", 1, "times")
        ((_, most),) = Counter(max(Weapon, key=pay.get) for pay in pays).most_common(1)
        hold(f"{who}, one weapon is best in", 100 * most / len(pays), "at most", 60, "%")


def lengths(sizes, scale):
    """At no heat, where wins come soonest."""
    for duration in (20, 60, 180):
        for reload in (5, 10):
            for viewers in sizes:
                seeds = range(max(2, round(OF_EACH_LENGTH[viewers] * scale)))
                fights = [Fight(viewers, n, {}, duration=duration, reload=reload) for n in seeds]
                who = f"{duration} s, reload {reload} s, {viewers:,} players"
                stopped = sum(f.stopped for f in fights) / sum(f.plain_bullets for f in fights)
                between(f"{who}, stopped", 100 * stopped, 15, 40, "%")
                won_at = median([f.share for f in fights if f.won] or [0])
                hold(f"{who}, median win at", 100 * won_at, "at least", 50, "%")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of events")
    parser.add_argument("--viewers", type=int, nargs="+", default=SIZES, choices=SIZES)
    parser.add_argument("--only", choices=("heat", "lengths"))
    args = parser.parse_args()
    if args.only != "lengths":
        settled(args.viewers, args.scale)
    if args.only != "heat":
        lengths(args.viewers, args.scale)


if __name__ == "__main__":
    run(main)

"""The varied barrage against its targets: `python -m tests.bench.balance_barrage`."""

import argparse
from collections import Counter, defaultdict
from statistics import mean, median

import numpy as np

from games.barrage.line_up import LineUp
from games.barrage.rules import BarrageEnding, Rules
from games.barrage.varied import VariedBarrage
from games.events import TICKS
from games.shooting.bullets import KIND, BulletKind
from games.shooting.health import MAX_HP
from games.shooting.weapons import Weapon
from tests.bench.crowds import SIZES, Crowd
from tests.bench.figures import hold, run

# Small crowds vary most and cost least, so they play the most events.
IN_A_ROW = {1: 120, 3: 120, 30: 90, 300: 45, 3000: 30, 50_000: 21}
OF_EACH_LENGTH = {1: 20, 3: 12, 30: 6, 300: 5, 3000: 3, 50_000: 3}
REPLAYED = 45
WARM_UP = 15
READER = "reader"
STYLES = (READER, *Weapon)


def mixed(viewer):
    """One in ten reads the screen, one always types laser, and one bomb."""
    return {0: READER, 1: Weapon.LASER, 2: Weapon.BOMB}.get(viewer % 10, Weapon.VOLLEY)


def plain(_viewer):
    return Weapon.VOLLEY


class Event:
    def __init__(self, viewers, seed, last, style=plain, **rules):
        crowd, rules = Crowd(viewers, seed), Rules(volleys=0, **rules)
        line_up = LineUp.draw(crowd.game_seed, last, rules.duration, only_car=False, has_heat=True)
        game = VariedBarrage(rules, line_up, crowd.game_seed, last)
        self.plain_bullets = self.stopped = 0
        shown, block, add = [game.weak_spot], game.lanes.block, game.sky.add

        def count_stopped(*args):  # Not `totals.blocked`: a shield is no barrier.
            blocked, breaks = block(*args)
            self.stopped += sum(len(batch.times) for batch in blocked)
            return blocked, breaks

        def count_plain(bullets):
            self.plain_bullets += int((bullets[KIND] < BulletKind.PIERCING).sum())
            add(bullets)

        def fire(viewer, rocket):
            weapon = style(viewer)
            if weapon == READER:
                weapon = shown[max(0, len(shown) - int(crowd.lag[viewer] * TICKS))]
            game.fleet.fire(rocket, weapon)

        game.lanes.block, game.sky.add = count_stopped, count_plain
        crowd.play(game, fire=fire, each_tick=lambda: shown.append(game.weak_spot))
        # As at no heat and with no gold, so that each event counts the same.
        self.pay = np.zeros(viewers)  # A short one may be over before all have joined.
        self.pay[list(crowd.rockets)] = game.scores()[2] * rules.reward / game.rules.reward
        self.last, self.details, self.line_up = last, game.details(), line_up
        self.won, self.share = game.ending is BarrageEnding.DOWN, game.time / rules.duration
        self.is_close = self.share >= 0.8 if self.won else game.hp <= 0.15 * MAX_HP
        self.paid = game.totals.points
        is_plain = np.zeros(game.fleet.size, dtype=np.bool_)
        is_plain[[rocket for v, rocket in crowd.rockets.items() if style(v) is Weapon.VOLLEY]] = (
            True
        )
        podiums = (game.fleet.points[game.fleet.best(3, who)] for who in (None, is_plain))
        self.ties = np.array([len(set(podium)) < len(podium) for podium in podiums], dtype=int)


def in_a_row(viewers, count, last, style):
    for seed in range(count):
        yield (event := Event(viewers, seed, last, style))
        last = event.details


def pay_by_style(viewers, events):
    """For each event, its line-up and what each style earns."""
    if viewers >= 10:
        styles = np.array([STYLES.index(mixed(viewer)) for viewer in range(viewers)])
        return [
            (e.line_up, {style: e.pay[styles == n].mean() for n, style in enumerate(STYLES)})
            for e in events
        ]

    def first(style, seed, event):  # Too few to mix, so one viewer plays it again in each style.
        if style is not Weapon.VOLLEY:
            event = Event(viewers, seed, event.last, lambda v: Weapon.VOLLEY if v else style)
        return event.pay[0]

    return [
        (event.line_up, {style: first(style, seed, event) for style in STYLES})
        for seed, event in enumerate(events[:REPLAYED])
    ]


def reading_pays(pays):
    return sum(pay[READER] for pay in pays) / sum(pay[Weapon.VOLLEY] for pay in pays)


def between(what, figure, low, high, unit=""):
    hold(what, figure, "at least", low, unit)
    hold(what, figure, "at most", high, unit)


def settled(sizes, scale):
    """Each size starts from the heat at which the one before it ended."""
    *_, event = in_a_row(sizes[0], WARM_UP, {}, plain)
    tips = defaultdict(list)
    for viewers in sizes:
        style, who = mixed if viewers >= 10 else plain, f"{viewers:,} players"
        events = list(in_a_row(viewers, round(IN_A_ROW[viewers] * scale), event.details, style))
        event = events[-1]
        heat, tied = median(e.details["heat"] for e in events), sum(e.ties for e in events)
        print(f"{who}: {len(events)} events, median heat {heat}")
        print(f"{who}: equal points on {tied[0]} podiums; among those who only fire, {tied[1]}")
        between(f"{who}, wins", 100 * mean(e.won for e in events), 55, 80, "%")
        close = 100 * mean(e.is_close for e in events)
        hold(f"{who}, close", close, "at least", 40 if viewers >= 3 else 0, "%")
        if viewers == 30:
            hold("Different totals in 30", len({e.paid for e in events[:30]}), "at least", 25)
        pays = pay_by_style(viewers, events)
        between(f"{who}, reading pays", reading_pays([pay for _, pay in pays]), 1.5, 3, "times")
        best = Counter(max(Weapon, key=pay.get) for _, pay in pays)
        for weapon in Weapon:
            share = 100 * best[weapon] / len(pays)
            hold(f"{who}, the {weapon.name.lower()} is best in", share, "at most", 60, "%")
        for line_up, pay in pays:
            if (weapon := line_up.weak_spots[0]) is not Weapon.VOLLEY:
                for case in (line_up.target, line_up.twist):
                    tips[f"{weapon.name.lower()}, {case}"].append(pay)
    case = min(tips, key=lambda each: reading_pays(tips[each]))
    hold(f"The poorest tip ({case}) pays", reading_pays(tips[case]), "at least", 1.1, "times")


def everyone_reads():
    """The tips must hold when all follow them, and so nobody is left to make a bomb's assists."""
    pays = [
        {
            style: Event(30, seed, {"next_heat": 12}, lambda _, style=style: style).pay.mean()
            for style in (READER, Weapon.VOLLEY)
        }
        for seed in range(12)
    ]
    hold(
        "A crowd of 30 that all read the screen earns", reading_pays(pays), "at least", 1.1, "times"
    )


def lengths(sizes, scale):
    """At no heat, where wins come soonest."""
    for duration in (20, 60, 180):
        for reload in (5, 10):
            for viewers in sizes:
                seeds = range(max(2, round(OF_EACH_LENGTH[viewers] * scale)))
                events = [Event(viewers, n, {}, duration=duration, reload=reload) for n in seeds]
                who = f"{duration} s, reload {reload} s, {viewers:,} players"
                stopped = sum(e.stopped for e in events) / sum(e.plain_bullets for e in events)
                between(f"{who}, stopped", 100 * stopped, 15, 40, "%")
                won_at = median(e.share for e in events if e.won)
                hold(f"{who}, median win at", 100 * won_at, "at least", 50, "%")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of events")
    parser.add_argument("--viewers", type=int, nargs="+", default=SIZES, choices=SIZES)
    parser.add_argument("--only", choices=("heat", "lengths"))
    args = parser.parse_args()
    if args.only != "lengths":
        settled(args.viewers, args.scale)
        everyone_reads()
    if args.only != "heat":
        lengths(args.viewers, args.scale)


if __name__ == "__main__":
    run(main)

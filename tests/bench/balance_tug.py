"""How scripted teams fare in the tug: `python -m tests.bench.balance_tug`."""

import argparse
import math
from itertools import product
from statistics import mean
from typing import NamedTuple

import numpy as np

from games.shooting.shootout import Totals
from games.tug.event import Tug
from games.tug.gift import Gift
from games.tug.rules import Team, TugRules
from tests.bench.crowds import SIZES, Crowd
from tests.bench.figures import hold, run

# Small crowds vary most and cost least, so they play the most events.
EVENTS = dict(zip(SIZES, (200, 200, 200, 100, 100, 32), strict=True))
ENOUGH = 100  # Events. With fewer, a fair game would often miss 40 to 60% by chance.
RULES = TugRules()
EVERY = RULES.volleys


class Played(NamedTuple):
    """What is kept of a game, which is tens of megabytes."""

    first: Team
    winner: Team | None
    gift: Gift
    totals: Totals
    hit_rates: list[float]


def play(first, second, seed, rules=RULES, *, trickle=False):
    """A team is a list of each viewer's most volleys."""
    limits, side = first + second, Team(seed // 2 % 2)
    crowd = Crowd(len(limits), seed, trickle=trickle)
    game = Tug(rules, crowd.game_seed)

    def join(viewer):
        return game.join(side if viewer < len(first) else Team(1 - side))

    def fire(viewer, rocket):
        if game.fleet.asked[rocket] < limits[viewer]:
            game.fleet.fire(rocket)

    def fill():
        while game.add_computer() is not None:
            pass

    crowd.play(game, join=join, fire=fire, each_tick=fill)
    return Played(side, game.winner, game.gift, game.totals, [hit_rate(game, t) for t in Team])


def wins(games):
    return 100 * mean(game.winner is game.first for game in games)


def hold_even(what, share, events):
    margin = 10 if events >= ENOUGH else round(100 / math.sqrt(events))  # Two standard errors.
    hold(what, share, "at least", 50 - margin, "%")
    hold(what, share, "at most", 50 + margin, "%")


def hit_rate(game, team):
    """Hits for each volley, with the free one."""
    fleet = game.fleet
    own = np.flatnonzero(game.teams.of[: fleet.size] == team)
    return fleet.hits[own].sum() / (fleet.launched[own].sum() + len(own))


def even_teams(viewers, events):
    for few in sorted({max(1, viewers // 2), max(1, round(viewers / 11))}, reverse=True):
        teams = [EVERY] * few, [EVERY] * (viewers - few)
        games = [play(*teams, seed) for seed in range(events)]
        row = f"{few:,} against {viewers - few:,}, {events} events:"
        hold_even(f"{row} the first wins", wins(games), events)
        hold_even(f"{row} red wins", wins(game._replace(first=Team.RED) for game in games), events)
        changed = 100 * mean(game.gift.lead_changes > 0 for game in games)
        hold(f"{row} the lead changes", changed, "at least", 50, "%")
        red, blue = (mean(game.hit_rates[team] for game in games) for team in Team)
        hold(f"{row} one side hits more often by", 100 * abs(red / blue - 1), "under", 5, "%")
        gap = mean(game.hit_rates[game.first] for game in games) / (red + blue) * 2
        print(f"{row} the first hits {gap:.1%} as often as the two teams' mean.")
        early = mean(game.gift.is_home for game in games)
        pay = mean(game.totals.points for game in games) / viewers
        print(f"{row} {early:.0%} end at a tower, and a viewer earns {pay:.0f}.", flush=True)


def uneven_teams(events):
    keen = [EVERY] * 5
    for trickle, how in ((False, "prompt"), (True, "trickling in")):
        games = [play(keen, [1] * 500, seed, trickle=trickle) for seed in range(events // 4)]
        hold(f"A keen 5 beat 500 who fire once, all {how}", wins(games), "at least", 90, "%")
    for spoilers in (2, 5):
        games = [play(keen + [1] * spoilers, keen, seed) for seed in range(2 * events)]
        what = f"A keen 5, joined by {spoilers} who fire once, beat another"
        hold(what, wins(games), "at least", 40, "%")
    games = [play(keen + [1] * 20, keen, seed) for seed in range(events // 2)]
    print(f"A keen 5, joined by 20 who fire once, beat another: {wins(games):.0f}%")
    mixed = list(range(1, EVERY + 1))
    games = [play(mixed, mixed * 10, seed) for seed in range(events)]
    print(f"5 beat 50, when each team fires from 1 to 5 volleys: {wins(games):.0f}%")
    games = [play(keen * 3, mixed * 3, seed) for seed in range(events)]
    print(f"A keen 15 beat 15 who fire from 1 to 5 volleys: {wins(games):.0f}%")


def barriers(viewers, events):
    for duration, reload in product((20, 60, 180), (5, 10)):
        rules = TugRules(duration=duration, reload=reload)
        teams = [rules.volleys] * (viewers - viewers // 2), [rules.volleys] * (viewers // 2)
        count = max(1, round(events * (4 if viewers < 30 else 1) / duration))
        totals = [play(*teams, seed, rules).totals for seed in range(count)]
        share = 100 * sum(each.blocked for each in totals) / sum(each.bullets for each in totals)
        what = f"{viewers:,} viewers, {duration} s, reload {reload} s: barriers stop"
        hold(what, share, "at least", 15, "%")
        hold(what, share, "at most", 40, "%")


def main():
    parts = ["even", "uneven", "barriers"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of events")
    parser.add_argument("--viewers", type=int, nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    args = parser.parse_args()
    for viewers in args.viewers:
        events = max(2, round(EVENTS[viewers] * args.scale))
        if "even" in args.only:
            even_teams(viewers, events)
        if "barriers" in args.only:
            barriers(viewers, events)
    if "uneven" in args.only:
        uneven_teams(max(4, round(ENOUGH * args.scale)))


if __name__ == "__main__":
    run(main)

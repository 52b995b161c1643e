"""Whether the race is fair, and open to the end: `python -m tests.bench.balance_race`."""

import argparse
import statistics
import sys
from collections import Counter
from dataclasses import dataclass

import numpy as np

from games.events import TICKS
from games.race.race import Race
from games.race.rules import RaceRules, ticket
from tests.bench.crowds import SIZES, Crowd

RACES = {1: 100, 3: 240, 30: 300, 300: 200, 3000: 100, 50_000: 25}
RULES = RaceRules()
GROUPS = 5  # Of viewers, by the order in which they entered.
CHI_SQUARE_LIMITS = {2: 9.21, 4: 13.28}  # By degrees of freedom. A fair race passes 99 in 100.


@dataclass(frozen=True)
class Outcome:
    entered: int
    winner: int
    half_way: int  # Who led then.
    leaders: int
    has_tie: bool
    margin: float
    pay: float  # For each player, a minute.


def play(viewers, seed):
    """Each viewer types at some time of the countdown as they see it, up to its last second."""
    crowd = Crowd(viewers, seed)
    race = Race(RULES, crowd.game_seed)
    typed = crowd.lag - crowd.random.uniform(0, RULES.countdown, viewers)
    arrivals, leaders, half_way = Counter((typed * TICKS).astype(int).tolist()), set(), None
    while race.ending is None:
        for _ in range(arrivals[race.tick]):
            race.enter(ticket(str(crowd.game_seed), f"twitch viewer{race.size}"))
        race.step()
        if race.tick > 0 and race.tick % TICKS == 0:
            leaders.add(int(race.order[0]))
        if race.tick == RULES.duration * TICKS // 2:
            (half_way,) = race.best(1)
    _, scores, points, _ = race.scores()
    return Outcome(
        entered=race.racers,
        winner=race.best(1)[0],
        half_way=half_way,
        leaders=len(leaders),
        has_tie=len(set(scores.tolist())) < viewers,
        margin=race.behind(int(race.order[1])),
        pay=points.mean() * 60 / RULES.duration,
    )


def measure(viewers, races):
    """A row of the table, and the targets that it misses."""
    outcomes = [play(viewers, seed) for seed in range(races)]
    groups = min(viewers, GROUPS)
    wins = np.bincount([each.winner * groups // viewers for each in outcomes], minlength=groups)
    chi_square = ((wins - races / groups) ** 2).sum() / (races / groups)
    limit = CHI_SQUARE_LIMITS.get(groups - 1)
    held = statistics.mean(each.winner == each.half_way for each in outcomes)
    ties = sum(each.has_tie or each.margin <= 0 for each in outcomes)
    missed = {
        "everyone gets in": any(each.entered < viewers for each in outcomes),
        "wins are uniform": limit and chi_square > limit,
        "the leader at half-way wins under half": viewers >= 30 and held >= 0.5,
        "no ties": ties,
    }
    row = (
        f"{viewers:,}",
        races,
        " ".join(map(str, wins)),
        f"{chi_square:.1f} ({limit:.1f})" if limit else "",
        f"{held:.0%}",
        ties,
        f"{statistics.median(each.leaders for each in outcomes):.0f}",
        f"{statistics.median(each.margin for each in outcomes):.2f} s",
        f"{statistics.mean(each.pay for each in outcomes):.0f}",
    )
    return row, [
        f"{viewers} players: {target}" for target, is_missed in missed.items() if is_missed
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES, choices=SIZES)
    missed = []
    print("Players | Races | Wins, first to last in | Chi-square (limit) | Half-way leader wins")
    print("| Ties | Leaders | Won by | Points a minute")
    for viewers in parser.parse_args().sizes:
        row, misses = measure(viewers, RACES[viewers])
        print("|", " | ".join(map(str, row)), "|", flush=True)
        missed += misses
    return f"Missed: {'; '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main())

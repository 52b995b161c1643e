"""Each computer rival's mean score, in seeded solo games through the real rules.

python -m tests.bench.rivals [GAMES]
"""

import sys
from statistics import fmean, stdev

from games.yahtzee.rivals import Level
from games.yahtzee.scorecard import Scorecard
from games.yahtzee.solver import Solver, build_table
from tests.bench.figures import hold, run
from tests.games.yahtzee.play import play


def main(games=2000):
    solver = Solver(build_table())
    print(f"{games} games each")
    means, errors = {}, {}
    for level in Level:
        cards = [play([level], f"bench {game}", solver).cards[0] for game in range(games)]
        scores = [card.total for card in cards]
        spread = stdev(scores)
        means[level], errors[level] = fmean(scores), spread / games**0.5
        bonus = fmean(card.upper_bonus > 0 for card in cards)
        print(
            f"{level:8} mean {means[level]:.1f}, standard error {errors[level]:.1f}, "
            f"SD {spread:.0f}, upper bonus in {bonus:.0%}",
            flush=True,
        )
    off = abs(means[Level.PERFECT] - solver.expected(Scorecard())) / errors[Level.PERFECT]
    hold("Perfect play is off its exact mean by", off, "under", 3, "standard errors")


if __name__ == "__main__":
    run(lambda: main(*map(int, sys.argv[1:])))

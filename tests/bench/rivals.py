"""Each computer rival's mean score, in seeded solo games through the real rules.

python -m tests.bench.rivals [GAMES]
"""

import sys
from statistics import fmean, stdev

from games.yahtzee.rivals import Level
from games.yahtzee.solver import Solver, build_table
from tests.games.yahtzee.play import play


def main(games=2000):
    solver = Solver(build_table())
    print(f"{games} games each")
    for level in Level:
        cards = [play([level], f"bench {game}", solver).cards[0] for game in range(games)]
        scores = [card.total for card in cards]
        spread = stdev(scores)
        bonus = fmean(card.upper_bonus > 0 for card in cards)
        print(
            f"{level:8} mean {fmean(scores):.1f}, standard error {spread / games**0.5:.1f}, "
            f"SD {spread:.0f}, upper bonus in {bonus:.0%}",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

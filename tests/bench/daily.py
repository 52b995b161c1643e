"""How often each level of play wins the daily challenge, which shows how much skill counts.

python -m tests.bench.daily [DEALS]
"""

import sys
from statistics import fmean

from games.turns import Ending
from games.yahtzee.rivals import Level
from tests.games.yahtzee.play import shared_solver
from tests.games.yahtzee.test_daily import RULES, ending

if __name__ == "__main__":
    deals = range(int(sys.argv[1]) if sys.argv[1:] else 500)
    easy, perfect = zip(
        *(
            [
                RULES.outcome(ending(str(deal), level, shared_solver()), 0)
                for level in (Level.EASY, Level.PERFECT)
            ]
            for deal in deals
        ),
        strict=True,
    )
    for level, ends in (("easy", easy), ("perfect", perfect)):
        wins = fmean(end.ending is Ending.WON for end in ends)
        print(f"{level}: scores {fmean(end.score for end in ends):.1f}, wins {wins:.0%}")
    ahead = fmean(good.score > poor.score for good, poor in zip(perfect, easy, strict=True))
    print(f"perfect is ahead of easy on {ahead:.0%} of {len(deals)} deals")

"""What basic strategy wins or loses at Blackjack, played through the real rules."""

import sys
from statistics import fmean, stdev

from games.blackjack.game import HANDS, Blackjack, Play
from games.blackjack.hands import Hand
from games.luck import Luck

# The dealer's upcards, with an ace as 11, against which a pair is split or a total doubled.
SPLIT = {2: (2, 7), 3: (2, 7), 4: (5, 6), 6: (2, 6), 7: (2, 7), 8: (2, 11), 9: (2, 9), 11: (2, 11)}
DOUBLE_SOFT = {13: (5, 6), 14: (5, 6), 15: (4, 6), 16: (4, 6), 17: (3, 6), 18: (3, 6)}
DOUBLE_HARD = {9: (3, 6), 10: (2, 9), 11: (2, 10)}


def basic_strategy(view):
    hand, up = view.hands[view.active], Hand((view.upcard,)).total

    def calls_for(chart, key):
        return key in chart and chart[key][0] <= up <= chart[key][1]

    pair = Hand(hand.cards[:1]).total
    if Play.SPLIT in view.plays and calls_for(SPLIT, pair) and (pair, up) != (9, 7):
        return Play.SPLIT
    doubles = DOUBLE_SOFT if hand.is_soft else DOUBLE_HARD
    if Play.DOUBLE in view.plays and calls_for(doubles, hand.total):
        return Play.DOUBLE
    hard_enough = 17 if up >= 7 else 12 if up >= 4 else 13
    enough = (19 if up >= 9 else 18) if hand.is_soft else hard_enough
    return Play.STAND if hand.total >= enough else Play.HIT


def scores(games):
    rules = Blackjack()
    for seed in range(games):
        state = rules.set_up(1, Luck(str(seed)))
        while rules.turn(state) is not None:
            state = rules.apply(state, basic_strategy(rules.view(state)))
        yield rules.outcome(state, 0).score


if __name__ == "__main__":
    nets = list(scores(int(sys.argv[1]) if sys.argv[1:] else 50_000))
    edge, error = -fmean(nets) / HANDS, stdev(nets) / len(nets) ** 0.5 / HANDS
    print(f"{len(nets) * HANDS:,} hands: house edge {edge:.2%}, standard error {error:.2%}")
    print(f"Games that end above 0: {fmean(net > 0 for net in nets):.1%}")
    print(f"Mean of the positive scores: {fmean(net for net in nets if net > 0):.2f}")

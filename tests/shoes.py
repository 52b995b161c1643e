"""Stacked Blackjack shoes. A deal goes player, dealer's upcard, player, hole card."""

from itertools import cycle

from games.blackjack.game import Blackjack, Play
from games.cards import DECK, Card, Suit

RANKS = {card.index: card.rank for card in DECK}
# Hands that are won, tied or lost by standing, and those that settle by themselves.
WIN, TIE, LOSS = "K 10 Q 9 ", "K 10 9 9 ", "K 10 8 9 "
NATURAL, DEALER_NATURAL, BOTH_NATURAL = "A 9 K 7 ", "9 A 7 K ", "A A K Q "
# 19 cards without reaching 21 on the way, against a dealer who has 17.
LONGEST = "A 10 A 7 " + "A " * 8 + "2 " + "A " * 8


class Stacked:
    """Stands in for `Luck`: these ranks come first, then nothing but ties."""

    def __init__(self, ranks):
        pairs = zip(f"{ranks} {TIE * 10}".split(), cycle(Suit))
        self.cards = tuple(Card(RANKS[rank], suit) for rank, suit in pairs)

    def shuffle(self, _cards):
        return self.cards, self


def played(ranks, plays=""):
    rules = Blackjack()
    state = rules.set_up(1, Stacked(ranks))
    for play in plays.split():
        state = rules.apply(state, Play(play))
    return state


def seen(ranks, plays=""):
    return Blackjack().view(played(ranks, plays))


def stack(host, ranks):
    """For every game that starts from now on."""
    host.tables.luck = lambda: Stacked(ranks)

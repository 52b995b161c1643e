"""Blackjack: one player against the dealer, for ten hands from a fresh six-deck shoe.

A hand counts +1, 0 or -1, a natural +1.5, and a doubled hand twice; the score is the sum. The
dealer checks for a natural first, and stands on every 17. The player may double on any two cards,
also after a split, and split two cards of equal value once. Split aces get one card each, and 21
after a split is no natural. Whatever needs no decision plays itself: a natural, a 21, the dealer's
cards and the next deal.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from string import ascii_letters

from games.blackjack.hands import BEST, Hand, Showdown, value
from games.cards import ACE, DECK, Card
from games.luck import Luck
from games.turns import Ending, Outcome, Refusal

HANDS = 10
DECKS = 6
DEALER_STANDS = 17

# The shoe is saved with every move, so each card in it is one letter.
_CARDS = dict(zip(ascii_letters, DECK, strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}


class Play(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"


@dataclass(frozen=True, slots=True)
class BlackjackState:
    shoe: str  # The cards still to come, from the top.
    dealer: tuple[Card, ...] = ()  # The card that shows, then the hole card.
    hands: tuple[Hand, ...] = ()  # Empty once the game is over.
    active: int = 0
    nets: tuple[float, ...] = ()  # Of each hand so far.
    settled: tuple[Showdown, ...] = ()  # The last hand played, and the naturals that followed it.
    just_settled: bool = False
    left: bool = False

    @property
    def ending(self) -> Ending | None:
        if len(self.nets) < HANDS:
            return Ending.LEFT if self.left else None
        net = sum(self.nets)
        return Ending.WON if net > 0 else Ending.LOST if net < 0 else Ending.FINISHED


@dataclass(frozen=True, slots=True)
class BlackjackView:
    upcard: Card | None
    hands: tuple[Hand, ...]
    active: int
    plays: tuple[Play, ...]
    nets: tuple[float, ...]
    settled: tuple[Showdown, ...]
    just_settled: bool
    ending: Ending | None

    @property
    def number(self) -> int:
        return min(len(self.nets) + 1, HANDS)

    @property
    def net(self) -> float:
        return sum(self.nets)


class Blackjack:
    name = "blackjack"
    state_type = BlackjackState
    max_seats = 1

    def set_up(self, seats: int, luck: Luck) -> BlackjackState:
        assert seats == 1
        shoe, _ = luck.shuffle(DECK * DECKS)
        return _deal(BlackjackState("".join(_LETTERS[card] for card in shoe)))

    def turn(self, state: BlackjackState) -> int | None:
        return None if state.ending else 0

    def legal_moves(self, state: BlackjackState) -> tuple[Play, ...]:
        return tuple(play for play in Play if not _objection(state, play))

    def apply(self, state: BlackjackState, move: Play) -> BlackjackState:
        if reason := _objection(state, move):
            raise Refusal(reason)
        state = _play(replace(state, just_settled=False), move)
        while state.active < len(state.hands):
            if state.hands[state.active].total < BEST:
                return state
            state = replace(state, active=state.active + 1)
        return _deal(_settle(_play_dealer(state)))

    def advances(self, _move: Play, /) -> bool:
        return True

    def view(self, state: BlackjackState) -> BlackjackView:
        return BlackjackView(
            upcard=state.dealer[0] if state.dealer else None,
            hands=state.hands,
            active=state.active,
            plays=self.legal_moves(state),
            nets=state.nets,
            settled=state.settled,
            just_settled=state.just_settled,
            ending=state.ending,
        )

    def outcome(self, state: BlackjackState, _seat: int, /) -> Outcome | None:
        return Outcome(state.ending, sum(state.nets)) if state.ending else None

    def timeout_move(self, _state: BlackjackState, /) -> Play:
        return Play.STAND

    def leave(self, state: BlackjackState, _seat: int, /) -> BlackjackState:
        return BlackjackState("", nets=state.nets, left=True)


def _objection(state: BlackjackState, play: Play) -> str | None:
    """Why this play can't be made, as a key of the message catalogue."""
    if state.ending:
        return "table.over"
    first, second, *more = state.hands[state.active].cards
    match play:
        case Play.DOUBLE if more:
            return "blackjack.refused.double"
        case Play.SPLIT if len(state.hands) > 1:
            return "blackjack.refused.split_again"
        case Play.SPLIT if more or value(first) != value(second):
            return "blackjack.refused.split"
    return None


def _play(state: BlackjackState, play: Play) -> BlackjackState:
    at, cards = state.active, state.hands[state.active].cards
    match play:
        case Play.STAND:
            return replace(state, active=at + 1)
        case Play.SPLIT:
            drawn, state = _draw(state, 2)
            hands = tuple(map(Hand, zip(cards, drawn, strict=True)))
            return replace(state, hands=hands, active=len(hands) if cards[0].rank == ACE else 0)
        case Play.HIT | Play.DOUBLE:
            drawn, state = _draw(state, 1)
            hand = Hand((*cards, *drawn), doubled=play is Play.DOUBLE)
            hands = (*state.hands[:at], hand, *state.hands[at + 1 :])
            return replace(state, hands=hands, active=at + hand.doubled)


def _play_dealer(state: BlackjackState) -> BlackjackState:
    if all(hand.is_bust for hand in state.hands):
        return state
    while Hand(state.dealer).total < DEALER_STANDS:
        drawn, state = _draw(state, 1)
        state = replace(state, dealer=(*state.dealer, *drawn))
    return state


def _deal(state: BlackjackState) -> BlackjackState:
    """Deal until a hand needs a decision, or all ten are played."""
    while not state.ending:
        cards, state = _draw(state, 4)
        state = replace(state, hands=(Hand(cards[::2]),), dealer=cards[1::2])
        if not _showdown(state).has_natural:
            return state
        state = _settle(state)
    return replace(state, shoe="")


def _settle(state: BlackjackState) -> BlackjackState:
    showdown = _showdown(state)
    settled = (*state.settled, showdown) if state.just_settled else (showdown,)
    nets = (*state.nets, showdown.net)
    return BlackjackState(state.shoe, nets=nets, settled=settled, just_settled=True)


def _showdown(state: BlackjackState) -> Showdown:
    return Showdown(len(state.nets) + 1, state.hands, Hand(state.dealer))


def _draw(state: BlackjackState, count: int) -> tuple[tuple[Card, ...], BlackjackState]:
    # The shoe can't run out: it counts 2,040, and one hand with a split uses at most 86 of that.
    cards = tuple(_CARDS[letter] for letter in state.shoe[:count])
    return cards, replace(state, shoe=state.shoe[count:])

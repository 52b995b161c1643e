from collections import Counter
from dataclasses import replace

import pytest

from games.blackjack.game import Blackjack, Play, _draw
from games.cards import DECK
from games.luck import Luck
from games.turns import Ending, Outcome, Refusal
from tests.shoes import BOTH_NATURAL, DEALER_NATURAL, LOSS, NATURAL, WIN, played, seen

RULES = Blackjack()


def ranks(hand):
    return " ".join(card.index for card in hand.cards)


@pytest.mark.parametrize(
    ("shoe", "plays", "net", "hands", "dealer"),
    [
        pytest.param("K 10 Q 9", "stand", 1, "K Q", "10 9", id="higher wins"),
        pytest.param("J 10 9 9", "stand", 0, "J 9", "10 9", id="equal ties"),
        pytest.param("K 10 8 9", "stand", -1, "K 8", "10 9", id="lower loses"),
        pytest.param("K 10 6 6 6", "hit", -1, "K 6 6", "10 6", id="a bust loses at once"),
        pytest.param("K 10 2 6 6", "stand", 1, "K 2", "10 6 6", id="dealer draws to 16"),
        pytest.param("K 10 8 7", "stand", 1, "K 8", "10 7", id="dealer stands on hard 17"),
        pytest.param("K 6 8 A", "stand", 1, "K 8", "6 A", id="dealer stands on soft 17"),
        pytest.param("K 5 8 A K 3", "stand", -1, "K 8", "5 A K 3", id="dealer's ace drops"),
        pytest.param("A 10 6 7 9 2", "hit hit stand", 1, "A 6 9 2", "10 7", id="an ace drops"),
        pytest.param("7 10 7 9 7", "hit", 1, "7 7 7", "10 9", id="21 stands by itself"),
        pytest.param("7 10 7 6 7 5", "hit", 0, "7 7 7", "10 6 5", id="21 can be tied"),
        pytest.param("A 6 K 5", "", 1.5, "A K", "6 5", id="a natural"),
        pytest.param("6 A 5 K", "", -1, "6 5", "A K", id="dealer checks under an ace"),
        pytest.param("8 K 8 A", "", -1, "8 8", "K A", id="dealer checks under a ten"),
        pytest.param("A A K Q", "", 0, "A K", "A Q", id="two naturals tie"),
        pytest.param("6 10 5 9 9", "double", 2, "6 5 9", "10 9", id="a double wins twice"),
        pytest.param("2 10 3 9 2", "double", -2, "2 3 2", "10 9", id="a double gets one card"),
        pytest.param("K 10 Q 9 5", "double", -2, "K Q 5", "10 9", id="any two cards double"),
        pytest.param("6 10 5 9 8", "double", 0, "6 5 8", "10 9", id="a double ties"),
        pytest.param("9 10 9 8 K 8", "split stand stand", 0, "9 K, 9 8", "10 8", id="a split"),
        pytest.param("K 10 J 9 A A", "split", 2, "K A, J A", "10 9", id="split 21 is no natural"),
        pytest.param("A 10 A 9 K 2", "split", 0, "A K, A 2", "10 9", id="split aces get one card"),
        pytest.param("A 10 A 6 K A 5", "split", -1, "A K, A A", "10 6 5", id="split 21 ties 21"),
        pytest.param(
            *("8 10 8 9 3 2 K K", "split double double", 4, "8 3 K, 8 2 K", "10 9"),
            id="doubles after a split",
        ),
        pytest.param(
            *("8 10 8 6 K 9 K K", "split hit stand", 0, "8 K K, 8 9", "10 6 K"),
            id="a bust loses though the dealer busts",
        ),
        pytest.param(
            *("8 10 8 6 K 9 K K", "split hit hit", -2, "8 K K, 8 9 K", "10 6"),
            id="dealer draws nothing against two busts",
        ),
    ],
)
def test_a_hand(shoe, plays, net, hands, dealer):
    view = seen(shoe, plays)
    (showdown,) = view.settled
    assert (view.nets, view.number) == ((net,), 2)
    assert (", ".join(map(ranks, showdown.hands)), ranks(showdown.dealer)) == (hands, dealer)
    assert ranks(view.hands[0]) == "K 9"  # The next deal starts with the very next card.


@pytest.mark.parametrize(
    ("shoe", "plays", "legal"),
    [
        ("9 7 8 K", "", "hit stand double"),
        ("8 7 8 K", "", "hit stand double split"),
        ("10 7 Q K", "", "hit stand double split"),
        ("2 7 2 K 2", "hit", "hit stand"),
        ("8 7 8 K 8 8", "split", "hit stand double"),
        ("8 7 8 K 8 8", "split stand", "hit stand double"),
    ],
)
def test_only_legal_plays_are_taken(shoe, plays, legal):
    state = played(shoe, plays)
    assert list(RULES.legal_moves(state)) == legal.split()
    for play in set(Play).difference(legal.split()):
        with pytest.raises(Refusal, match=f"blackjack.refused.{play}"):
            RULES.apply(state, play)


def test_naturals_in_a_row_settle_by_themselves():
    view = seen(WIN + NATURAL + DEALER_NATURAL + BOTH_NATURAL, "stand")
    assert view.nets == (1, 1.5, -1, 0)
    assert [showdown.number for showdown in view.settled] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("shoe", "stands", "outcome"),
    [
        (NATURAL + LOSS, 9, Outcome(Ending.WON, 0.5)),
        (WIN + LOSS, 10, Outcome(Ending.FINISHED, 0)),
        (LOSS * 9 + NATURAL, 9, Outcome(Ending.LOST, -7.5)),
    ],
)
def test_the_game_ends_after_ten_hands(shoe, stands, outcome):
    before = played(shoe, "stand " * (stands - 1))
    assert RULES.outcome(before, 0) is None
    assert RULES.outcome(RULES.apply(before, Play.STAND), 0) == outcome


def test_each_game_has_six_whole_decks_in_an_order_of_its_own():
    state = RULES.set_up(1, Luck("one"))
    hands = [*state.hands, *(hand for s in state.settled for hand in (*s.hands, s.dealer))]
    dealt = [*state.dealer, *(card for hand in hands for card in hand.cards)]
    assert Counter([*dealt, *_draw(state, 1000)[0]]) == Counter(DECK * 6)
    assert state.shoe != RULES.set_up(1, Luck("two")).shoe


@pytest.mark.parametrize("plays", ["", "hit", "split", "split stand"])
def test_the_view_tells_nothing_of_the_hole_card_or_the_shoe(plays):
    state = played("4 7 4 K 2 3", plays)
    other = replace(state, shoe=state.shoe[::-1], dealer=(state.dealer[0], DECK[0]))
    assert RULES.view(state) == RULES.view(other)
    assert RULES.view(RULES.leave(state, 0)) == RULES.view(RULES.leave(other, 0))

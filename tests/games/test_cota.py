from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest

from games.cards import DECK, Card, Suit
from games.cota import Answer, Cota, CotaState, right_answer
from games.luck import Luck
from games.turns import Ending, Refusal

RULES = Cota()


def cards(text):
    suits = {suit[0].upper(): suit for suit in Suit}
    return tuple(Card("23456789TJQKA".index(rank) + 2, suits[suit]) for rank, suit in text.split())


def play(deck, answers):
    state = CotaState(cards(deck))
    for answer in answers.split():
        state = RULES.apply(state, Answer(answer))
    return RULES.view(state)


def test_four_right_answers_win_and_ace_is_high():
    view = play("KH AS 2D 9C 3C", "red over outside clubs")
    assert (view.ending, view.tries, view.cards_left) == (Ending.WON, 1, 1)


@pytest.mark.parametrize(
    ("deck", "answers"),
    [
        ("7H 7S 2C", "red over"),
        ("7H 7S 2C", "red under"),
        ("3H 9S 9D 2C", "red over inside"),
        ("3H 9S 3D 2C", "red over outside"),
    ],
)
def test_an_equal_rank_is_wrong(deck, answers):
    view = play(deck, answers)
    assert view.last.is_tie
    assert (view.tries, view.row, view.cards_left) == (2, (), 1)


def test_a_win_on_the_last_card_counts():
    view = play("2S 3H 9S 5D 4H", "red red over inside hearts")
    assert (view.ending, view.tries, view.cards_left) == (Ending.WON, 2, 0)


@pytest.mark.parametrize("answer", ["over", "under"])
def test_running_out_loses_and_starts_no_new_try(answer):
    view = play("3H 9S", f"red {answer}")
    assert (view.ending, view.tries, view.question) == (Ending.LOST, 1, None)


def test_an_answer_to_another_question_is_refused():
    with pytest.raises(Refusal):
        play("3H 9S", "over")


def test_the_view_shows_no_card_that_is_still_face_down():
    assert play("3H 9S 2C 4D", "red") == play("3H KD AC 5D", "red")


def test_random_answers_win_the_first_try_exactly_11_in_425():
    # The colour is right 1 time in 2, and the suit 1 in 4, whatever was drawn.
    decided = Counter(
        right_answer((a,), b) is not None and right_answer((a, b), c) is not None
        for a, b, c in permutations(DECK, 3)
    )
    assert Fraction(decided[True], decided.total()) / (2 * 2 * 2 * 4) == Fraction(11, 425)


def wins_of(games, choose):
    """The tries that each won game took."""
    tries = []
    for seed in range(games):
        state = RULES.set_up(1, Luck(str(seed)))
        while RULES.turn(state) is not None:
            state = RULES.apply(state, choose(state))
        if (outcome := RULES.outcome(state, 0)).ending is Ending.WON:
            tries.append(outcome.score)
    return tries


def assert_matches(tries, games, win_rate, mean_tries):
    """Within three standard errors."""
    assert abs(len(tries) / games - win_rate) < 3 * sqrt(win_rate * (1 - win_rate) / games)
    assert abs(mean(tries) - mean_tries) < 3 * stdev(tries) / sqrt(len(tries))


def test_random_answers_win_as_often_as_the_reference():
    random, games = Random(0), 8000
    tries = wins_of(games, lambda state: random.choice(RULES.legal_moves(state)))
    assert_matches(tries, games, 0.5174, 12.81)


def test_counting_cards_wins_as_often_as_the_reference():
    def likeliest(state):
        odds = RULES.view(state).odds
        return max(odds, key=odds.get)

    assert_matches(wins_of(1500, likeliest), 1500, 0.9311, 10.14)

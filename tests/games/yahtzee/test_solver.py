import random

import numpy as np
import pytest

from games.luck import Luck
from games.yahtzee.game import Keep, Score, Yahtzee
from games.yahtzee.scorecard import Box, Scorecard
from games.yahtzee.solver.keeps import ROLLS, mean_roll
from tests.cases import read_cases
from tests.games.yahtzee.play import card_of, shared_solver

CASES = read_cases("yahtzee-positions")


def move_of(case):
    return Keep(tuple(case["keep"])) if "keep" in case else Score(Box(case["score"]))


def test_an_empty_card_is_worth_the_known_value():
    assert shared_solver().expected(Scorecard()) == pytest.approx(254.5877287, abs=5e-8)


@pytest.mark.parametrize("case", CASES["positions"], ids=lambda case: case["note"])
def test_yahtzee_cases_of_positions(case):
    solver = shared_solver()
    card = card_of(case["open_boxes"], case["upper_subtotal"], case["yahtzee_box"])
    position = (card, tuple(case["dice"]), case["rolls_left"])

    def final(remaining):
        return pytest.approx(card.total + remaining, abs=1e-6)

    advice = solver.advise(*position)
    assert advice.move in [move_of(move) for move in case["best_moves"]]
    assert advice.expected == final(case["expected_remaining"])
    assert solver.expected(card) == final(case["turn_start_value"])
    if second := case.get("runner_up"):
        worth = solver.moves(*position)[move_of(second["move"])]
        assert worth == final(second["expected_remaining"])


def test_chance_alone_is_worth_five_dice_of_fourteen_thirds():
    assert shared_solver().expected(card_of([Box.CHANCE])) == pytest.approx(5 * 14 / 3)


def test_a_full_card_is_worth_its_total():
    assert shared_solver().expected(card_of([], 70, 50)) == 70 + 35 + 50


@pytest.mark.parametrize(
    "card",
    [
        card_of([Box.TWOS, Box.SIXES, Box.LARGE_STRAIGHT], 45, 50),
        card_of([Box.ONES, Box.FOURS], 55, 0),
        card_of([Box.THREES, Box.YAHTZEE, Box.FULL_HOUSE], 20),
    ],
)
def test_the_table_agrees_with_the_scorecards_own_rules(card):
    solver = shared_solver()
    best = np.array([[solver.advise(card, roll, 2).expected] for roll in ROLLS])
    assert mean_roll(best)[0] == pytest.approx(solver.expected(card), abs=1e-9)


def test_the_moves_weighed_are_the_legal_ones():
    game, choices = Yahtzee(), random.Random(1)
    state = game.set_up(1, Luck("legal"))
    while game.turn(state) is not None:
        view = game.view(state)
        legal = [
            move
            for move in game.legal_moves(state)
            if isinstance(move, Score) or (isinstance(move, Keep) and len(move.faces) < 5)
        ]
        assert set(shared_solver().moves(view.cards[0], view.dice, view.rolls_left)) == set(legal)
        state = game.apply(state, choices.choice(legal))

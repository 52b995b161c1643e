import random
from dataclasses import replace

import pytest

from games.luck import Luck
from games.yahtzee.coach import Mistake, review
from games.yahtzee.game import Keep, Score, Yahtzee
from games.yahtzee.rivals import Level
from games.yahtzee.scorecard import Box, Scorecard
from tests.games.yahtzee.play import play, shared_solver

GAME = Yahtzee()


def opening(dice, *moves):
    state = GAME.set_up(1, Luck("opening"))
    state = replace(state, board=replace(state.board, dice=dice))
    for move in moves:
        state = GAME.apply(state, move)
    return review(GAME.view(state), 0, shared_solver())


@pytest.mark.parametrize("seed", range(8))
def test_par_luck_and_skill_add_up_to_the_score_whatever_is_played(seed):
    state, choices = GAME.set_up(2, Luck(str(seed))), random.Random(seed)
    while GAME.turn(state) is not None:
        state = GAME.apply(state, choices.choice(GAME.legal_moves(state)))
    view = GAME.view(state)
    for seat, card in enumerate(view.cards):
        result = review(view, seat, shared_solver())
        assert result.score == card.total
        assert result.par == pytest.approx(254.5877287)
        assert result.par + result.luck + result.skill == pytest.approx(card.total)
        assert sum(result.rounded) == pytest.approx(card.total)
        first, second, third = (mistake.cost for mistake in result.mistakes)
        assert -result.skill > first + second + third
        assert first >= second >= third > 0


def test_only_the_perfect_player_at_a_table_is_flawless():
    view = play([Level.EASY, Level.PERFECT], "table", shared_solver())
    easy, perfect = (review(view, seat, shared_solver()) for seat in range(2))
    assert (perfect.flawless, perfect.skill, perfect.mistakes) == (True, 0, ())
    assert not easy.flawless


@pytest.mark.parametrize("first", [[], [Keep(None)]], ids=["at once", "after keeping all"])
def test_scoring_early_is_judged_with_the_rolls_that_were_left(first):
    dice = (6, 1, 6, 1, 6)
    result = opening(dice, *first, Score(Box.FULL_HOUSE))
    cost = pytest.approx(-result.skill)
    made, better = Score(Box.FULL_HOUSE), Keep((6, 6, 6))
    assert result.mistakes == (Mistake(1, dice, 2, made, better, cost, Scorecard()),)
    assert result.luck == pytest.approx(265.11336059 - 254.58772873)


def test_a_worse_keep_costs_the_gap_to_the_best():
    result = opening((1, 1, 6, 6, 6), Keep((6, 6, 6, 1)), Score(Box.SIXES))
    (mistake,) = (each for each in result.mistakes if each.rolls_left == 2)
    assert mistake.move == Keep((1, 6, 6, 6))
    assert mistake.cost == pytest.approx(265.11336059 - 261.27530872)

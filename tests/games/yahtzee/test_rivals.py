from statistics import fmean

import pytest

from games.yahtzee.game import Keep, Score, YahtzeeView
from games.yahtzee.rivals import Level, rival_move
from games.yahtzee.scorecard import BOXES, Box, Scorecard
from tests.games.yahtzee.play import play, shared_solver

PERFECT_MEAN, PERFECT_SD = 254.5877287, 59.61


def mean_score(level, games, solver=None):
    return fmean(play([level], f"game {game}", solver).cards[0].total for game in range(games))


def test_the_perfect_rival_averages_what_the_solver_says():
    games = 150
    error = mean_score(Level.PERFECT, games, shared_solver()) - PERFECT_MEAN
    assert abs(error) < 3 * PERFECT_SD / games**0.5


def test_the_lower_levels_need_no_table_and_are_well_apart():
    assert 150 < mean_score(Level.EASY, 60) < 195
    assert 210 < mean_score(Level.NORMAL, 60) < 250


def test_perfect_plays_as_normal_until_the_table_is_ready():
    assert play([Level.PERFECT], "waiting") == play([Level.NORMAL], "waiting")


def test_a_rival_plays_its_own_card():
    only_ones = Scorecard((None, *[0] * 12))
    view = YahtzeeView((Scorecard(), only_ones), 1, (6, 1, 6, 1, 6))
    for level in (Level.NORMAL, Level.PERFECT):
        assert rival_move(level, view, shared_solver()) == Keep((1, 1))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("filled", "box"),
    [
        ([], Box.YAHTZEE),
        ([Box.YAHTZEE], Box.FOURS),
        (set(BOXES) - {Box.ONES, Box.LARGE_STRAIGHT}, Box.LARGE_STRAIGHT),
        (set(BOXES) - {Box.ONES}, Box.ONES),
    ],
)
def test_five_alike_goes_where_the_joker_allows(level, filled, box):
    scores = dict.fromkeys(filled, 0) | ({Box.YAHTZEE: 50} if filled else {})
    view = YahtzeeView((Scorecard(tuple(map(scores.get, BOXES))),), 0, (4,) * 5)
    assert rival_move(level, view, shared_solver()) == Score(box)

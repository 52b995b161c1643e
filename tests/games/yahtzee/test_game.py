from dataclasses import replace

import pytest

from games.luck import Luck
from games.turns import Ending, Refusal
from games.yahtzee.game import Hold, Keep, Roll, Score, Yahtzee, YahtzeeState, YahtzeeView
from games.yahtzee.scorecard import BOXES, Box, Scorecard
from tests.cases import read_cases
from tests.games.yahtzee.play import card_of

RULES = Yahtzee()
SCORING = read_cases("yahtzee-scoring")


def with_dice(state, dice):
    return replace(state, board=replace(state.board, dice=tuple(map(int, dice))))


@pytest.mark.parametrize("case", SCORING["cases"], ids=lambda case: case["note"])
def test_yahtzee_cases_score_as_listed(case):
    card = card_of(case["open_boxes"], case["upper_subtotal"], case["yahtzee_box"])
    state = YahtzeeState(YahtzeeView((card,), 0, tuple(case["dice"])), Luck("x"))
    assert state.board.offers == case["legal_scores"]
    for box in BOXES:
        if box not in case["legal_scores"]:
            with pytest.raises(Refusal):
                RULES.apply(state, Score(box))
            continue
        (after,) = RULES.apply(state, Score(box)).board.cards
        upper_bonus = 35 if case["upper_bonus_triggered"].get(box) else 0
        gain = case["legal_scores"][box] + case["yahtzee_bonus"] + upper_bonus
        assert (after[box], after.total - card.total) == (case["legal_scores"][box], gain)


@pytest.mark.parametrize("game", SCORING["full_games"], ids=lambda game: str(game["total"]))
def test_yahtzee_cases_whole_games(game):
    state = RULES.set_up(1, Luck("x"))
    for turn in game["turns"]:
        dice, box = turn.split()
        state = RULES.apply(with_dice(state, dice), Score(Box(box)))
    assert RULES.outcome(state, 0).score == game["total"]


def test_exactly_63_earns_the_upper_bonus_once():
    card = Scorecard((3, 6, 9, 12, 15, None, *[None] * 7)).fill(Box.SIXES, (6, 6, 6, 1, 2))
    assert card.total == 63 + 35
    assert card.fill(Box.CHANCE, (1, 1, 1, 1, 2)).total == 63 + 35 + 6


def test_keeping_rolls_only_the_others_and_there_are_two_rerolls():
    state = RULES.apply(with_dice(RULES.set_up(1, Luck("x")), "61636"), Keep((3, 6, 6)))
    board = state.board
    assert (board.dice[0], board.dice[2], board.dice[3]) == (6, 6, 3)
    assert (board.held, state.luck.counter) == ((True, False, True, True, False), 7)
    state = RULES.apply(RULES.apply(state, Hold((0,), False)), Roll())
    assert (state.luck.counter, state.board.held) == (10, (True,) * 5)
    with pytest.raises(Refusal):
        RULES.apply(state, Keep(()))


def test_keeping_all_goes_to_scoring():
    before = RULES.set_up(1, Luck("x"))
    board = RULES.apply(before, Keep(None)).board
    assert (board.dice, board.rolls_left, board.held) == (before.board.dice, 0, (True,) * 5)


def test_tied_players_share_the_win_and_a_leaver_has_none():
    state = RULES.leave(RULES.set_up(3, Luck("x")), 1)
    while RULES.turn(state) is not None:
        state = with_dice(state, "12345")
        state = RULES.apply(state, RULES.timeout_move(state))
    endings = [RULES.outcome(state, seat).ending for seat in range(3)]
    assert endings == [Ending.WON, Ending.LEFT, Ending.WON]

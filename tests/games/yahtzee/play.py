"""Yahtzee positions, and whole games played by the computer through the real rules."""

from functools import cache

from games.luck import Luck
from games.yahtzee.game import Yahtzee
from games.yahtzee.rivals import rival_move
from games.yahtzee.scorecard import BOXES, UPPER, Box, Scorecard
from games.yahtzee.solver import Solver, build_table


@cache
def shared_solver():
    return Solver(build_table())


def card_of(open_boxes, upper_subtotal=0, yahtzee_box=0):
    scores = {box: None if box in open_boxes else 0 for box in BOXES}
    if upper_subtotal:
        scores[next(box for box in UPPER if box not in open_boxes)] = upper_subtotal
    if Box.YAHTZEE not in open_boxes:
        scores[Box.YAHTZEE] = yahtzee_box
    return Scorecard(tuple(scores.values()))


def play(levels, seed, solver=None):
    """The final view of a game with one rival in each seat."""
    game = Yahtzee()
    state = game.set_up(len(levels), Luck(seed))
    while (seat := game.turn(state)) is not None:
        state = game.apply(state, rival_move(levels[seat], game.view(state), solver))
    return game.view(state)

"""Whole games of Yahtzee, played by the computer through the real rules."""

from functools import cache

from games.luck import Luck
from games.yahtzee.game import Yahtzee
from games.yahtzee.rivals import rival_move
from games.yahtzee.solver import Solver, build_table


@cache
def shared_solver():
    return Solver(build_table())


def play(levels, seed, solver=None):
    """The final view of a game with one rival in each seat."""
    game = Yahtzee()
    state = game.set_up(len(levels), Luck(seed))
    while (seat := game.turn(state)) is not None:
        state = game.apply(state, rival_move(levels[seat], game.view(state), solver))
    return game.view(state)

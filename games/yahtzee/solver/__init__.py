"""Perfect solitaire Yahtzee: the play with the highest mean score, under the Forced Joker."""

from games.yahtzee.solver.advice import Solver
from games.yahtzee.solver.table import SHAPE, build_table

__all__ = ["SHAPE", "Solver", "build_table"]

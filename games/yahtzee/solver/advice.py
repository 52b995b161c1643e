"""The worth of every move in one position, from the table."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from games.yahtzee.game import DICE, Keep, Score
from games.yahtzee.scorecard import Dice, Scorecard
from games.yahtzee.solver.boxes import Cards, place, score_values
from games.yahtzee.solver.keeps import ROW, allow_reroll, keep_values

TIE = 1e-9  # Moves this close differ only by rounding.


@dataclass(frozen=True, slots=True)
class Advice:
    move: Keep | Score
    expected: float  # The mean final score, with perfect play from here on.

    @classmethod
    def among(cls, moves: dict[Keep | Score, float]) -> "Advice":
        """The best move, or the first of those that tie."""
        best = max(moves.values())
        return cls(next(move for move, worth in moves.items() if worth > best - TIE), best)


class Solver:
    def __init__(self, table: NDArray[np.float64]) -> None:
        self._table = table

    def expected(self, card: Scorecard) -> float:
        """The mean final score of a card between turns."""
        return card.total + float(self._table[place(card)])

    def advise(self, card: Scorecard, dice: Dice, rolls_left: int) -> Advice:
        return Advice.among(self.moves(card, dice, rolls_left))

    def moves(self, card: Scorecard, dice: Dice, rolls_left: int) -> dict[Keep | Score, float]:
        """The mean final score after each legal move: boxes first, then keeps, largest first.

        Keeping all five dice only leads to scoring, so it isn't listed.
        """
        moves: dict[Keep | Score, float] = {
            Score(box): self.expected(card.fill(box, dice)) for box in card.offers(dice)
        }
        if rolls_left:
            rolls = score_values(self._table, Cards(*np.array(place(card))[:, None]))
            for _ in range(rolls_left - 1):
                allow_reroll(rolls)
            sizes = keep_values(rolls)
            total = card.total
            for size in reversed(range(DICE)):
                for faces in combinations(sorted(dice), size):
                    moves[Keep(faces)] = total + sizes[size].item(ROW[faces])
        return moves

"""The worth of every move in one position, from the table."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games.yahtzee.game import Keep, Score
from games.yahtzee.scorecard import Dice, Scorecard, keeps
from games.yahtzee.solver.boxes import Cards, place, score_values
from games.yahtzee.solver.keeps import ROW, Values, allow_reroll, keep_values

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
            moves |= keep_moves(dice, keep_values(rolls), card.total)
        return moves


def keep_moves(dice: Dice, sizes: list[Values], base: float = 0) -> dict[Keep | Score, float]:
    """`base` plus the worth of each keep that rolls a die, largest first."""
    _all_five, *others = sorted(keeps(dice), key=len, reverse=True)
    return {Keep(faces): base + sizes[len(faces)].item(ROW[faces]) for faces in others}

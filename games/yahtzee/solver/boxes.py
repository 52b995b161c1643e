"""What each roll is worth in its best box: the points, and the rest of the game after them."""

from dataclasses import dataclass

import numpy as np

from games.yahtzee.game import DICE
from games.yahtzee.scorecard import (
    BOXES,
    LOWER,
    UPPER,
    UPPER_BONUS,
    UPPER_TARGET,
    YAHTZEE_BONUS,
    Box,
    Scorecard,
    points,
)
from games.yahtzee.solver.keeps import FACES, ROLLS, ROW, Indices, Values, layers, raise_to

YAHTZEE_BIT = 1 << BOXES.index(Box.YAHTZEE)


@dataclass(frozen=True, slots=True)
class Cards:
    """Scorecards, cut down to what bears on the turns to come. These index the table."""

    filled: Indices  # A bit for each box, in the order of BOXES.
    fifty: Indices  # 1 if the Yahtzee box holds 50.
    upper: Indices  # The upper subtotal, up to 63.

    def __getitem__(self, part: slice) -> "Cards":
        return Cards(self.filled[part], self.fifty[part], self.upper[part])


def place(card: Scorecard) -> tuple[int, int, int]:
    """Where a card is in the table."""
    filled = sum(1 << bit for bit, score in enumerate(card.boxes) if score is not None)
    return filled, int(bool(card[Box.YAHTZEE])), min(card.upper_subtotal, UPPER_TARGET)


_BITS = 1 << np.arange(len(BOXES))[:, None]
_UPPER_POINTS = np.outer(FACES, range(1, DICE + 1))[:, :, None]  # By face and count.
_UPPER_SOURCES = layers(
    [(face - 1) * DICE + roll.count(face) - 1 for face in set(roll)] for roll in ROLLS
)
_LOWER_POINTS = np.array([[points(box, roll) for roll in ROLLS] for box in LOWER], dtype=float)
_PATTERNS = [
    (BOXES.index(box), np.flatnonzero(paid), paid[paid > 0, None])
    for box, paid in zip(LOWER, _LOWER_POINTS, strict=True)
    if box not in (Box.YAHTZEE, Box.CHANCE)
]
_SUMS = np.array([sum(roll) for roll in ROLLS])
_EVERY_SUM = np.arange(_SUMS.max() + 1.0)[:, None]
_YAHTZEES = np.array([ROW[(face,) * DICE] for face in FACES])
_JOKER_POINTS = np.array(
    [[[points(box, (face,) * DICE, joker=True)] for face in FACES] for box in LOWER], dtype=float
)
_FIFTY = points(Box.YAHTZEE, (1,) * DICE)


def score_values(table: Values, cards: Cards) -> Values:
    """A row for each roll and a column for each card. `table` must hold all fuller cards."""
    flat = table.reshape(-1)
    starts = ((cards.filled | _BITS) * table.shape[1] + cards.fifty) * table.shape[2]
    barred = np.where(cards.filled & _BITS, -np.inf, 0.0)
    after = flat.take(starts + cards.upper) + barred  # By box, with the subtotal unchanged.

    subtotals = np.minimum(cards.upper + _UPPER_POINTS, UPPER_TARGET)
    upper = flat.take(starts[: len(UPPER), None] + subtotals)
    upper += barred[: len(UPPER), None] + _UPPER_POINTS
    upper += (subtotals == UPPER_TARGET) * np.where(cards.upper < UPPER_TARGET, UPPER_BONUS, 0.0)

    # Points in a box never do worse than a zero there, so every roll may be offered every zero.
    zero = after.max(axis=0)
    chance = after[BOXES.index(Box.CHANCE)] + _EVERY_SUM
    best: Values = np.maximum(chance, zero).take(_SUMS, axis=0)
    raise_to(best, upper.reshape(len(UPPER) * DICE, -1), _UPPER_SOURCES)
    for box, rows, paid in _PATTERNS:
        best[rows] = np.maximum(best.take(rows, axis=0), after[box] + paid)

    fifty = _FIFTY + table[cards.filled | YAHTZEE_BIT, 1, cards.upper]
    best[_YAHTZEES] = np.where(
        cards.filled & YAHTZEE_BIT,
        _jokers(upper[:, -1], after, zero) + YAHTZEE_BONUS * cards.fifty,
        np.maximum(best[_YAHTZEES], fifty),
    )
    return best


def _jokers(own: Values, after: Values, zero: Values) -> Values:
    """Five of each face: in its own upper box, else in a lower box, else as a zero."""
    lower = (after[len(UPPER) :, None] + _JOKER_POINTS).max(axis=0)
    return np.where(own > -np.inf, own, np.where(lower > -np.inf, lower, zero))

"""The points still to come from every scorecard, worked back from the full one.

Only three things about a card bear on the turns to come: which boxes are filled, the upper subtotal
up to 63, and whether the Yahtzee box holds 50. Each of the 252 rolls is worth its best box, plus
the entry of the card that results. With a reroll in hand, a roll is worth the best set of dice that
can be kept from it, and a set is worth the mean of the six with one more die.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from games.yahtzee.game import DICE, REROLLS
from games.yahtzee.scorecard import BOXES, UPPER, UPPER_TARGET
from games.yahtzee.solver.boxes import YAHTZEE_BIT, Cards, score_values
from games.yahtzee.solver.keeps import FACES, allow_reroll, mean_roll

SHAPE = (1 << len(BOXES), 2, UPPER_TARGET + 1)  # Indexed by the fields of `Cards`.

# Enough cards to hide the cost of calling numpy, and few enough to stay in the CPU's cache.
_BATCH = 192


def build_table(rest: Callable[[], object] = lambda: None) -> NDArray[np.float64]:
    """Takes a few seconds, and calls `rest` after each millisecond or so of them.

    Entries for cards that can't occur mean nothing.
    """
    table = np.zeros(SHAPE)
    possible, hopeless = _subtotals()
    wanted = possible & ~hopeless
    wanted[:, UPPER_TARGET] = True
    masks = np.arange(SHAPE[0])
    for boxes in reversed(range(len(BOXES))):
        level = masks[np.bitwise_count(masks) == boxes]
        upper_boxes = level % len(wanted)
        cards = _cards(level, wanted[upper_boxes])
        for start in range(0, len(cards.filled), _BATCH):
            batch = cards[start : start + _BATCH]
            rolls = score_values(table, batch)
            for _ in range(REROLLS):
                allow_reroll(rolls)
            table[batch.filled, batch.fifty, batch.upper] = mean_roll(rolls)
            rest()
        # A card that can't reach the bonus has the same future as one that already has it.
        solved = table[level]
        table[level] = np.where(hopeless[upper_boxes, None], solved[:, :, -1:], solved)
    return table


def _cards(masks: NDArray[np.intp], subtotals: NDArray[np.bool_]) -> Cards:
    may_hold_fifty = (masks & YAHTZEE_BIT > 0)[:, None]
    mask, fifty, upper = np.nonzero(np.stack([subtotals, subtotals & may_hold_fifty], axis=1))
    return Cards(masks[mask], fifty, upper)


def _subtotals() -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """For each set of filled upper boxes: the subtotals that occur, and those too low for 63."""
    possible = np.zeros((1 << len(UPPER), UPPER_TARGET + 1), dtype=np.bool_)
    hopeless = possible.copy()
    for mask in range(len(possible)):
        sums, to_come = {0}, 0
        for face in FACES:
            if mask >> (face - 1) & 1:
                sums = {total + face * count for total in sums for count in range(DICE + 1)}
            else:
                to_come += face * DICE
        possible[mask, [min(total, UPPER_TARGET) for total in sums]] = True
        hopeless[mask, : max(0, UPPER_TARGET - to_come)] = True
    return possible, hopeless

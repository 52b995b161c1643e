"""What each set of kept dice is worth, worked out one die at a time.

Arrays have a row for each set of dice and a column for each scorecard, so that every step is a
copy, a sum or a maximum of contiguous rows. There is no matrix product, and so no BLAS threads.
"""

from collections.abc import Iterable
from itertools import combinations_with_replacement, permutations

import numpy as np
from numpy.typing import NDArray

from games.yahtzee.game import DICE
from games.yahtzee.scorecard import Dice

Values = NDArray[np.float64]
Indices = NDArray[np.intp]

FACES = range(1, 7)

# By size. Those with the most different faces come first, which `layers` relies on.
KEEPS = [
    sorted(combinations_with_replacement(FACES, size), key=lambda keep: -len(set(keep)))
    for size in range(DICE + 1)
]
ROLLS = KEEPS[DICE]
ROW = {keep: row for keeps in KEEPS for row, keep in enumerate(keeps)}


def layers(sources: Iterable[list[int]]) -> list[Indices]:
    """Every row's first source, then every second one, and so on. Longer lists must come first."""
    rows = list(sources)
    return [np.array([row[n] for row in rows if len(row) > n]) for n in range(len(rows[0]))]


def _without(keep: Dice, face: int) -> Dice:
    at = keep.index(face)
    return keep[:at] + keep[at + 1 :]


_ONE_MORE = [
    layers([ROW[tuple(sorted((*keep, face)))] for face in FACES] for keep in keeps)
    for keeps in KEEPS[:DICE]
]
_ONE_FEWER = [
    layers([ROW[_without(keep, face)] for face in set(keep)] for keep in keeps) for keeps in KEEPS
]
_CHANCES = np.array([len(set(permutations(roll))) for roll in ROLLS]) / len(FACES) ** DICE


def raise_to(values: Values, options: Values, sources: list[Indices]) -> None:
    """Raise each row of `values`, in place, to the best of its sources among `options`."""
    for layer in sources:
        rows = values[: len(layer)]
        np.maximum(rows, options.take(layer, axis=0), out=rows)


def keep_values(rolls: Values) -> list[Values]:
    """The mean worth of rolling the other dice, for the keeps of each size. The last is `rolls`."""
    sizes = [rolls]
    for first, *others in reversed(_ONE_MORE):
        total = sizes[0].take(first, axis=0)
        for layer in others:
            total += sizes[0].take(layer, axis=0)
        total *= 1 / len(FACES)
        sizes.insert(0, total)
    return sizes


def allow_reroll(rolls: Values) -> None:
    """Raise each roll, in place, to its worth with one more reroll in hand."""
    sizes = keep_values(rolls)
    for size in range(1, DICE + 1):
        raise_to(sizes[size], sizes[size - 1], _ONE_FEWER[size])


def mean_roll(rolls: Values) -> Values:
    mean: Values = np.einsum("r,rc->c", _CHANCES, rolls)
    return mean

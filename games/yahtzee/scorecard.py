"""The thirteen boxes, and what five dice pay in each."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

Dice = tuple[int, ...]

UPPER_TARGET = 63
UPPER_BONUS = 35
YAHTZEE_BONUS = 100


class Box(StrEnum):
    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    THREE_OF_A_KIND = "three_of_a_kind"
    FOUR_OF_A_KIND = "four_of_a_kind"
    FULL_HOUSE = "full_house"
    SMALL_STRAIGHT = "small_straight"
    LARGE_STRAIGHT = "large_straight"
    YAHTZEE = "yahtzee"
    CHANCE = "chance"


BOXES = tuple(Box)
UPPER = BOXES[:6]
LOWER = BOXES[6:]
_FIXED = {Box.FULL_HOUSE: 25, Box.SMALL_STRAIGHT: 30, Box.LARGE_STRAIGHT: 40, Box.YAHTZEE: 50}


def is_yahtzee(dice: Dice) -> bool:
    return len(set(dice)) == 1


def spaced(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def keeps(dice: Dice) -> list[Dice]:
    """Every different set of these faces, each sorted, from none of them to all."""
    sizes = range(len(dice) + 1)
    return list(dict.fromkeys(keep for size in sizes for keep in combinations(sorted(dice), size)))


def points(box: Box, dice: Dice, *, joker: bool = False) -> int:
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * dice.count(face)
    return _FIXED.get(box, sum(dice)) if joker or _fits(box, dice) else 0


def _fits(box: Box, dice: Dice) -> bool:
    counts = sorted(Counter(dice).values())
    match box:
        case Box.THREE_OF_A_KIND:
            return counts[-1] >= 3
        case Box.FOUR_OF_A_KIND:
            return counts[-1] >= 4
        case Box.FULL_HOUSE:
            return counts == [2, 3]
        case Box.SMALL_STRAIGHT:
            return _has_run(dice, 4)
        case Box.LARGE_STRAIGHT:
            return _has_run(dice, 5)
        case Box.YAHTZEE:
            return is_yahtzee(dice)
        case _:
            return True


def _has_run(dice: Dice, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(dice) for low in dice)


@dataclass(frozen=True, slots=True)
class Scorecard:
    boxes: tuple[int | None, ...] = (None,) * len(BOXES)  # In the order of BOXES; None is open.
    yahtzee_bonus: int = 0

    def __getitem__(self, box: Box) -> int | None:
        return self.boxes[BOXES.index(box)]

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple(box for box, score in zip(BOXES, self.boxes, strict=True) if score is None)

    @property
    def upper_subtotal(self) -> int:
        return sum(score or 0 for score in self.boxes[: len(UPPER)])

    @property
    def upper_bonus(self) -> int:
        return UPPER_BONUS if self.upper_subtotal >= UPPER_TARGET else 0

    @property
    def total(self) -> int:
        return sum(score or 0 for score in self.boxes) + self.upper_bonus + self.yahtzee_bonus

    def is_joker(self, dice: Dice) -> bool:
        return is_yahtzee(dice) and self[Box.YAHTZEE] is not None

    def offers(self, dice: Dice) -> dict[Box, int]:
        """Every box that these dice may go in, with what it would pay."""
        boxes = self.open_boxes
        joker = self.is_joker(dice)
        if joker:
            own = UPPER[dice[0] - 1]
            boxes = (own,) if own in boxes else tuple(b for b in boxes if b in LOWER) or boxes
        return {box: points(box, dice, joker=joker) for box in boxes}

    def fill(self, box: Box, dice: Dice) -> "Scorecard":
        """The card with `dice` scored in `box`, which must be one of its offers."""
        boxes = list(self.boxes)
        boxes[BOXES.index(box)] = self.offers(dice)[box]
        bonus = YAHTZEE_BONUS if is_yahtzee(dice) and self[Box.YAHTZEE] else 0
        return Scorecard(tuple(boxes), self.yahtzee_bonus + bonus)

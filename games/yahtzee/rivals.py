"""Computer players. They see the view, as people do, and so never the dice to come."""

from enum import StrEnum
from functools import lru_cache

import numpy as np

from games.yahtzee.game import DICE, Keep, Score, YahtzeeView
from games.yahtzee.scorecard import BOXES, UPPER, UPPER_TARGET, Box, Dice, Scorecard, points
from games.yahtzee.solver.advice import Advice, Solver, keep_moves
from games.yahtzee.solver.keeps import ROLLS, Values, keep_values


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    PERFECT = "perfect"


def rival_move(level: Level, view: YahtzeeView, solver: Solver | None) -> Keep | Score:
    """The move for the seat whose turn it is. With no solver yet, perfect plays as normal."""
    assert view.seat is not None
    card = view.cards[view.seat]
    if level is Level.EASY:
        return _casual(card, view.dice, view.rolls_left)
    if level is Level.PERFECT and solver is not None:
        return solver.advise(card, view.dice, view.rolls_left).move
    return _decent(card, view.dice, view.rolls_left)


_GOOD_ENOUGH = 20


def _casual(card: Scorecard, dice: Dice, rolls_left: int) -> Keep | Score:
    """Collect one face, stop at any score that looks good, and take the most points now."""
    offers = card.offers(dice)
    face = max(dice, key=lambda face: (dice.count(face), face))
    alike = dice.count(face)
    content = alike == DICE or max(offers.values()) >= _GOOD_ENOUGH
    bored = rolls_left == 1 and alike < 3
    if not rolls_left or content or bored:
        return Score(max(offers, key=offers.__getitem__))
    return Keep((face,) * alike)


# Roughly what each box pays if it is left for later, in the order of BOXES.
_USUAL = dict(zip(BOXES, (2, 5, 8, 11, 14, 17, 19, 11, 17, 26, 25, 14, 22), strict=True))
_BONUS_PULL = 0.5  # What a point above or below three of a face does for the upper bonus.
_POINTS = np.array([[points(box, roll) for roll in ROLLS] for box in BOXES])


def _decent(card: Scorecard, dice: Dice, rolls_left: int) -> Keep | Score:
    """Weigh each box against what it usually pays, and look one roll ahead."""
    moves: dict[Keep | Score, float] = {
        Score(box): _gain(card, box, paid) for box, paid in card.offers(dice).items()
    }
    if rolls_left and not card.is_joker(dice):
        moves |= keep_moves(dice, _prospects(card))
    return Advice.among(moves).move


def _gain(card: Scorecard, box: Box, paid: int) -> float:
    gain = float(paid - _USUAL[box])
    if box in UPPER and card.upper_subtotal < UPPER_TARGET:
        gain += _BONUS_PULL * (paid - 3 * (UPPER.index(box) + 1))
    return gain


@lru_cache(maxsize=64)
def _prospects(card: Scorecard) -> list[Values]:
    """The mean gain of each keep, if the roll after it were the last."""
    gains = []
    for box in card.open_boxes:
        nothing = _gain(card, box, 0)
        gains.append(nothing + (_gain(card, box, 1) - nothing) * _POINTS[BOXES.index(box)])
    return keep_values(np.max(gains, axis=0)[:, None])

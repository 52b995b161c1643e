"""The review of a game: how much of a score came from the dice, and how much from the choices.

Every roll and every decision changes the score that perfect play would expect from there on. The
changes at the rolls add up to luck, and those at the decisions to skill.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from games.yahtzee.game import REROLLS, Keep, Score, Scored, YahtzeeView
from games.yahtzee.scorecard import Dice, Scorecard
from games.yahtzee.solver.advice import TIE, Advice, Solver

MISTAKES = 3


@dataclass(frozen=True, slots=True)
class Mistake:
    round: int
    dice: Dice
    rolls_left: int
    move: Keep | Score
    better: Keep | Score
    cost: float  # Points of expected final score, above zero.
    card: Scorecard  # As it stood then.


@dataclass(frozen=True, slots=True)
class Review:
    """For a full card, `par + luck + skill` is the score."""

    score: int
    par: float  # The mean of perfect play.
    luck: float
    skill: float  # Zero for perfect play, else negative.
    mistakes: tuple[Mistake, ...]  # The costliest first.

    @property
    def flawless(self) -> bool:
        return not self.mistakes

    @property
    def rounded(self) -> tuple[float, float, float]:
        """Par, luck and skill to a tenth. Luck takes up the error, so that they still add up."""
        par, skill = round(self.par, 1), round(self.skill, 1)
        return par, round(self.score - par - skill, 1), skill


def review(view: YahtzeeView, seat: int, solver: Solver) -> Review:
    card = Scorecard()
    par = expected = solver.expected(card)
    luck = 0.0
    mistakes = []
    for number, turn in enumerate((turn for turn in view.turns if turn.seat == seat), start=1):
        for dice, rolls_left, move in _decisions(turn):
            moves = solver.moves(card, dice, rolls_left)
            best = Advice.among(moves)
            luck += best.expected - expected
            expected = moves[move]
            if (cost := best.expected - expected) > TIE:
                mistakes.append(Mistake(number, dice, rolls_left, move, best.move, cost, card))
        card = card.fill(turn.box, turn.dice)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    skill = sum((-mistake.cost for mistake in mistakes), 0.0)
    return Review(card.total, par, luck, skill, tuple(mistakes[:MISTAKES]))


def _decisions(turn: Scored) -> Iterator[tuple[Dice, int, Keep | Score]]:
    for used, reroll in enumerate(turn.rerolls):
        yield reroll.dice, REROLLS - used, Keep(reroll.kept)
    yield turn.dice, REROLLS - len(turn.rerolls), Score(turn.box)

"""The daily challenge: a solo game of Yahtzee whose dice are laid out in advance.

Each roll of each round has five dice of its own, and a player who rolls three gets the first three
of them. So every round opens alike for all, and keeping the same faces brings the same dice,
whatever was done before. The game is won by beating the computer's score with the same dice.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from games.luck import Luck
from games.turns import Ending, Outcome
from games.yahtzee.game import DICE, REROLLS, Score, Yahtzee, YahtzeeMove, YahtzeeState, YahtzeeView
from games.yahtzee.rivals import Level, rival_move

RIVAL = Level.NORMAL  # It needs no solver, so it plays alike on every machine and at any moment.
_YAHTZEE = Yahtzee()


class RoundMark(StrEnum):
    """A round's points beside the rival's, which tells nothing of the dice."""

    MORE = "more"
    SAME = "same"
    FEWER = "fewer"


@dataclass(frozen=True, slots=True)
class Attempt:
    """What the host knew when it dealt."""

    day: str = "2000-01-01"
    began: float = 0
    is_shared: bool = True  # Else the dice are the player's own.
    streak: int = 1  # Days in a row, once this one is finished.


@dataclass(frozen=True, slots=True)
class DailyState:
    board: YahtzeeView
    seed: str
    attempt: Attempt = Attempt()


@dataclass(frozen=True, slots=True)
class DailyView:
    board: YahtzeeView
    attempt: Attempt
    # These two are known once the card is full.
    rival_score: int | None = None
    marks: tuple[RoundMark, ...] = ()


class DailyYahtzee:
    name = "daily"
    state_type = DailyState
    max_seats = 1

    def set_up(self, seats: int, luck: Luck) -> DailyState:
        assert seats == 1
        return DailyState(_YAHTZEE.set_up(1, _dice_of(luck.seed, 0, 0)).board, luck.seed)

    def turn(self, state: DailyState) -> int | None:
        return state.board.seat

    def legal_moves(self, state: DailyState) -> list[YahtzeeMove]:
        return _YAHTZEE.legal_moves(_before(state))

    def apply(self, state: DailyState, move: YahtzeeMove) -> DailyState:
        return replace(state, board=_YAHTZEE.apply(_before(state, move), move).board)

    def advances(self, move: YahtzeeMove, /) -> bool:
        return _YAHTZEE.advances(move)

    def view(self, state: DailyState) -> DailyView:
        if state.board.cards[0].open_boxes:
            return DailyView(state.board, state.attempt)
        rival = _rivals_game(state.seed)
        leads = (a.total - b.total for a, b in zip(state.board.turns, rival.turns, strict=True))
        marks = (
            RoundMark.MORE if lead > 0 else RoundMark.FEWER if lead else RoundMark.SAME
            for lead in leads
        )
        return DailyView(state.board, state.attempt, rival.cards[0].total, tuple(marks))

    def outcome(self, state: DailyState, seat: int, /) -> Outcome | None:
        outcome = _YAHTZEE.outcome(_before(state), seat)
        if outcome is None or outcome.ending is Ending.LEFT:
            return outcome
        has_won = outcome.score > _rivals_game(state.seed).cards[0].total
        return Outcome(Ending.WON if has_won else Ending.FINISHED, outcome.score)

    def timeout_move(self, state: DailyState) -> YahtzeeMove:
        return _YAHTZEE.timeout_move(_before(state))

    def leave(self, state: DailyState, seat: int, /) -> DailyState:
        return replace(state, board=_YAHTZEE.leave(_before(state), seat).board)


def _dice_of(seed: str, round_: int, roll: int) -> Luck:
    """Both count from 0."""
    return Luck(seed, (round_ * (REROLLS + 1) + roll) * DICE)


def _before(state: DailyState, move: YahtzeeMove | None = None) -> YahtzeeState:
    """As a plain game, whose next dice are those of the roll that `move` leads to."""
    board, round_ = state.board, len(state.board.turns)
    where = (round_ + 1, 0) if isinstance(move, Score) else (round_, len(board.rerolls) + 1)
    return YahtzeeState(board, _dice_of(state.seed, *where))


@lru_cache(maxsize=32)
def _rivals_game(seed: str) -> YahtzeeView:
    rules = DailyYahtzee()
    state = rules.set_up(1, Luck(seed))
    while state.board.seat is not None:
        state = rules.apply(state, rival_move(RIVAL, state.board, None))
    return state.board

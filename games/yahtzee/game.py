"""A game of Yahtzee: thirteen rounds for one to ten players.

A turn opens with five dice rolled and allows two more rolls of any of them. The player may score
after any roll, and must fill one open box. The highest total wins, and ties share the win.
"""

from collections import Counter
from dataclasses import dataclass, replace

from games.luck import Luck
from games.turns import Ending, Outcome, Refusal
from games.yahtzee.scorecard import BOXES, LOWER, UPPER, Box, Dice, Scorecard, keeps, spaced

DICE = 5
REROLLS = 2


@dataclass(frozen=True, slots=True)
class Keep:
    """Keep these faces and roll the rest. Keeping all five goes to scoring."""

    faces: Dice | None  # None is all five, whatever they show.


@dataclass(frozen=True, slots=True)
class Hold:
    """Hold or release the dice at these positions, counted from 0."""

    positions: tuple[int, ...]
    held: bool


@dataclass(frozen=True, slots=True)
class Roll:
    """Roll the dice that aren't held."""


@dataclass(frozen=True, slots=True)
class Score:
    box: Box


YahtzeeMove = Keep | Hold | Roll | Score


@dataclass(frozen=True, slots=True)
class Reroll:
    """The dice that a player saw, and the faces of them that they kept."""

    dice: Dice
    kept: Dice


@dataclass(frozen=True, slots=True)
class Scored:
    """A finished turn."""

    seat: int
    box: Box
    dice: Dice
    points: int
    upper_bonus: int
    yahtzee_bonus: int
    rerolls: tuple[Reroll, ...] = ()

    @property
    def total(self) -> int:
        return self.points + self.upper_bonus + self.yahtzee_bonus


@dataclass(frozen=True, slots=True)
class YahtzeeView:
    """All of the game but its luck: nothing else in Yahtzee is hidden."""

    cards: tuple[Scorecard, ...]
    seat: int | None  # Whose turn it is; None once the game is over.
    dice: Dice
    held: tuple[bool, ...] = (False,) * DICE
    rolls_left: int = REROLLS
    gone: tuple[int, ...] = ()  # Seats that left before their last turn.
    last: Scored | None = None  # Set until the next player's first move.
    rerolls: tuple[Reroll, ...] = ()  # Of this turn.
    turns: tuple[Scored, ...] = ()  # Every finished turn, for the review.
    stopped: bool = False  # By a mod, so that nobody has won.

    @property
    def round(self) -> int:
        if self.seat is None:
            return len(BOXES)
        return len(BOXES) - len(self.cards[self.seat].open_boxes) + 1

    @property
    def offers(self) -> dict[Box, int]:
        return {} if self.seat is None else self.cards[self.seat].offers(self.dice)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.seat is not None or self.stopped:
            return ()
        totals = {seat: card.total for seat, card in enumerate(self.cards) if seat not in self.gone}
        return tuple(seat for seat, total in totals.items() if total == max(totals.values()))


@dataclass(frozen=True, slots=True)
class YahtzeeState:
    board: YahtzeeView
    luck: Luck


class Yahtzee:
    name = "yahtzee"
    state_type = YahtzeeState
    max_seats = 10

    def set_up(self, seats: int, luck: Luck) -> YahtzeeState:
        dice, luck = luck.roll(DICE)
        return YahtzeeState(YahtzeeView((Scorecard(),) * seats, 0, dice), luck)

    def turn(self, state: YahtzeeState) -> int | None:
        return state.board.seat

    def legal_moves(self, state: YahtzeeState) -> list[YahtzeeMove]:
        board = state.board
        moves: list[YahtzeeMove] = [Score(box) for box in board.offers]
        if board.rolls_left:
            moves += [Keep(faces) for faces in sorted(keeps(board.dice))]
            moves += [Hold((position,), not held) for position, held in enumerate(board.held)]
            moves.append(Roll())
        return moves

    def apply(self, state: YahtzeeState, move: YahtzeeMove) -> YahtzeeState:
        board = state.board
        if board.seat is None:
            raise Refusal("table.over")
        match move:
            case Score(box):
                return _next_turn(_score(board, board.seat, box), board.seat, state.luck)
            case _ if not board.rolls_left:
                raise Refusal("yahtzee.no_rolls")
            case Keep(faces):
                return _roll(state, _holding(board.dice, board.dice if faces is None else faces))
            case Hold(positions, held):
                return replace(state, board=_hold(board, positions, held))
            case Roll():
                return _roll(state, board.held)

    def advances(self, move: YahtzeeMove, /) -> bool:
        return not isinstance(move, Hold)

    def view(self, state: YahtzeeState) -> YahtzeeView:
        return state.board

    def outcome(self, state: YahtzeeState, seat: int, /) -> Outcome | None:
        board = state.board
        total = board.cards[seat].total
        if seat in board.gone:
            return Outcome(Ending.LEFT, total)
        if board.seat is not None:
            return None
        if len(board.cards) == 1:
            return Outcome(Ending.FINISHED, total)
        return Outcome(Ending.WON if seat in board.winners else Ending.LOST, total)

    def timeout_move(self, state: YahtzeeState) -> YahtzeeMove:
        offers = state.board.offers
        return Score(max(offers, key=offers.__getitem__))

    def leave(self, state: YahtzeeState, seat: int, /) -> YahtzeeState:
        if not state.board.cards[seat].open_boxes:
            raise Refusal("yahtzee.already_finished")
        board = replace(state.board, gone=(*state.board.gone, seat), last=None)
        if seat == board.seat:
            return _next_turn(board, seat, state.luck)
        return replace(state, board=board)


def _holding(dice: Dice, faces: Dice) -> tuple[bool, ...]:
    wanted = Counter(faces)
    if wanted - Counter(dice):
        raise Refusal("yahtzee.dice_missing", dice=spaced(dice), faces=spaced(faces))
    return tuple(dice[:position].count(face) < wanted[face] for position, face in enumerate(dice))


def _hold(board: YahtzeeView, positions: tuple[int, ...], held: bool) -> YahtzeeView:
    if not positions or not all(0 <= position < DICE for position in positions):
        raise Refusal("yahtzee.bad_position")
    now = tuple(held if position in positions else was for position, was in enumerate(board.held))
    if now == board.held:
        raise Refusal("yahtzee.already_held" if held else "yahtzee.not_held")
    return replace(board, held=now, last=None)


def _roll(state: YahtzeeState, held: tuple[bool, ...]) -> YahtzeeState:
    board = state.board
    rolled, luck = state.luck.roll(held.count(False))
    fresh = iter(rolled)
    dice = tuple(face if kept else next(fresh) for face, kept in zip(board.dice, held, strict=True))
    rolls_left = board.rolls_left - 1 if rolled else 0
    kept = tuple(sorted(face for face, kept in zip(board.dice, held, strict=True) if kept))
    board = replace(
        board,
        dice=dice,
        held=held if rolls_left else (True,) * DICE,
        rolls_left=rolls_left,
        last=None,
        rerolls=(*board.rerolls, Reroll(board.dice, kept)) if rolled else board.rerolls,
    )
    return YahtzeeState(board, luck)


def _score(board: YahtzeeView, seat: int, box: Box) -> YahtzeeView:
    before = board.cards[seat]
    offers = board.offers
    if before[box] is not None:
        raise Refusal("yahtzee.box_filled", points=before[box])
    if box not in offers:
        must_go_low = any(offer in LOWER for offer in offers)
        reason = "yahtzee.joker_lower" if must_go_low else "yahtzee.joker_upper"
        raise Refusal(reason, box=UPPER[board.dice[0] - 1])
    after = before.fill(box, board.dice)
    scored = Scored(
        seat,
        box,
        board.dice,
        offers[box],
        upper_bonus=after.upper_bonus - before.upper_bonus,
        yahtzee_bonus=after.yahtzee_bonus - before.yahtzee_bonus,
        rerolls=board.rerolls,
    )
    cards = (*board.cards[:seat], after, *board.cards[seat + 1 :])
    return replace(board, cards=cards, last=scored, turns=(*board.turns, scored))


def _next_turn(board: YahtzeeView, after: int, luck: Luck) -> YahtzeeState:
    seats = len(board.cards)
    for step in range(1, seats + 1):
        seat = (after + step) % seats
        if seat not in board.gone and board.cards[seat].open_boxes:
            dice, luck = luck.roll(DICE)
            fresh = replace(board, held=(False,) * DICE, rolls_left=REROLLS, rerolls=())
            return YahtzeeState(replace(fresh, seat=seat, dice=dice), luck)
    return YahtzeeState(replace(board, seat=None, held=(True,) * DICE, rolls_left=0), luck)

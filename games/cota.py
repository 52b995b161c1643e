"""Ride the Cota: one player, one shuffled deck, four questions.

Each answer turns over the next card: its colour, then over or under the first card, then inside or
outside the first two, then its suit. Ace is high, and an equal rank is wrong. A wrong answer starts
the next try with what is left of the deck. Four right in one try wins; an empty deck loses. The
score is the number of tries, and fewer is better.
"""

from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, StrEnum

from games.cards import DECK, Card
from games.luck import Luck
from games.turns import Ending, Outcome, Refusal


class Answer(StrEnum):
    BLACK = "black"
    RED = "red"
    OVER = "over"
    UNDER = "under"
    INSIDE = "inside"
    OUTSIDE = "outside"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"


class Question(Enum):
    COLOUR = (Answer.BLACK, Answer.RED)
    HEIGHT = (Answer.OVER, Answer.UNDER)
    RANGE = (Answer.INSIDE, Answer.OUTSIDE)
    SUIT = (Answer.CLUBS, Answer.DIAMONDS, Answer.HEARTS, Answer.SPADES)

    @property
    def answers(self) -> tuple[Answer, ...]:
        return tuple(self.value)

    @property
    def key(self) -> str:
        return self.name.lower()


QUESTIONS = tuple(Question)


def right_answer(row: tuple[Card, ...], card: Card) -> Answer | None:
    """The answer that `card` makes right after the cards of `row`. An equal rank has none."""
    ranks = [earlier.rank for earlier in row]
    match QUESTIONS[len(row)]:
        case Question.COLOUR:
            return Answer.RED if card.suit.is_red else Answer.BLACK
        case Question.SUIT:
            return Answer(card.suit.value)
        case _ if card.rank in ranks:
            return None
        case Question.HEIGHT:
            return Answer.OVER if card.rank > ranks[0] else Answer.UNDER
        case Question.RANGE:
            return Answer.INSIDE if min(ranks) < card.rank < max(ranks) else Answer.OUTSIDE


@dataclass(frozen=True, slots=True)
class Guess:
    """An answer, the cards that lay face up before it, and the card that it turned over."""

    answer: Answer
    row: tuple[Card, ...]
    card: Card

    @property
    def is_right(self) -> bool:
        return right_answer(self.row, self.card) is self.answer

    @property
    def is_tie(self) -> bool:
        return right_answer(self.row, self.card) is None


@dataclass(frozen=True, slots=True)
class CotaState:
    deck: tuple[Card, ...]
    turned: int = 0
    tries: int = 1
    last: Guess | None = None
    left: bool = False
    answered: int = 0  # How many of the four questions have been answered, in any try.

    @property
    def row(self) -> tuple[Card, ...]:
        """The cards guessed right in this try."""
        return (*self.last.row, self.last.card) if self.last and self.last.is_right else ()

    @property
    def ending(self) -> Ending | None:
        if len(self.row) == len(QUESTIONS):
            return Ending.WON
        if self.left:
            return Ending.LEFT
        return Ending.LOST if self.turned == len(self.deck) else None


@dataclass(frozen=True, slots=True)
class CotaView:
    row: tuple[Card, ...]
    seen: tuple[Card, ...]
    cards_left: int
    tries: int
    last: Guess | None
    question: Question | None
    ending: Ending | None
    answered: int = 0

    @property
    def odds(self) -> dict[Answer, int]:
        """For each answer, how many of the `cards_left` would make it right."""
        if self.question is None:
            return {}
        unseen = set(DECK).difference(self.seen)
        counts = Counter(right_answer(self.row, card) for card in unseen)
        return {answer: counts[answer] for answer in self.question.answers}


class Cota:
    name = "cota"
    state_type = CotaState
    max_seats = 1

    def set_up(self, seats: int, luck: Luck) -> CotaState:
        assert seats == 1
        return CotaState(luck.shuffle(DECK)[0])

    def turn(self, state: CotaState) -> int | None:
        return None if state.ending else 0

    def legal_moves(self, state: CotaState) -> tuple[Answer, ...]:
        return () if state.ending else QUESTIONS[len(state.row)].answers

    def apply(self, state: CotaState, move: Answer) -> CotaState:
        if state.ending:
            raise Refusal("table.over")
        row = state.row
        question = QUESTIONS[len(row)]
        if move not in question.answers:
            raise Refusal(f"cota.not_asked.{question.key}")
        guess = Guess(move, row, state.deck[state.turned])
        turned = state.turned + 1
        starts_again = not guess.is_right and turned < len(state.deck)
        tries, answered = state.tries + starts_again, max(state.answered, len(row) + 1)
        return CotaState(state.deck, turned, tries, guess, answered=answered)

    def advances(self, _move: Answer, /) -> bool:
        return True

    def view(self, state: CotaState) -> CotaView:
        return CotaView(
            row=state.row,
            seen=state.deck[: state.turned],
            cards_left=len(state.deck) - state.turned,
            tries=state.tries,
            last=state.last,
            question=None if state.ending else QUESTIONS[len(state.row)],
            ending=state.ending,
            answered=state.answered,
        )

    def outcome(self, state: CotaState, _seat: int, /) -> Outcome | None:
        return Outcome(state.ending, state.tries) if state.ending else None

    def timeout_move(self, state: CotaState) -> Answer:
        return self.legal_moves(state)[0]

    def leave(self, state: CotaState, _seat: int, /) -> CotaState:
        return replace(state, left=True)

"""The contract that every turn game keeps. Players are seats, numbered from 0."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, TypeVar

from games.luck import Luck

State = TypeVar("State")
Move = TypeVar("Move")
View_co = TypeVar("View_co", covariant=True)


class Refusal(Exception):
    """A request turned down with nothing changed. `reason` is a key of the message catalogue."""

    def __init__(self, reason: str, /, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"
    FINISHED = "finished"  # Played to the end with nobody to beat.
    LEFT = "left"
    STOPPED = "stopped"  # By a mod, which counts against nobody.


@dataclass(frozen=True, slots=True)
class Outcome:
    """How the game ended for one seat."""

    ending: Ending
    score: float


class TurnGame(Protocol[State, Move, View_co]):
    """Pure functions over an immutable state, which is a dataclass that can be saved as JSON."""

    @property
    def name(self) -> str: ...

    @property
    def state_type(self) -> type[State]: ...

    @property
    def max_seats(self) -> int: ...

    def set_up(self, seats: int, luck: Luck) -> State: ...

    def turn(self, state: State) -> int | None:
        """The seat to move, or None once the game is over."""

    def legal_moves(self, state: State) -> Sequence[Move]: ...

    def apply(self, state: State, move: Move) -> State:
        """Make a move for the seat whose turn it is, or raise `Refusal`."""

    def advances(self, move: Move, /) -> bool:
        """False for a move that leaves the buttons already shown valid, such as holding a die."""

    def view(self, state: State) -> View_co:
        """What players may see: never the seed or a hidden card."""

    def outcome(self, state: State, seat: int, /) -> Outcome | None:
        """None while this seat is still in the game."""

    def timeout_move(self, state: State) -> Move:
        """The move made for a player who keeps the others waiting."""

    def leave(self, state: State, seat: int, /) -> State: ...

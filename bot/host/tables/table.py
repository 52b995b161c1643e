"""A table, and what the host needs to know of the game played at it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from bot.host.community import Community
from bot.host.reply import Reply
from bot.store.players import Channel, Player
from bot.store.tables import SavedTable, Seat
from config.settings.tree import Settings
from games.turns import Move, Outcome, State, TurnGame
from render.picture import Name

View = TypeVar("View")


@dataclass(frozen=True)
class TableGame(Generic[State, Move, View]):
    """A turn game's rules together with its replies, its pay and its ranking."""

    rules: TurnGame[State, Move, View]
    board: Callable[["Table[State, Move, View]", View], Reply]
    reward: Callable[[Outcome, Settings], int]
    merit: Callable[[Outcome], float | None]  # Higher ranks first; None is not ranked.
    # These two are for games with more than one seat.
    lobby: Callable[["Table[State, Move, View]"], Reply] | None = None
    turn_seconds: Callable[[Settings], float] | None = None

    @property
    def name(self) -> str:
        return self.rules.name

    @cached_property
    def codec(self) -> TypeAdapter[State]:
        return TypeAdapter(self.rules.state_type)


@dataclass(frozen=True)
class Table(Generic[State, Move, View]):
    id: str
    community: Community
    game: TableGame[State, Move, View]
    channel: Channel
    capacity: int
    seats: tuple[Seat, ...]  # The first is the host's.
    state: State | None = None  # None in the lobby.
    move: int = 0  # What buttons carry; see `TurnGame.advances`.
    revision: int = 0
    deadline: float = 0
    over: bool = False

    @property
    def turn(self) -> int | None:
        return None if self.state is None else self.game.rules.turn(self.state)

    @property
    def playing(self) -> list[Player]:
        """Those for whom the game hasn't ended."""
        return [] if self.over else [seat.player for seat in self.seats if seat.earned is None]

    @property
    def names(self) -> list[Name]:
        return [Name(seat.player.name, seat.player.login) for seat in self.seats]

    def seat_of(self, player: Player) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.player == player), None)

    def with_seat(self, number: int, seat: Seat) -> "Table[State, Move, View]":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def to_saved(self) -> SavedTable:
        return SavedTable(
            id=self.id,
            community=self.community.id,
            game=self.game.name,
            channel=self.channel,
            capacity=self.capacity,
            seats=self.seats,
            state=None if self.state is None else self.game.codec.dump_json(self.state).decode(),
            move=self.move,
            revision=self.revision,
            deadline=self.deadline,
            over=self.over,
        )


# The host treats states, moves and views as opaque.
AnyGame = TableGame[Any, Any, Any]
AnyTable = Table[Any, Any, Any]


def from_saved(saved: SavedTable, community: Community, game: AnyGame) -> AnyTable:
    state = None if saved.state is None else game.codec.validate_json(saved.state)
    return Table(
        saved.id,
        community,
        game,
        saved.channel,
        saved.capacity,
        saved.seats,
        state,
        saved.move,
        saved.revision,
        saved.deadline,
        saved.over,
    )

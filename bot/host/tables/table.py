"""A table, and what the host needs to know of the game played at it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from bot.host.clock import Clock
from bot.host.tables import system_players
from bot.host.tables.scene import TableScene
from bot.model.community import Community
from bot.model.players import Channel, Player
from bot.model.reply import Choice, Reply
from bot.model.traits import ChatTraits
from bot.store.database import Transaction
from bot.store.tables import SavedTable, Seat
from config.settings.tree import Settings
from config.words import Words
from games.turns import Ending, Move, Outcome, State, TurnGame
from render.picture import Name

View = TypeVar("View")


@dataclass(frozen=True)
class CrowdPlay(Generic[Move, View]):
    """How chat votes on a game's moves."""

    options: Callable[[View, Words], Sequence[tuple[Move, Choice]]]
    hint: Callable[["Table[Any, Move, View]", View], str]  # How to vote, in few words.
    # For a game that the overlay animates. Without one, it shows the board's picture.
    scene: Callable[["Table[Any, Move, View]", View], TableScene] | None = None
    # Whether the board's own moves are the vote's buttons, which then keep their places.
    by_board: bool = False


@dataclass(frozen=True)
class DailyPlay(Generic[State]):
    """What sets a solo game apart that is dealt once a day. It has no help, and is never on air."""

    moves_of: str  # It takes this game's typed moves from a player who has no table of that.
    is_secret: Callable[[State], bool]  # Whether only its player may see it.
    began: Callable[[State], float]  # The time for which its result ranks.
    # Called with each change, in the transaction that saves it.
    record: Callable[[Transaction, "Table[State, Any, Any]"], Awaitable[None]]


@dataclass(frozen=True)
class TableGame(Generic[State, Move, View]):
    """A turn game's rules together with its replies, its pay and its ranking."""

    rules: TurnGame[State, Move, View]
    board: Callable[["Table[State, Move, View]", View], Reply]
    pay: Callable[[Outcome, Settings], int]
    rank_key: Callable[[Outcome], float | None]  # Higher ranks first; None is not ranked.
    # These two are for games with more than one seat.
    lobby: Callable[["Table[State, Move, View]"], Reply] | None = None
    turn_seconds: Callable[[Settings], float] | None = None
    # The move of a computer player of some level. It runs on the event loop, and must be quick.
    rival: Callable[[str, View], Move] | None = None
    crowd: CrowdPlay[Move, View] | None = None
    # Called when one of the game's tables has been loaded or has changed.
    watch: Callable[["Table[State, Move, View]"], None] | None = None
    daily: DailyPlay[State] | None = None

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
    seats: tuple[Seat, ...]  # The first is its owner's.
    state: State | None = None  # None in the lobby.
    move: int = 0  # What buttons carry; see `TurnGame.advances`.
    revision: int = 0
    deadline: float = 0  # By `Clock.monotonic`. It is saved as a date.
    over: bool = False
    stopped: bool = False  # Through no fault of its players.

    @property
    def turn(self) -> int | None:
        return None if self.state is None else self.game.rules.turn(self.state)

    @property
    def mover(self) -> Player | None:
        return None if self.turn is None else self.seats[self.turn].player

    @property
    def traits(self) -> ChatTraits:
        return self.community.traits(self.channel.platform)

    @property
    def is_crowd(self) -> bool:
        return self.seats[0].player == system_players.CROWD

    @property
    def is_secret(self) -> bool:
        daily = self.game.daily
        return bool(daily and self.state is not None and daily.is_secret(self.state))

    @property
    def playing(self) -> list[Player]:
        """Those for whom the game hasn't ended, computer players aside."""
        return [
            seat.player
            for number, seat in enumerate(() if self.over else self.seats)
            if not system_players.rival_level(seat.player) and not self.outcome(number)
        ]

    @property
    def names(self) -> list[Name]:
        return [Name(seat.player.name, seat.player.login) for seat in self.seats]

    def outcome(self, seat: int) -> Outcome | None:
        """Nobody wins or loses a stopped game. Whoever had played all their turns has finished."""
        outcome = None if self.state is None else self.game.rules.outcome(self.state, seat)
        if outcome and self.stopped:
            left = outcome.ending is Ending.LEFT
            return replace(outcome, ending=Ending.STOPPED if left else Ending.FINISHED)
        return outcome

    def teaches(self, *commands: str) -> bool:
        """Whether its hints may name all of these. A crowd's votes count in every channel."""
        if self.is_crowd:
            return not any(map(self.community.words.is_off, commands))
        return all(self.community.works(command, self.channel) for command in commands)

    def is_in(self, channel: Channel) -> bool:
        if self.is_secret:
            return False
        if self.traits.many_channels:
            return channel == self.channel
        return channel.platform == self.channel.platform

    def seat_of(self, player: Player) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.player == player), None)

    def with_seat(self, number: int, seat: Seat) -> "Table[State, Move, View]":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def to_saved(self, clock: Clock) -> SavedTable:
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
            deadline=clock.now() + self.deadline - clock.monotonic(),
            over=self.over,
        )


# The host treats states, moves and views as opaque.
AnyGame = TableGame[Any, Any, Any]
AnyTable = Table[Any, Any, Any]


def from_saved(saved: SavedTable, community: Community, game: AnyGame, clock: Clock) -> AnyTable:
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
        clock.monotonic() + saved.deadline - clock.now(),
        saved.over,
        saved.stopped,
    )

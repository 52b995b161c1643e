"""What one command does at the tables of one game. A game's commands are written with these."""

import re
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Generic

from bot.host.tables import changes, system_players
from bot.host.tables.boards import board_reply, quit_question
from bot.host.tables.chatter import check_bare, meant
from bot.host.tables.lookup import TableLookup
from bot.host.tables.runner import TableRunner
from bot.host.tables.table import AnyTable, Table, TableGame, View
from bot.model.command import Call
from bot.model.message import Via
from bot.model.reply import Reply
from bot.store.tables import Seat
from games.luck import Luck
from games.turns import Move, Refusal, State

_YES = re.compile(r"yes ([0-9a-f]{12})")


class TableActions(Generic[State, Move, View]):
    def __init__(self, runner: TableRunner, call: Call, game: TableGame[State, Move, View]) -> None:
        self._call = call
        self._game = game
        self._message = call.message
        self._player = call.message.player
        self._runner = runner
        self._lookup = TableLookup(runner.repository, call, game)

    async def open(self, capacity: int | None) -> list[Reply]:
        """Open a table, which starts once it is full. With no `capacity` its owner starts it."""
        async with self._runner.turn():
            await self._lookup.clicked()
            return await self._open(capacity)

    async def deal(
        self, set_up: Callable[[Luck], Awaitable[State | None]], news: str
    ) -> list[Reply]:
        """The player's solo game, or else a new one. Nothing if `set_up` has none for them."""
        async with self._runner.turn():
            if table := self._lookup.own():
                return [board_reply(table, news, repost=True)]
            if (state := await set_up(self._runner.luck())) is None:
                return []
            return await self._commit(replace(self._new(), capacity=1, state=state, move=1), news)

    async def again(self) -> list[Reply]:
        """A new table like the player's last. Those who played it with them meet there."""
        async with self._runner.turn():
            last = await self._lookup.clicked() or await self._lookup.last_finished()
            if last is None:
                raise self._lookup.refusal("table.no_last_game")
            if self._lookup.own():
                raise self._lookup.refusal("table.seated")
            for lobby in self._lookup.lobbies():
                if last.seat_of(lobby.seats[0].player) is not None:
                    return await self._sit(lobby)
            levels = (system_players.rival_level(seat.player) for seat in last.seats)
            return await self._open(last.capacity, [level for level in levels if level])

    async def add_rival(self, level: str) -> list[Reply]:
        """Seat a computer player in the player's lobby, or start a game against it alone."""
        async with self._runner.turn():
            table = await self._lookup.clicked() or self._lookup.own()
            if table is None:
                return await self._open(2, [level])
            if table.state is not None and not table.over:
                raise self._lookup.refusal("table.seated")
            self._lookup.check_owner(table)
            if self._lookup.is_stale(table):
                return self._turn_away(table)
            # Counted as a move, since nothing else would tell a doubled click from a second one.
            return await self._commit(self._fill(replace(table, move=table.move + 1), [level]))

    async def help(self, advise: Callable[[View], str]) -> list[Reply]:
        """Advice on the player's move, at the price of the game's place on the leaderboards."""
        async with self._runner.turn():
            table = await self._lookup.present()
            if self._lookup.is_stale(table):
                return self._turn_away(table)
            marked = changes.mark_helped(table, self._player)
            text = advise(table.game.rules.view(table.state))
            if marked != table:
                await self._runner.commit(marked)
                text += f"\n{self._call.words('table.helped')}"
        return [Reply(text, private=True)]

    async def finished(self) -> Table[State, Move, View]:
        """The table that was clicked, or else the last that the player finished."""
        table = await self._lookup.clicked() or await self._lookup.last_finished()
        if table is None or not table.over:
            raise self._lookup.refusal("table.no_last_game")
        return table

    @property
    def is_for_another_bot(self) -> bool:
        """Whether a move such as `!roll` was typed by somebody with no game."""
        return self._message.via is Via.TYPED and self._lookup.own() is None

    @property
    def is_in_a_lobby(self) -> bool:
        table = self._lookup.own()
        return table is not None and table.state is None

    async def join(self) -> list[Reply]:
        async with self._runner.turn():
            clicked = await self._lookup.clicked(by_anyone=True)
            if self._lookup.own():
                raise self._lookup.refusal("table.seated")
            return await self._sit(clicked or self._lookup.chosen_lobby())

    async def start(self) -> list[Reply]:
        async with self._runner.turn():
            table = await self._lookup.present()
            if table.over or table.state is not None:
                raise Refusal("table.not_open")
            self._lookup.check_owner(table)
            return await self._commit(changes.start(table, self._runner.luck()))

    async def play(self, read_move: Callable[[], Move]) -> list[Reply]:
        """Make a move, which is read only once it is known to be for this game."""
        async with self._runner.turn():
            if self.is_for_another_bot:
                return []
            table = await self._lookup.present()
            if self._lookup.is_stale(table):
                return self._turn_away(table)
            table = changes.play(table, self._player, read_move())
            return await self._commit(self._brought_along(table))

    async def show(self) -> list[Reply]:
        if not (table := self._lookup.own()):
            raise self._lookup.refusal("table.no_game")
        return [board_reply(table, repost=True)]

    async def quit(self) -> list[Reply]:
        """A click asks first. Its answer names the table, so that an old one ends no later game."""
        words, args = self._call.words, self._call.args
        thanks, answer = words(f"{self._game.name}.thanks"), _YES.fullmatch(args)
        if meant(args) == "no":
            return [Reply(words("table.stayed"), private=True)]
        if not answer:
            check_bare(args, f"{self._game.name} quit", ("game", "the game"), numbers=True)
        async with self._runner.turn():
            if answer and not ((own := self._lookup.own()) and own.id == answer[1]):
                raise Refusal("table.over")
            table = (
                await self._lookup.clicked()
                or self._lookup.own()
                or await self._lookup.last_finished()
            )
            if table is None:
                raise self._lookup.refusal("table.no_game")
            if self._player not in table.playing:
                return [Reply(thanks, private=self._message.via is Via.BUTTON)]
            if self._lookup.is_stale(table):
                return self._turn_away(table)
            if self._message.via is Via.BUTTON and table.state is not None and not answer:
                return [quit_question(table)]
            table = await self._runner.commit(changes.leave(table, self._player))
        return [board_reply(table, f"{self._news('table.left')} {thanks}")]

    async def _open(self, capacity: int | None, rivals: Sequence[str] = ()) -> list[Reply]:
        table = self._lookup.own()
        if table is None:
            table = self._new()
        elif table.state is None and capacity and not self._message.ticket:
            self._lookup.check_owner(table)
        elif self._message.via is Via.BUTTON and (self._message.ticket or table.move <= 1):
            raise self._lookup.refusal("table.seated")  # A doubled click.
        else:
            return [board_reply(table, self._news("table.resumed"), repost=True)]
        table = changes.resize(table, capacity or self._game.rules.max_seats)
        return await self._commit(self._fill(table, rivals))

    def _new(self) -> AnyTable:
        community, channel, seat = self._call.community, self._message.channel, Seat(self._player)
        return Table(secrets.token_hex(6), community, self._game, channel, 0, (seat,))

    def _brought_along(self, table: AnyTable) -> AnyTable:
        """With the player's name of today and, if they are alone at it, in their channel."""
        number, channel = table.seat_of(self._player), self._message.channel
        assert number is not None
        table = table.with_seat(number, replace(table.seats[number], player=self._player))
        follows = len(table.seats) == 1 and channel.platform == table.channel.platform
        return replace(table, channel=channel) if follows else table

    def _fill(self, table: AnyTable, rivals: Sequence[str]) -> AnyTable:
        for level in rivals:
            seated = [seat.player for seat in table.seats]
            table = changes.sit(table, system_players.rival(level, seated, self._call.words))
        return changes.start_if_full(table, self._runner.luck())

    async def _sit(self, lobby: AnyTable) -> list[Reply]:
        table = changes.start_if_full(changes.sit(lobby, self._player), self._runner.luck())
        return await self._commit(table, self._news("table.joined"))

    async def _commit(self, table: AnyTable, news: str = "") -> list[Reply]:
        self._runner.check_room(table)
        return [board_reply(await self._runner.commit(table), news)]

    def _turn_away(self, table: AnyTable) -> list[Reply]:
        # The board comes too: a crash may have come between saving a move and showing it.
        text = self._call.words("table.over" if table.over else "table.stale")
        return [Reply(text, private=True), board_reply(table)]

    def _news(self, key: str) -> str:
        return self._call.words(key, name=self._player.name)

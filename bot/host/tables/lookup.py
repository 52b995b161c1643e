"""Which table a command means: the sender's own, one that was clicked, or a named player's."""

from bot.host.parse import is_called
from bot.host.tables.chatter import meant
from bot.host.tables.privacy import can_keep_a_secret
from bot.host.tables.repository import TableRepository
from bot.host.tables.table import AnyGame, AnyTable
from bot.model.command import Call
from games.turns import Refusal

_ANY_TABLE = ("", "me", "in", "game", "the game", "table", "the table")


class TableLookup:
    def __init__(self, repository: TableRepository, call: Call, game: AnyGame) -> None:
        self._call = call
        self._game = game
        self._message = call.message
        self._repository = repository

    async def clicked(self, *, by_anyone: bool = False) -> AnyTable | None:
        """The table whose button this is."""
        if not (ticket := self._message.ticket):
            return None
        table = await self._repository.find(self._call.community, ticket.table)
        if not table or table.game is not self._game:
            raise self.refusal("table.gone")
        if table.is_crowd:
            raise Refusal("crowd.closed")
        if not by_anyone and table.seat_of(self._message.player) is None:
            raise self.refusal("table.not_yours", name=table.names[0].display)
        return self._visible(table)

    def is_stale(self, table: AnyTable) -> bool:
        return bool(self._message.ticket and self._message.ticket.move != table.move)

    def own(self) -> AnyTable | None:
        table = self._repository.seated(self._call.community, self._game, self._message.player)
        return table and self._visible(table)

    async def present(self) -> AnyTable:
        """The table that was clicked, or else their own."""
        if table := await self.clicked() or self.own():
            return table
        raise self.refusal("table.no_game")

    async def last_finished(self) -> AnyTable | None:
        community, player = self._call.community, self._message.player
        return await self._repository.last_finished(community, self._game, player)

    def lobbies(self) -> list[AnyTable]:
        wanted, here = (self._call.community, self._game, None), self._message.channel
        return [
            t
            for t in self._repository
            if (t.community, t.game, t.state) == wanted and t.is_in(here)
        ]

    def chosen_lobby(self) -> AnyTable:
        """The one whose owner they name, or else the only one."""
        lobbies = self.lobbies()
        if not lobbies:
            raise self.refusal("table.no_lobby")
        args = self._call.args
        named = [lobby for lobby in lobbies if is_called(lobby.seats[0].player, args)]
        names_nobody = (said := meant(args)) in _ANY_TABLE or said.isdecimal()
        if named or (len(lobbies) == 1 and names_nobody):
            return max(named or lobbies, key=lambda lobby: len(lobby.names[0].display))
        owners = ", ".join(lobby.names[0].display for lobby in lobbies[:10])
        raise self.refusal("table.which_lobby", hosts=owners)

    def check_owner(self, table: AnyTable) -> None:
        if table.seats[0].player != self._message.player:
            raise Refusal("table.not_host", name=table.names[0].display)

    def refusal(self, reason: str, **values: object) -> Refusal:
        title = self._call.words(f"{self._game.name}.title")
        return Refusal(reason, game=self._game.name, title=title, **values)

    def _visible(self, table: AnyTable) -> AnyTable:
        if table.is_secret and not can_keep_a_secret(self._message):
            raise Refusal("daily.secret")
        return table

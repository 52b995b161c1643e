"""Crowd play: all of a community's chat at one table, moving by vote."""

import secrets

from bot.host.players import Removal
from bot.host.tables import changes, system_players
from bot.host.tables.ballot import Ballot
from bot.host.tables.runner import TableRunner
from bot.host.tables.table import AnyGame, AnyTable, Table
from bot.model.command import Call, MoveReader
from bot.model.community import Community
from bot.model.message import Message, Role
from bot.model.players import Channel, Player
from bot.model.reply import Reply
from bot.store.tables import Seat
from games.turns import Refusal


class Crowds:
    def __init__(self, runner: TableRunner) -> None:
        self._runner = runner
        self._tables = runner.ballots.tables
        self._ballots = runner.ballots.open

    @property
    def games(self) -> list[AnyGame]:
        """Those that a crowd can play."""
        return [game for game in self._runner.games.values() if game.crowd]

    def table(self, community: Community) -> AnyTable | None:
        return self._tables.get(community.id)

    def ballot(self, community: Community) -> Ballot | None:
        """None unless it is the crowd's turn."""
        return self._ballots.get(community.id)

    async def open(
        self, community: Community, game: AnyGame, channel: Channel, opponent: Player | None = None
    ) -> None:
        runner, words = self._runner, community.words
        crowd = system_players.named(system_players.CROWD, words)
        seats = tuple(map(Seat, (crowd, *([opponent] if opponent else []))))
        async with runner.turn():
            if running := self.table(community):
                raise Refusal("crowd.running", game=running.game.name)
            table = Table(secrets.token_hex(6), community, game, channel, 0, seats)
            table = await runner.commit(changes.start(table, runner.luck()))
        runner.tell(table, words("crowd.opening", title=words(f"{game.name}.title")))

    async def end(self, table: AnyTable, news: str) -> bool:
        """False if it was over already."""
        if ended := await self._runner.end(table.id):
            self._runner.tell(ended, news)
        return ended is not None

    async def start(self, call: Call, game: AnyGame, opponent: Player | None = None) -> list[Reply]:
        await self.open(call.community, game, call.message.channel, opponent)
        return _done(call, "crowd.started")

    async def stop(self, call: Call, game: AnyGame) -> list[Reply]:
        running = self.table(call.community)
        if running and running.game is not game:
            name = running.game.name
            raise Refusal("crowd.other_game", game=name, title=call.words(f"{name}.title"))
        if not (running and await self.end(running, call.words("table.stopped"))):
            raise Refusal("crowd.none")
        return _done(call, "crowd.stopped")

    def claims(self, message: Message, reader: MoveReader) -> bool:
        """Whether this move is for the crowd's table rather than for the player's own."""
        table = self._tables.get(message.community.id)
        if table is None or table.game.name != reader.game:
            return False
        if message.ticket:
            return message.ticket.table == table.id
        if not table.community.traits(message.channel.platform).buttons:
            return True
        if message.channel == table.channel:
            return True
        return not self._runner.repository.seated(table.community, table.game, message.player)

    def take_vote(self, call: Call, reader: MoveReader) -> bool:
        """Deal with a claimed move from chat, which needs no answer. False if `play` has to."""
        message = call.message
        if message.role and self._is_streamers_move(message):
            return False
        if ballot := self._ballots.get(message.community.id):
            ballot.cast(message.player, reader, call.args)
        return True

    async def play(self, call: Call, reader: MoveReader) -> list[Reply]:
        """A vote by button, or the streamer's move against the crowd."""
        message, runner = call.message, self._runner
        async with runner.turn():
            table = self.table(call.community)
            if table is None or (message.ticket and message.ticket.move != table.move):
                raise Refusal("crowd.closed")
            if not self._is_streamers_move(message):
                ballot = self.ballot(call.community)
                if not ballot or (option := ballot.cast(message.player, reader, call.args)) is None:
                    raise Refusal("crowd.closed")
                label = ballot.choices[option].label
                return [Reply(call.words("crowd.counted", choice=label), private=True)]
            move = reader.read(call.args)
            after = await runner.commit(changes.play(table, system_players.STREAMER, move))
        runner.tell(after)
        return []

    def player_removed(self, community: Community, player: Player, _why: Removal) -> None:
        if ballot := self.ballot(community):
            ballot.withdraw(player)

    def _is_streamers_move(self, message: Message) -> bool:
        table = self._tables[message.community.id]
        return message.role is Role.ADMIN and table.mover == system_players.STREAMER


def _done(call: Call, key: str) -> list[Reply]:
    """Where nothing is private, the announcement says it all."""
    return [Reply(call.words(key), private=True)] if call.message.traits.private_replies else []

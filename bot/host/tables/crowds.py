"""Crowd play: all of a community's chat at one table, moving by vote."""

import secrets
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.host.command import Call, MoveReader
from bot.host.community import Community
from bot.host.message import Message, Role
from bot.host.parse import tidy
from bot.host.reply import Choice, Reply
from bot.host.tables import changes, system_players
from bot.host.tables.ballot import Ballot
from bot.host.tables.boards import board_reply
from bot.host.tables.table import AnyGame, AnyTable, Table
from bot.model.players import Platform, Player
from bot.store.tables import Seat
from games.turns import Refusal

if TYPE_CHECKING:
    from bot.host.host import Host

EMPTY_VOTES_TO_END = 3


class Crowds:
    """A community has one crowd game at a time, since it has one overlay."""

    def __init__(self, host: "Host") -> None:
        self._host = host
        self._tables: dict[int, AnyTable] = {}
        self._ballots: dict[int, Ballot] = {}

    def table(self, community: Community) -> AnyTable | None:
        return self._tables.get(community.id)

    def ballot(self, community: Community) -> Ballot | None:
        """None unless it is the crowd's turn."""
        return self._ballots.get(community.id)

    def follow(self, table: AnyTable) -> None:
        """Keep up with a crowd table that has changed."""
        key = table.community.id
        ballot = self._ballots.pop(key, None)
        self._tables.pop(key, None)
        if not table.over:
            self._tables[key] = table
            if table.mover == system_players.CROWD:
                self._ballots[key] = (
                    ballot if ballot and ballot.move == table.move else Ballot(table)
                )

    async def start(self, call: Call, game: AnyGame, opponent: Player | None = None) -> list[Reply]:
        host, community, words = self._host, call.community, call.words
        players = (
            system_players.named(system_players.CROWD, words),
            *([opponent] if opponent else []),
        )
        seats = tuple(map(Seat, players))
        async with host.tables.lock:
            if running := self.table(community):
                raise Refusal("crowd.running", game=running.game.name)
            table = Table(secrets.token_hex(6), community, game, call.message.channel, 0, seats)
            table = await host.tables.commit(changes.start(table, host.tables.luck()))
        host.tables.tell(table, words("crowd.opening", title=words(f"{game.name}.title")))
        return self._done(call, "crowd.started")

    async def stop(self, call: Call) -> list[Reply]:
        running = self.table(call.community)
        if not (table := running and await self._host.tables.end(running.id)):
            raise Refusal("crowd.none")
        self._host.tables.tell(table, call.words("table.stopped"))
        return self._done(call, "crowd.stopped")

    def claims(self, message: Message, reader: MoveReader) -> bool:
        """Whether this move is for the crowd's table rather than for the player's own."""
        table = self._tables.get(message.community.id)
        if table is None or table.game.name != reader.game:
            return False
        if message.ticket:
            return message.ticket.table == table.id
        if message.channel.platform is not Platform.DISCORD or message.channel == table.channel:
            return True
        return not self._host.tables.repository.seated(table.community, table.game, message.player)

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
        message, room = call.message, self._host.tables
        async with room.lock:
            table = self.table(call.community)
            if table is None or (message.ticket and message.ticket.move != table.move):
                raise Refusal("crowd.closed")
            if not self._is_streamers_move(message):
                ballot = self.ballot(call.community)
                if not (choice := ballot and ballot.cast(message.player, reader, call.args)):
                    raise Refusal("crowd.closed")
                return [Reply(call.words("crowd.counted", choice=choice.label), private=True)]
            after = await room.commit(
                changes.play(table, system_players.STREAMER, reader.read(call.args))
            )
        room.tell(after)
        return []

    async def close_vote(self, table: AnyTable) -> None:
        """Make the winning move. The caller holds the room's lock."""
        room, words = self._host.tables, table.community.words
        ballot = self._ballots[table.community.id]
        if voters := tuple(map(tidy, ballot.votes)):
            move, choice, votes = ballot.winner(self._host.random)
            table = await room.commit(
                changes.play(table, system_players.CROWD, move), voters=voters
            )
            room.tell(
                table, words("crowd.chose", choice=choice.label, votes=votes, count=len(voters))
            )
            return
        seat = replace(table.seats[0], missed=table.seats[0].missed + 1)
        if seat.missed < EMPTY_VOTES_TO_END:
            await room.commit(table.with_seat(0, seat))
        else:
            room.tell(await room.commit(changes.close(table)), words("crowd.deserted"))

    def reply(self, table: AnyTable, news: str) -> Reply:
        """The board with the vote's options for its buttons, short enough for one line of chat."""
        assert table.game.crowd
        words = table.community.words
        reply = replace(board_reply(table, news), to=None)
        if table.over:
            pot = table.seats[0].earned
            shared = f"\n{words('crowd.shared', count=pot)}" if pot else ""
            return replace(reply, text=reply.text + shared, hint="", choices=())
        if not (ballot := self.ballot(table.community)):
            return replace(reply, choices=tuple(filter(self._is_move, reply.choices)))
        hint = table.game.crowd.hint(table.game.rules.view(table.state), words)
        return replace(reply, hint=hint, choices=tuple(ballot.choices))

    def _is_move(self, choice: Choice) -> bool:
        """The streamer's seat has no use for a player's other buttons, such as Hint and Quit."""
        command = self._host.vocabulary.find(choice.command.partition(" ")[0])
        return bool(command and command.move)

    def _is_streamers_move(self, message: Message) -> bool:
        table = self._tables[message.community.id]
        return message.role is Role.ADMIN and table.mover == system_players.STREAMER

    def _done(self, call: Call, key: str) -> list[Reply]:
        # Nothing is private on Twitch, where the announcement says it all.
        if call.message.channel.platform is Platform.TWITCH:
            return []
        return [Reply(call.words(key), private=True)]

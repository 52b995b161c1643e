"""Everything that the bot says on Discord, asked or not."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Coroutine, Sequence

from bot.adapters.discord.announcer import Announcer
from bot.adapters.discord.audience import Audience
from bot.adapters.discord.boards import Boards
from bot.adapters.discord.channels import Channels
from bot.adapters.discord.config import DISCORD
from bot.adapters.discord.faults import FAULTS, describe
from bot.adapters.discord.members import server_of
from bot.adapters.discord.private_boards import PrivateBoards
from bot.adapters.discord.responders import InteractionResponder, Responder
from bot.adapters.discord.single_posts import SinglePosts
from bot.host.platform import Tools
from bot.model.community import Community
from bot.model.message import Ticket
from bot.model.players import Channel
from bot.model.reply import Reply
from config.words import Words

log = logging.getLogger(__name__)

MAX_WAITING = 500  # For one community.


class DiscordSender:
    """Outlives a client, so that boards which changed in an outage are drawn after it."""

    def __init__(self, tools: Tools) -> None:
        self.channels = Channels()
        self.boards = Boards(tools, self.channels)
        self._audience = Audience(tools.state, self.channels)
        self._tools = tools
        self._announcer = Announcer(tools, self.channels, self._audience)
        self._private_boards = PrivateBoards(tools)
        self._single_posts = SinglePosts(tools, self.channels)
        self._waiting: defaultdict[int, set[asyncio.Task[None]]] = defaultdict(set)

    def say(self, community: Community, channel: Channel, reply: Reply) -> None:
        if number := _number(channel):
            work = self._single_posts.post if reply.once else self._say
            self._queue(community, work(community, number, reply))

    def announce(self, community: Community, reply: Reply, origin: Channel | None) -> None:
        if not server_of(community):
            return
        if _is_silenced(reply):
            self.close_openings(community)
        else:
            work = self._announce_board if reply.board else self._announcer.announce
            self._queue(community, work(community, reply, _number(origin)))

    def close_openings(self, community: Community) -> None:
        """Take the buttons off the announcements of events that are over."""
        self._queue(community, self._announcer.announce(community, None, None))

    async def answer(
        self,
        community: Community,
        responder: Responder,
        replies: Sequence[Reply],
        ticket: Ticket | None = None,
    ) -> None:
        if any(reply.board and reply.private for reply in replies):
            if isinstance(responder, InteractionResponder):  # Nobody else can be shown one.
                await self._answer_in_private(community.words, responder, replies, ticket)
            return
        for reply in replies:
            if reply.board is None:
                await self.tell(community.words, responder, reply)
                continue
            on_it = ticket is not None and ticket.table == reply.board.ticket.table
            address, posted = await self.boards.show(
                community, reply.board, reply, responder, on_it=on_it
            )
            if posted:
                await self._audience.remember(community, responder.channel)
            elif address is None:
                unseen = community.words("discord.board_not_shown")
                await self.tell(community.words, responder, Reply(unseen, private=True))
            elif not responder.sees(address):
                text = f"{reply.text}\n{community.words('discord.board_is_here')}"
                pointer = Reply(text, private=True, url=address.url(server_of(community)))
                await self.tell(community.words, responder, pointer)

    async def tell(self, words: Words, responder: Responder, reply: Reply) -> None:
        if _is_silenced(reply):
            return
        try:
            await responder.send(responder.draft(self._tools, words, reply))
        except FAULTS as fault:
            self.channels.warn(responder.channel, describe(fault))

    async def _answer_in_private(
        self,
        words: Words,
        responder: InteractionResponder,
        replies: Sequence[Reply],
        ticket: Ticket | None,
    ) -> None:
        if ticket:  # Before any other answer, so that the token stands for the clicked board.
            await responder.acknowledge(private=True, quietly=True)
        for reply in replies:
            board = reply.board if ticket else None
            if not (board and await self._private_boards.edit(words, responder, board, reply)):
                await self.tell(words, responder, reply)

    def _queue(self, community: Community, work: Coroutine[object, object, None]) -> None:
        waiting = self._waiting[community.id]
        if len(waiting) >= MAX_WAITING:
            log.warning("Discord is too far behind, so a message was left out.")
            work.close()
            return
        task = self._tools.tasks.spawn(work)
        waiting.add(task)
        task.add_done_callback(waiting.discard)

    async def _say(self, community: Community, channel: int, reply: Reply) -> None:
        if reply.board is None:
            await self.tell(community.words, Responder(self.channels, channel), reply)
        else:
            address = await self.boards.address_of(reply.board.ticket.table)
            responder = Responder(self.channels, address.channel if address else channel)
            await self.boards.show(community, reply.board, reply, responder)

    async def _announce_board(self, community: Community, reply: Reply, origin: int | None) -> None:
        """A crowd's table is one message too, in the first channel that hears of it."""
        assert reply.board is not None
        if address := await self.boards.address_of(reply.board.ticket.table):
            channels = [address.channel]
        else:
            channels = await self._audience.of(community, origin)
        if channels:
            await self.boards.show(
                community, reply.board, reply, Responder(self.channels, channels[0])
            )


def _is_silenced(reply: Reply) -> bool:
    """A streamer can make any line empty."""
    shown = (reply.full_text.strip(), reply.picture, reply.sound, reply.choices, reply.board)
    return not any(shown)


def _number(channel: Channel | None) -> int | None:
    if channel and channel.platform == DISCORD and channel.id.isdecimal():
        return int(channel.id)
    return None

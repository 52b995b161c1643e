"""Slash commands and clicks. Discord wants each acknowledged within three seconds."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord.app_commands import Choice

from bot.adapters.discord.config import DISCORD
from bot.adapters.discord.controls import read_answer, read_click
from bot.adapters.discord.faults import FAULTS
from bot.adapters.discord.in_progress import InProgress
from bot.adapters.discord.members import community_of, introduce, player_of
from bot.adapters.discord.panel import with_panel
from bot.adapters.discord.permissions import role_of
from bot.adapters.discord.responders import InteractionResponder
from bot.adapters.discord.sender import DiscordSender
from bot.adapters.discord.slash import read_invocation
from bot.adapters.discord.text import GAP
from bot.host.inbox import Inbox
from bot.host.platform import Places, Tools
from bot.model.community import Community
from bot.model.message import PANEL, Message, Role, Ticket, Via
from bot.model.players import Channel
from bot.model.reply import Reply

# The acknowledgement fixes who sees the answer, so the host gets a moment to say what it is.
GRACE_SECONDS = 0.5
MAX_AT_ONCE = 2000  # In one channel. Mods get in past it.


@dataclass(frozen=True, slots=True)
class _Request:
    text: str
    via: Via
    ticket: Ticket | None = None
    private: bool = True


@dataclass(frozen=True, slots=True)
class _Outcome:
    community: Community
    replies: list[Reply]
    reposts: bool = False  # A board among the replies will be a new message in this channel.
    role: Role = Role.VIEWER


class Interactions:
    def __init__(self, inbox: Inbox, places: Places, tools: Tools, sender: DiscordSender) -> None:
        self._inbox = inbox
        self._places = places
        self._tools = tools
        self._sender = sender
        self._in_progress = InProgress()

    async def receive(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            await self._suggest(interaction)
            return
        with self._in_progress.one_more(interaction.channel_id or 0):
            await self._answer(interaction, self._read(interaction))

    def _read(self, interaction: discord.Interaction) -> _Request | None:
        data: dict[str, object] = dict(interaction.data or {})
        if interaction.type is discord.InteractionType.application_command:
            found = read_invocation(self._tools.commands, data)
            return _Request(found.text, Via.SLASH, private=found.is_private) if found else None
        values = data.get("values")
        click = read_click(str(data.get("custom_id")), values if isinstance(values, list) else [])
        if click and interaction.type is discord.InteractionType.modal_submit:
            text = f"{click.command} {read_answer(data)}"
            return _Request(text, Via.BUTTON, click.ticket, private=False)
        return _Request(click.command, Via.BUTTON, click.ticket) if click else None

    async def _answer(self, interaction: discord.Interaction, request: _Request | None) -> None:
        responder = InteractionResponder(self._sender.channels, interaction)
        panel = PANEL if request and request.ticket == PANEL else None
        # The panel's forms are answered as its buttons are, by redrawing it.
        is_click = interaction.type is discord.InteractionType.component or bool(panel)
        job = asyncio.create_task(self._run(interaction, request))
        grace = asyncio.create_task(self._tools.clock.sleep(GRACE_SECONDS))
        try:
            await asyncio.wait((job, grace), return_when=asyncio.FIRST_COMPLETED)
        finally:
            grace.cancel()
        if not job.done():
            await responder.acknowledge(private=not request or request.private, quietly=is_click)
        outcome = await job
        community, replies = outcome.community, outcome.replies
        responder.is_viewer = outcome.role is Role.VIEWER
        if replies and replies[0].form and await responder.open_form(replies[0].form, panel):
            return
        if replies and replies[0].board and not replies[0].private:
            # At once, since the board may have to wait for its turn and its picture.
            quietly = is_click and not outcome.reposts
            await responder.acknowledge(private=not outcome.reposts, quietly=quietly)
        elif is_click and not replies:
            await responder.acknowledge(private=True, quietly=True)
        await self._sender.answer(
            community, responder, replies, request.ticket if request else None
        )
        if responder.is_owed_words:
            # Discord must be sent something, even if this line is silenced too.
            done = Reply(community.words("discord.done").strip() or GAP, private=True)
            await self._sender.tell(community.words, responder, done)

    async def _run(self, interaction: discord.Interaction, request: _Request | None) -> _Outcome:
        community = await community_of(
            self._places, self._tools.tasks, interaction.client, interaction.guild_id
        )
        if community is None:
            reason = "discord.other_server" if interaction.guild_id else "discord.direct_message"
            return _refusal(self._places.main, reason)
        if request is None:
            return _refusal(community, "discord.unknown")
        channel = interaction.channel_id or 0
        role = role_of(interaction.user, interaction.permissions, community)
        if role is Role.VIEWER and self._in_progress[channel] > MAX_AT_ONCE:
            return _refusal(community, "discord.busy")
        message = Message(
            community,
            Channel(DISCORD, str(channel)),
            player_of(interaction.user),
            role,
            request.text,
            request.via,
            request.ticket,
        )
        await introduce(interaction.guild, message)
        replies = await self._inbox.handle(message)
        if request.ticket == PANEL:
            replies = await with_panel(self._inbox, message, replies)
        return _Outcome(community, replies, await self._reposts(replies, request, channel), role)

    async def _reposts(self, replies: list[Reply], request: _Request, channel: int) -> bool:
        boards = self._sender.boards
        if not replies or not (board := replies[0].board):
            return False
        table = board.ticket.table
        if board.repost:
            return boards.may_move(table, channel)
        on_it = request.ticket is not None and request.ticket.table == table
        return not on_it and await boards.address_of(table) is None

    async def _suggest(self, interaction: discord.Interaction) -> None:
        community = await community_of(
            self._places, self._tools.tasks, interaction.client, interaction.guild_id
        )
        found = read_invocation(self._tools.commands, interaction.data)
        offers = []
        if found and community:
            role = role_of(interaction.user, interaction.permissions, community)
            offers = found.suggestions(community, role)
        with suppress(*FAULTS):  # The next key that is pressed asks again.
            await interaction.response.autocomplete([Choice(name=n, value=v) for n, v in offers])


def _refusal(community: Community, reason: str) -> _Outcome:
    return _Outcome(community, [Reply(community.words(reason), private=True)])

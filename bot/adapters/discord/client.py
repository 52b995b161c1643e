"""The discord.py client: it passes each of Discord's events to the part that deals with it."""

import logging

import discord

from bot.adapters.certificates import certificate_watch
from bot.adapters.discord import slash
from bot.adapters.discord.chat import Chat
from bot.adapters.discord.config import DiscordConfig
from bot.adapters.discord.faults import FAULTS, describe, is_passing
from bot.adapters.discord.interactions import Interactions
from bot.adapters.discord.members import admit
from bot.adapters.discord.probe import invite_url
from bot.adapters.discord.roles import DiscordRoles
from bot.adapters.discord.sender import DiscordSender
from bot.host.inbox import Inbox
from bot.host.platform import Places, Tools
from bot.model.community import Connection, PlaceStatus

log = logging.getLogger(__name__)

SYNC_RETRY_SECONDS = 60


class Client(discord.Client):
    def __init__(
        self,
        inbox: Inbox,
        places: Places,
        tools: Tools,
        sender: DiscordSender,
        *,
        message_content: bool,
    ) -> None:
        intents = discord.Intents(
            guilds=True, messages=True, moderation=True, message_content=message_content
        )
        super().__init__(
            intents=intents,
            allowed_mentions=discord.AllowedMentions.none(),
            http_trace=certificate_watch(),
            max_messages=None,  # Chat is never kept.
        )
        self._inbox = inbox
        self._places = places
        self._tools = tools
        self._sender = sender
        self._chat = Chat(inbox, places, tools, self, sender)
        self._interactions = Interactions(inbox, places, tools, sender)
        self._lacks_intent = tools.config.of(DiscordConfig).message_content and not message_content
        self.was_ready = False

    async def setup_hook(self) -> None:
        self._sender.channels.client = self
        self._inbox.attach(self._sender)
        if not await self._sync():
            self._tools.tasks.spawn(self._sync_later())

    async def on_ready(self) -> None:
        self.was_ready = True
        await admit(self._places, self._tools.tasks, self)
        self._inbox.attach_roles(DiscordRoles(self))
        self._report()
        log.info("Connected to Discord as %s.", self.user.name if self.user else "?")
        if not self._is_at_home() and self.application_id:
            log.warning(
                "The Discord bot is in no server that Chatcade plays in. Invite it with %s and, if "
                "it is in several, choose one on the home page.",
                invite_url(self.application_id),
            )
        self._catch_up()

    async def on_resumed(self) -> None:
        self._report()
        self._catch_up()

    async def on_guild_join(self, _server: discord.Guild) -> None:
        await self._servers_changed()

    async def on_guild_available(self, _server: discord.Guild) -> None:
        await self._servers_changed()

    async def on_guild_remove(self, _server: discord.Guild) -> None:
        await self._servers_changed()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._interactions.receive(interaction)

    async def on_message(self, message: discord.Message) -> None:
        await self._chat.receive(message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._chat.retract(event.guild_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._chat.retract(event.guild_id, event.message_ids)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A pin or a link preview comes as an update too, but without a time of editing.
        if event.message.edited_at and not event.message.author.bot:
            self._chat.retract(event.guild_id, [event.message_id])

    async def on_member_ban(self, server: discord.Guild, user: discord.abc.User) -> None:
        self._chat.silence(server.id, user.id)

    async def on_audit_log_entry_create(self, entry: discord.AuditLogEntry) -> None:
        self._chat.audit(entry)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._sender.boards.channel_gone(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._sender.boards.channel_gone(event.thread_id)

    async def _servers_changed(self) -> None:
        if self.is_ready():
            await admit(self._places, self._tools.tasks, self)
            self._report()

    def _catch_up(self) -> None:
        """With what happened while Discord was out of reach, or Chatcade was not running."""
        self._tools.tasks.spawn(self._sender.boards.catch_up())
        for place in self._places:
            if not self._inbox.has_opening(place):
                self._sender.close_openings(place.community)

    def _is_at_home(self) -> bool:
        return any(self._places.get(str(server.id)) for server in self.guilds)

    def _report(self) -> None:
        if not self.is_closed():
            words = self._places.main.words
            notes = [words("discord.health.no_server")] * (not self._is_at_home())
            notes += [words("discord.health.no_intent")] * self._lacks_intent
            self._inbox.report(None, PlaceStatus(Connection.CONNECTED, " ".join(notes)))

    async def _sync(self) -> bool:
        """False if it is worth another try. Old slash commands and buttons work meanwhile."""
        try:
            await slash.sync(self, slash.declare(self._tools.commands, self._places.main.words))
        except FAULTS as fault:
            log.warning("The slash commands couldn't be brought up to date: %s.", describe(fault))
            return not is_passing(fault)
        return True

    async def _sync_later(self) -> None:
        while True:
            await self._tools.clock.sleep(SYNC_RETRY_SECONDS)
            if self.is_closed() or await self._sync():
                return

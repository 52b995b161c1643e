"""What is typed in a server: commands, chat that becomes barriers, and its moderation."""

import re
from collections.abc import Iterable

import discord

from bot.adapters.discord.config import DISCORD
from bot.adapters.discord.in_progress import InProgress
from bot.adapters.discord.markdown import spoken
from bot.adapters.discord.members import community_of, introduce, player_of
from bot.adapters.discord.permissions import granted_in, role_of
from bot.adapters.discord.responders import Responder
from bot.adapters.discord.sender import DiscordSender
from bot.host.inbox import Inbox
from bot.host.parse import read_command
from bot.host.platform import Places, Tools
from bot.host.rate_limit import RateLimit
from bot.host.router import Job
from bot.model.community import Community
from bot.model.message import Message, Role, Via
from bot.model.moderation import Banned, Deleted
from bot.model.players import Channel
from bot.model.reply import Reply
from config.text import trim

HELP = "games"
MAX_AT_ONCE = 500  # In one channel. Mods get in past it.

_MENTION = re.compile(r"<@[!&]?(\d+)>[\s,:]*")
_WRITTEN = (discord.MessageType.default, discord.MessageType.reply)
_SILENCED = (discord.AuditLogAction.kick, discord.AuditLogAction.automod_timeout_member)


class Chat:
    def __init__(
        self,
        inbox: Inbox,
        places: Places,
        tools: Tools,
        client: discord.Client,
        sender: DiscordSender,
    ) -> None:
        self._inbox = inbox
        self._places = places
        self._tools = tools
        self._client = client
        self._sender = sender
        self._refusals = RateLimit()
        self._in_progress = InProgress()

    async def receive(self, typed: discord.Message) -> None:
        if typed.author.bot or typed.webhook_id or typed.type not in _WRITTEN:
            return
        if not typed.content and not self._is_for_own_role(typed):
            return
        text, via = self._addressed(typed)
        responder = Responder(self._sender.channels, typed.channel.id, typed.id)
        place = self._places.get(str(typed.guild.id)) if typed.guild else None
        community = place.community if place else None
        if community is None and typed.guild:
            if via is Via.TYPED and read_command(text, self._places.main.words.prefix) is None:
                return
            community = await community_of(
                self._places, self._tools.tasks, self._client, typed.guild.id
            )
        if community is None:
            if via is Via.MENTION or typed.guild is None:
                await self._turn_away(typed, responder)
            return
        message = _message(community, typed, text, via)
        if via is Via.TYPED and read_command(text, community.words.prefix) is None:
            # With names in place of mentions, it could read as a command.
            message.text, message.via = spoken(typed), Via.COMMENT
        elif message.role is Role.MOD:
            await introduce(typed.guild, message)
        if job := self._inbox.receive(message) if typed.content else self._point_to_slash(message):
            await self._answer(message, job, responder)

    def retract(self, server: int | None, messages: Iterable[int]) -> None:
        if place := self._places.get(str(server)):
            for message in messages:
                self._inbox.moderate(place, Deleted(str(message)))

    def silence(self, server: int, user: int) -> None:
        if place := self._places.get(str(server)):
            self._inbox.moderate(place, Banned(str(user)))

    def audit(self, entry: discord.AuditLogEntry) -> None:
        """The audit log is the only word of a time-out that needs no privileged intent."""
        timed_out = entry.action is discord.AuditLogAction.member_update and getattr(
            entry.after, "timed_out_until", None
        )
        if (timed_out or entry.action in _SILENCED) and entry.target:
            self.silence(entry.guild.id, int(entry.target.id))

    async def _answer(self, message: Message, job: Job, responder: Responder) -> None:
        responder.is_viewer = message.role is Role.VIEWER
        if responder.is_viewer and self._in_progress[responder.channel] >= MAX_AT_ONCE:
            job.close()
            return
        with self._in_progress.one_more(responder.channel):
            await self._sender.answer(message.community, responder, await job)

    def _is_for_own_role(self, typed: discord.Message) -> bool:
        """Without the intent, Discord shows the bot no text that mentions only its role."""
        own = typed.guild.self_role if typed.guild else None
        return own in typed.role_mentions and not self._client.intents.message_content

    async def _point_to_slash(self, message: Message) -> list[Reply]:
        is_due = self._refusals.allows(message.player, 1, self._tools.clock.monotonic())
        return [Reply(message.community.words("discord.role_mention"))] * is_due

    def _addressed(self, typed: discord.Message) -> tuple[str, Via]:
        """The text without a leading mention of the bot, or of the role that bears its name."""
        text = trim(typed.content)
        if found := _MENTION.match(text):
            own = (self._client.user, typed.guild.self_role if typed.guild else None)
            if any(target and target.id == int(found[1]) for target in own):
                return text[found.end() :].removeprefix("/") or HELP, Via.MENTION
        return typed.content, Via.TYPED if typed.content else Via.MENTION

    async def _turn_away(self, typed: discord.Message, responder: Responder) -> None:
        words = self._places.main.words
        if self._refusals.allows(typed.channel.id, 1, self._tools.clock.monotonic()):
            reason = "discord.other_server" if typed.guild else "discord.direct_message"
            await self._sender.tell(words, responder, Reply(words(reason)))


def _message(community: Community, typed: discord.Message, text: str, via: Via) -> Message:
    granted = discord.Permissions.none()
    if isinstance(typed.author, discord.Member):
        granted = granted_in(typed.channel, typed.author) or typed.author.guild_permissions
    channel = Channel(DISCORD, str(typed.channel.id))
    player, role = player_of(typed.author), role_of(typed.author, granted, community)
    if role is Role.ADMIN:
        for member in typed.mentions:  # Whom they give points or bar may never have played.
            community.people.saw(player_of(member))
    return Message(community, channel, player, role, text, via, id=str(typed.id))

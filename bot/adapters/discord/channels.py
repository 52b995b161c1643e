"""Speaking in a channel with the bot's own token, which doesn't expire as an interaction's does."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.adapters.discord.faults import FAULTS, describe
from bot.adapters.discord.members import server_of
from bot.adapters.discord.permissions import granted_in
from bot.adapters.discord.posts import Draft, Post
from bot.model.community import Community

log = logging.getLogger(__name__)

MAX_WARNED = 256


@dataclass(frozen=True, slots=True)
class MessageAddress:
    """Where a message is."""

    channel: int
    message: int

    @classmethod
    def read(cls, saved: str) -> "MessageAddress":
        return cls(*map(int, saved.split("/")))

    def __str__(self) -> str:
        return f"{self.channel}/{self.message}"

    def url(self, server: int | None) -> str:
        return f"https://discord.com/channels/{server}/{self}"


class Channels:
    """Outlives a client: after a new login, `client` is the new one."""

    def __init__(self) -> None:
        self.client: discord.Client | None = None
        self._warned: dict[int, str] = {}
        self._turns: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()

    def turn(self, channel: int, work: str) -> asyncio.Lock:
        """For doing one kind of `work` in a channel one at a time, in the order of asking."""
        return self._turns.setdefault((channel, work), asyncio.Lock())

    async def send(
        self, channel: int, draft: Draft, reply_to: int | None = None
    ) -> MessageAddress | None:
        """None if the bot may not speak there. Otherwise a failure raises one of `FAULTS`."""
        granted = self.granted(channel)
        if not granted.send_messages:
            # Not even tried: Discord bans an address that is refused too often.
            self.warn(channel, "the bot needs View Channel and Send Messages there")
            return None
        send = partial(self._send, channel, reply_to if granted.read_message_history else None)
        address = await draft.deliver(send, may_attach=granted.attach_files)
        self._warned.pop(channel, None)
        return address

    async def try_to_send(self, channel: int, draft: Draft) -> MessageAddress | None:
        """A failure is logged, and gives None."""
        try:
            return await self.send(channel, draft)
        except FAULTS as fault:
            self.warn(channel, describe(fault))
            return None

    async def edit(self, address: MessageAddress, draft: Draft) -> None:
        may_attach = self.granted(address.channel).attach_files
        await draft.deliver(partial(self._edit, address), may_attach=may_attach)

    async def delete(self, address: MessageAddress) -> None:
        with suppress(*FAULTS):
            await self._channel(address.channel).get_partial_message(address.message).delete()

    def server(self, community: Community) -> discord.Guild | None:
        return self.client.get_guild(server_of(community) or 0) if self.client else None

    def granted(self, channel: int) -> discord.Permissions:
        """The bot's permissions there. When they are unknown, it tries and sees."""
        known = self.client.get_channel(channel) if self.client else None
        me = (
            known.guild.me if isinstance(known, discord.abc.GuildChannel | discord.Thread) else None
        )
        granted = granted_in(known, me)
        return discord.Permissions.all() if granted is None else granted

    def warn(self, channel: int, reason: str) -> None:
        """Log why a message was lost, but not again and again."""
        if self._warned.get(channel) != reason:
            if len(self._warned) >= MAX_WARNED:
                self._warned.clear()
            self._warned[channel] = reason
            known = self.client.get_channel(channel) if self.client else None
            name = getattr(known, "name", channel)
            log.warning("A message didn't reach #%s on Discord: %s. Play goes on.", name, reason)

    async def _send(self, channel: int, reply_to: int | None, post: Post) -> MessageAddress:
        reference = None
        if reply_to:
            reference = discord.MessageReference(
                message_id=reply_to, channel_id=channel, fail_if_not_exists=False
            )
        sent = await self._channel(channel).send(
            post.content,
            files=post.files(),
            view=post.view(),
            reference=reference,  # type: ignore[arg-type]  # None is its default.
        )
        return MessageAddress(channel, sent.id)

    async def _edit(self, address: MessageAddress, post: Post) -> None:
        message = self._channel(address.channel).get_partial_message(address.message)
        await message.edit(content=post.content, attachments=post.files(), view=post.view())

    def _channel(self, channel: int) -> discord.PartialMessageable:
        if self.client is None or self.client.is_closed():
            raise ConnectionError("Not logged in to Discord")
        return self.client.get_partial_messageable(channel)

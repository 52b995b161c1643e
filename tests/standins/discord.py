"""A Discord server on simcord, with the real client, host and database behind it.

This is the only module that imports simcord, or leans on its private parts.
"""

import asyncio
import operator
import threading
import time
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from contextvars import Context
from types import SimpleNamespace
from unittest.mock import patch

import discord
import simcord
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.http import FakeHTTPClient, FakeWebhookAdapter
from simcord.interactions import base_payload
from simcord.results import InteractionResult

from bot.adapters.discord import create_client
from bot.features.shop.role_delivery import RoleDelivery
from bot.features.table_overlay.overlay import TableOverlay
from bot.features.yahtzee.coach import Coach
from bot.host.inbox import Inbox
from bot.host.tasks import Tasks
from bot.model.players import Player
from bot.store.wallets import balance
from render.picture import Picture
from tests.chat import Chat
from tests.clock import VirtualClock
from tests.standins.twitch import until

PATIENCE = 30
# simcord waits for every task that a handler starts. What these start is long or has no end.
_NOT_A_HANDLERS_WORK = ((TableOverlay, "_set_crowd"), (RoleDelivery, "wake"), (Coach, "watch"))
run = simcord.run


class _Clock(VirtualClock):
    """Tells simcord that a sleeper is waiting on purpose."""

    env = None

    async def sleep(self, seconds):
        sleeping = super().sleep(seconds)
        if self.env and asyncio.current_task() in self.env._work.tasks:
            sleeping = self.env.external_wait(sleeping, reason="virtual time")
        await sleeping


class _Line:
    def __init__(self):
        self._turns = []

    @property
    def waiting(self):
        return len(self._turns)

    async def wait(self):
        self._turns.append(turn := asyncio.Event())
        await turn.wait()

    def let_through(self, count):
        for _ in range(count):
            self._turns.pop(0).set()


class Server:
    """One server with the channel #games. `chat` is the host's side of it."""

    def __init__(self, data_dir, config=None, server_id=None):
        self.clock = _Clock()
        self.chat = Chat(data_dir, config, self.clock)
        self.latency = 0
        self._stalled = {}
        self._server_id = server_id
        self._stack = AsyncExitStack()
        self._orders = asyncio.Queue()

    async def __aenter__(self):
        self._keeper = asyncio.create_task(self._keep())
        await self._in_keeper(self._open)
        return self

    async def __aexit__(self, *_):
        self._orders.put_nowait(None)
        await self._keeper

    async def _keep(self):
        """simcord must start, restart and stop in one task, and a fixture runs in several."""
        async with self._stack:
            while order := await self._orders.get():
                await order()
                self._orders.task_done()

    async def _in_keeper(self, order):
        self._orders.put_nowait(order)
        done = asyncio.create_task(self._orders.join())
        await asyncio.wait([done, self._keeper], return_when=asyncio.FIRST_COMPLETED)
        done.cancel()
        if self._keeper.done():
            self._keeper.result()

    async def _open(self):
        self._stack.enter_context(patch.object(Tasks, "spawn", _in_no_context(Tasks.spawn)))
        for kind, name in _NOT_A_HANDLERS_WORK:
            self._stack.enter_context(patch.object(kind, name, _unseen(getattr(kind, name))))
        await self._stack.enter_async_context(self.chat)
        for kind in (FakeHTTPClient, FakeWebhookAdapter):
            self._stack.enter_context(patch.object(kind, "request", self._slow(kind.request)))
        running = simcord.run(create_client(self.chat.app), settle_timeout=PATIENCE)
        self.env = self.clock.env = await self._stack.enter_async_context(running)
        self.guild = self.env.create_guild("The Den", id=self._server_id)
        self.games = self.guild.create_text_channel("games")
        await self.env.settle()

    def _slow(self, request):
        """simcord answers without ever yielding, which hides every race across a call."""

        async def slow(transport, route, *args, **kwargs):
            if stalled := self._stalled.get((route.method, route.channel_id)):
                await stalled.wait()
            if self.latency:
                # A sleep on the loop would be simcord's to schedule, one after another.
                await asyncio.to_thread(time.sleep, self.latency)
            return await request(transport, route, *args, **kwargs)

        return slow

    @property
    def host(self):
        return self.chat.host

    @property
    def mention(self):
        return self.env.bot.user.mention

    async def restart(self):
        """A new app and a new client. The old client is never closed, as after a crash."""
        await self.chat.restart()
        await self._in_keeper(lambda: self.env.restart_bot(create_client(self.chat.app)))

    async def wait(self, seconds):
        await self.clock.advance(seconds)
        await self.env.settle()

    def member(self, name, *, nick=None, guild=None, bot=False, **permissions):
        guild = guild or self.guild
        roles = [guild.create_role(name, permissions=discord.Permissions(**permissions))]
        return guild.add_member(self.env.create_user(name, bot=bot), roles=roles, nick=nick)

    def table(self, member, game):
        return self.host.tables.repository.seated(
            self.chat.community, self.host.tables.games[game], _player(member)
        )

    async def points(self, member):
        return await balance(self.host.db, self.chat.community.id, _player(member))

    def public(self, channel=None):
        """What the bot has said that everybody sees."""
        history = (channel or self.games).history()
        mine = (m for m in history if m.author.id == self.env.bot.user.id)
        return [message for message in mine if not message.flags.ephemeral]

    def now(self, message):
        """The message as it stands now."""
        stored = self.env.backend.get_message(_channel_of(message), message.id)
        return simcord.results.to_discord_message(self.env, stored)

    def calls(self, method, part=""):
        return [r for r in self.env.http_requests if r.method == method and part in r.path]

    def fail(self, method, path, status, code=0, times=1):
        self.env.inject_error(method, path, status=status, code=code, message="No", times=times)

    def deny(self, channel, **permissions):
        denied = discord.Permissions(**permissions).value
        bot = self.env.bot.user.id
        overwrite = Overwrite(target_id=bot, type=OverwriteType.MEMBER, allow=0, deny=denied)
        self.env.backend.set_overwrite(channel.id, overwrite)

    def hide(self, channel):
        """Deny the bot a channel, of which Discord then sends only a blanked copy."""
        self.deny(channel, view_channel=True)
        backend, hidden = self.env.backend, discord.Permissions(view_channel=True).value
        overwrite = {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": str(hidden)}
        blanked = {"name": "___hidden___", "flags": 1 << 17, "permission_overwrites": [overwrite]}
        payload = serializers.channel_payload(backend, backend.get_channel(channel.id))
        backend.emit("CHANNEL_UPDATE", payload | blanked)

    def require_two_factor(self):
        """Of the server's mods, while the bot's owner lacks it."""
        self.fail("*", "/guilds/*/members/*/roles/*", 403, 60003, times=None)

    def own_role(self):
        """The role that bears the bot's name, tagged as Discord tags it."""
        (role,) = (each for each in self.env.bot.get_guild(self.guild.id).roles if each.managed)
        role.tags = discord.RoleTags({"bot_id": self.env.bot.user.id})
        return role

    def type(self, member, text, channel=None):
        """A message that nothing waits for."""
        self.env.backend.create_message((channel or self.games).id, member.id, text)

    @contextmanager
    def rate_limited(self, channel, method="POST"):
        """Posts there wait in line, as in discord.py, until the test lets them through."""
        self._stalled[method, channel.id] = stalled = _Line()
        try:
            yield stalled
        finally:
            del self._stalled[method, channel.id]
            stalled.let_through(stalled.waiting)

    def thread(self, owner):
        self.env.backend.create_thread(self.games.id, "a thread", owner.id)
        return self.games.threads[-1]

    def show_command(self, name, member):
        """As a server's own override in its integration settings would."""
        command = self.env.backend.find_command(name, self.guild.id)
        self.guild.set_command_permissions(int(command["id"]), {member: True})

    async def delete_channel(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def purge(self, *messages):
        self.env.backend.bulk_delete_messages(_channel_of(messages[0]), [m.id for m in messages])
        await self.env.settle()

    async def pin(self, message):
        stored = self.env.backend.get_message(_channel_of(message), message.id)
        payload = serializers.message_payload(self.env.backend, stored)
        self.env.backend.emit("MESSAGE_UPDATE", {**payload, "pinned": True})
        await self.env.settle()

    async def ban(self, member):
        self.env.backend.apply_ban(self.guild.id, member.id, None)
        await self.env.settle()

    async def audit(self, member, key, value):
        """A mod changed a member, and the audit log says so."""
        action, changes = (
            discord.AuditLogAction.member_update.value,
            [{"key": key, "new_value": value}],
        )
        self.env.backend.record_audit_log(
            self.guild.id, action, target_id=member.id, changes=changes
        )
        await self.env.settle()

    def press(self, member, message, custom_id, value=None):
        """A click that nothing waits for, on a control that may be gone from the message by now."""
        backend, channel = self.env.backend, _channel_of(message)
        data = {"custom_id": custom_id, "component_type": 3 if value else 2}
        data |= {"values": [value]} if value else {}
        stored = serializers.message_payload(backend, backend.get_message(channel, message.id))
        return self._interact(3, member, channel, data, message=stored)

    def submit(self, member, message, opened, answers):
        """A form that was opened from `message`, sent without waiting."""
        backend, channel = self.env.backend, _channel_of(message)
        fields = [{"type": 4, "custom_id": key, "value": text} for key, text in answers.items()]
        data = {
            "custom_id": opened.modal["custom_id"],
            "components": [{"type": 1, "components": fields}],
        }
        stored = serializers.message_payload(backend, backend.get_message(channel, message.id))
        return self._interact(5, member, channel, data, message=stored)

    def invoke(self, member, name, channel=None, **options):
        """A slash command that nothing waits for, and that Discord doesn't check."""
        filled = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        data = {"id": "1", "name": name, "type": 1, "options": filled}
        return self._interact(2, member, (channel or self.games).id, data)

    def _interact(self, kind, member, channel, data, message=None):
        backend = self.env.backend
        guild = backend.get_channel(channel).guild_id
        record, payload = base_payload(
            backend, type=kind, channel_id=channel, guild_id=guild, user_id=member.id, data=data
        )
        if message:
            payload["message"], record.source_message_id = message, int(message["id"])
        backend.emit("INTERACTION_CREATE", payload)
        return InteractionResult(self.env, record)

    async def settle(self):
        await self.env.settle()

    async def acknowledged(self, *results, after=0):
        if after:
            await self.clock.advance(after)
        await until(lambda: all(result.acknowledged for result in results))

    async def shows(self, message, text):
        await until(lambda: text in self.now(message).content)

    @asynccontextmanager
    async def drawing_blocked(self):
        """Pictures queue up behind one that takes as long as this block."""
        done = threading.Event()
        drawing = asyncio.create_task(self.chat.app.draw(Picture("slow", "", done.wait)))
        await asyncio.sleep(0)
        try:
            yield
        finally:
            done.set()
            await drawing

    @asynccontextmanager
    async def host_blocked(self):
        """Every command takes as long as this block."""
        done, handle = asyncio.Event(), Inbox.handle

        async def slow(inbox, message):
            await done.wait()
            return await handle(inbox, message)

        with patch.object(Inbox, "handle", slow):
            try:
                yield
            finally:
                done.set()


def _unseen(method):
    return lambda *args: Context().run(method, *args)


def _in_no_context(spawn):
    """In a handler's context, simcord would give the host's task that handler's clock and fate."""

    def spawn_apart(tasks, work):
        with patch("bot.host.tasks.asyncio", SimpleNamespace(create_task=create_task)):
            return spawn(tasks, work)

    def create_task(work):
        starter = Context().run if work.__name__ == "_admit" else operator.call
        return starter(asyncio.create_task, work, context=Context())

    return spawn_apart


def controls(message):
    """The custom ids of what can be clicked, by their labels, or for a menu by its title."""
    items = (item for row in message.components for item in row.children if not item.disabled)
    return {getattr(item, "label", None) or item.placeholder: item.custom_id for item in items}


def menu(message):
    (found,) = (i for row in message.components for i in row.children if hasattr(i, "options"))
    return found


def private(result):
    """The text of all that only the responder sees."""
    answers = [result.response, *result.followups]
    return "\n".join(answer.content for answer in answers if answer and answer.ephemeral)


def _player(member):
    return Player("discord", str(member.id), member.name)


def _channel_of(message):
    return getattr(message, "channel_id", None) or message.channel.id

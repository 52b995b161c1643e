"""The far side of each platform, for the contract's tests. The adapters are the real ones."""

import itertools
from contextlib import AsyncExitStack
from unittest.mock import patch

import aiohttp
from discord.state import ConnectionState

from bot.adapters import discord, web
from bot.adapters.discord.config import DiscordConfig
from bot.model.message import Role
from tests.bot.adapters.kick.stream import quick_kick
from tests.bot.adapters.twitch.stream import QUICK, quick_twitch
from tests.bot.adapters.youtube.stream import quick_youtube
from tests.contracts.toy_platform import Pigeon
from tests.standins.discord_loopback import TOKEN, LoopbackDiscord
from tests.standins.kick import EVENTS, KickStandIn
from tests.standins.twitch import TwitchStandIn, until
from tests.standins.youtube import YouTubeStandIn


class Driver:
    """`configs` and `place` set the platform up. `chat` gives what `delete` and `repeat` take."""

    configs = ()
    settings = ()

    def __init__(self):
        self.stack = AsyncExitStack()

    async def attach(self, chat):
        pass


class TwitchDriver(Driver):
    platform, place = quick_twitch(), "streamer"

    async def open(self, data_dir):
        far = TwitchStandIn(window=QUICK.window, gap=QUICK.gap, keepalive=0.05)
        self._twitch = await self.stack.enter_async_context(far)
        self._twitch.sign_in(data_dir)
        self.configs = (self._twitch.config,)

    async def chat(self, name, text, role=Role.VIEWER):
        return await self._twitch.chat(name, text, badges=("moderator",) * (role is Role.MOD))

    async def repeat(self, line):
        await self._twitch.deliver(line)

    async def delete(self, line):
        await self._twitch.delete(line)

    async def said(self):
        return self._twitch.said


class DiscordDriver(Driver):
    platform, place = discord.PLATFORM, "1001"
    configs = (DiscordConfig(TOKEN, message_content=True),)
    settings = (("discord.barrier_channels", "55"), ("discord.mod_roles", "77"))

    async def open(self, _data_dir):
        start = ConnectionState.__init__
        quick = lambda *a, **k: start(*a, **k, guild_ready_timeout=0.05)  # noqa: E731
        self.stack.enter_context(patch.object(ConnectionState, "__init__", quick))
        self._discord = await self.stack.enter_async_context(LoopbackDiscord())
        self._discord.message_content = True
        self._ids = itertools.count(5000)

    async def chat(self, name, text, role=Role.VIEWER):
        await self._discord.reveal(1001, channel=55, role=77)
        message_id = next(self._ids)
        await self._discord.type(1001, 55, message_id, name, text, roles=[77] * (role is Role.MOD))
        return message_id

    async def delete(self, message_id):
        gone = {"id": str(message_id), "channel_id": "55", "guild_id": "1001"}
        await self._discord.dispatch("MESSAGE_DELETE", gone)

    async def said(self):
        return [post["content"] for post in self._discord.posts]


class YouTubeDriver(Driver):
    platform, place = quick_youtube(), "@streamer"

    async def open(self, _data_dir):
        self._youtube = await self.stack.enter_async_context(YouTubeStandIn())
        self._youtube.go_live()
        self.configs = (self._youtube.config,)

    async def chat(self, name, text, role=Role.VIEWER):
        await until(lambda: self._youtube.asked[-1].startswith("liveChat"))  # Past its history.
        return self._youtube.chat(name, text, isChatModerator=role is Role.MOD)

    async def repeat(self, line):
        self._youtube.post(line)

    async def delete(self, line):
        self._youtube.delete(line)

    def break_down(self):
        self._youtube.spent = self._youtube.quota


class KickDriver(Driver):
    platform, place = quick_kick(), "streamer"

    async def open(self, _data_dir):
        self._kick = await self.stack.enter_async_context(KickStandIn())
        self.configs = (self._kick.config,)

    async def chat(self, name, text, role=Role.VIEWER):
        return await self._kick.chat(name, text, ("moderator",) * (role is Role.MOD))

    async def repeat(self, line):
        await self._kick.publish(f"{EVENTS}ChatMessageEvent", line)

    async def delete(self, line):
        await self._kick.delete(line)

    def break_down(self):
        self._kick.is_down = True
        self._kick.cut()


class ApiDriver(Driver):
    platform, place = web.PLATFORM, None

    async def open(self, _data_dir):
        self._answers = []
        self._ids = itertools.count()

    async def attach(self, chat):
        site = await self.stack.enter_async_context(chat.app.serve("127.0.0.1", 0))
        headers = {"Authorization": f"Bearer {chat.community.tokens.control}"}
        session = aiohttp.ClientSession(site.url, headers=headers, raise_for_status=True)
        self._session = await self.stack.enter_async_context(session)

    async def chat(self, name, text, role=Role.VIEWER):
        body = {"user": name, "text": text, "role": role.name, "source": "tiktok"}
        await self.repeat(line := body | {"id": next(self._ids)})
        return line

    async def repeat(self, line):
        async with self._session.post("/api/v1/chat", json=line) as answer:
            self._answers += (await answer.json())["replies"]

    async def delete(self, line):
        body = {"action": "delete", "id": line["id"], "source": line["source"]}
        (await self._session.post("/api/v1/moderation", json=body)).release()

    async def said(self):
        async with self._session.get("/api/v1/messages") as answer:
            return [reply["text"] for reply in self._answers + (await answer.json())["replies"]]


class PigeonDriver(Driver):
    place = "roof"

    def __init__(self):
        super().__init__()
        self._pigeon = Pigeon()
        self.platform = self._pigeon.platform

    async def open(self, _data_dir):
        pass

    async def chat(self, name, text, role=Role.VIEWER):
        return name, text, role, self._pigeon.chat(name, text, role)

    async def repeat(self, line):
        self._pigeon.chat(*line)

    async def delete(self, line):
        self._pigeon.delete(line[-1])

    async def said(self):
        return self._pigeon.said


DRIVERS = {
    "twitch": TwitchDriver,
    "discord": DiscordDriver,
    "youtube": YouTubeDriver,
    "kick": KickDriver,
    "api": ApiDriver,
    "pigeon": PigeonDriver,
}

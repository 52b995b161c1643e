"""The real adapter, host and database, on the stand-in for Twitch."""

import asyncio
import json
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial

from bot.adapters.twitch import PLATFORM
from bot.adapters.twitch.connection import run_twitch
from bot.adapters.twitch.timing import Timing
from bot.model.community import Connection
from bot.model.reply import Reply
from config.model import CommunityConfig, Config
from tests.chat import TWITCH, Chat
from tests.standins.twitch import TwitchStandIn, server, until
from tests.standins.twitch.payloads import user_id

# Pauses are short and patience is long, so that a busy machine makes no fault of its own.
QUICK = Timing(
    request=90, welcome=90, silence=90, joins=90, goodbye=0.05, check=0.05, first_retry=0.01,
    last_retry=0.05, ask_again=0.05, survey=0.05, window=0.25, gap=0.002,
)  # fmt: skip


def quick_twitch(**timing):
    return replace(PLATFORM, run=partial(run_twitch, timing=replace(QUICK, **timing)))


class Stream:
    """`heard` is every message that reached the host."""

    def __init__(self, data_dir):
        self.data_dir = data_dir
        self.heard = []
        self.twitch = TwitchStandIn(window=QUICK.window, gap=QUICK.gap, keepalive=0.05)
        self._stack = AsyncExitStack()
        self._running = AsyncExitStack()

    async def __aenter__(self):
        await self._stack.enter_async_context(self.twitch)
        self._stack.push_async_callback(self.stop)
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()
        assert self.twitch.helix.violations == []

    async def launch(self, *, channels=("streamer",), twitch=None, clock=None, **timing):
        """Run the adapter on whatever token the data folder has."""
        communities = [CommunityConfig(name, {"twitch": name}) for name in channels]
        config = Config(tuple(communities), platforms=(twitch or self.twitch.config,))
        self.chat = await self._running.enter_async_context(Chat(self.data_dir, config, clock))
        self.host, self.community = self.chat.host, self.chat.community
        receive = self.chat.app.router.receive
        self.chat.app.router.receive = lambda message: (
            self.heard.append(message) or receive(message)
        )
        self.task = asyncio.create_task(self.chat.app.run_platform(quick_twitch(**timing)))
        self._running.push_async_callback(self._cancel)

    async def start(self, account="streamer", **options):
        """Signed in as `account`, or with no client id if that is None."""
        if account:
            self.twitch.sign_in(self.data_dir, account)
        else:
            options["twitch"] = self.twitch.anonymous_config
        await self.launch(**options)
        state = Connection.CONNECTED if account else Connection.READ_ONLY
        await until(
            lambda: any(self.status_of(c.name).state is state for c in self.host.communities)
        )
        if account:
            await until(lambda: self.twitch.requests["/helix/chat/settings"])

    async def stop(self):
        await self._running.aclose()

    async def _cancel(self):
        assert self.task.cancelled() or not self.task.done()
        self.task.cancel()
        await asyncio.wait([self.task])

    @property
    def health(self):
        return self.status_of(self.community.name)

    def status_of(self, channel):
        (community,) = (each for each in self.host.communities if each.name == channel)
        return self.host.connections.status(community)["twitch"]

    @property
    def texts(self):
        return [message.text for message in self.heard if message.player.login != "echo"]

    async def reaches(self, state, detail=""):
        await until(lambda: self.health.state is state and detail in self.health.detail)

    async def catch_up(self, channel="streamer"):
        """Chat until a message gets through, after which so has all that came before it."""
        async with asyncio.timeout(server.PATIENCE):
            text = f"anyone there? {len(self.heard)}"
            while not any(message.text == text for message in self.heard):
                await self.twitch.chat("echo", text, channel=channel)
                await asyncio.sleep(0.01)

    async def ask(self, login, text, expecting="", **details):
        await self.twitch.chat(login, text, **details)
        return await self.twitch.wait_for(expecting)

    def say(self, text, **fields):
        self.host.connections.say(self.community, TWITCH, Reply(text, **fields))

    def viewer(self, login):
        return self.chat.viewer(login, channel=TWITCH, user_id=user_id(login))

    async def on_screen(self):
        """The barrage as a newly opened overlay would be told it."""
        with self.host.overlays[self.community].connect() as client:
            while (frame := json.loads(await anext(client)))["type"] != "barrage":
                pass
        return frame["event"]

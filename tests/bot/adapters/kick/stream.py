"""The real adapter and host on the stand-in, with short waits."""

from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from unittest.mock import patch

from bot.adapters import PLATFORMS, kick
from bot.adapters.kick.connection import run_kick
from bot.adapters.kick.timing import Timing
from bot.host.inbox import Inbox
from bot.model.community import Connection
from config.model import CommunityConfig, Config
from tests.chat import Chat
from tests.standins.twitch import until

QUICK = Timing(request=30, idle=30, late=30, glance=0.01, first_retry=0.01, last_retry=0.05)


def quick_kick(timing=QUICK):
    return replace(kick.PLATFORM, run=partial(run_kick, timing=timing))


class KickStream:
    """`told` has all that the adapter has handed the host, in order."""

    def __init__(self, far, chat, told):
        self.far, self.chat, self.told = far, chat, told

    @property
    def status(self):
        return self.chat.status("kick")

    async def joins(self):
        await until(lambda: self.far.listeners and self.status.state is Connection.READ_ONLY)

    async def heard(self):
        """What was told since the last call."""
        marker = await self.far.chat("marker", "that is all")
        await until(lambda: any(getattr(each, "id", "") == marker["id"] for each in self.told))
        told = [each for each in self.told if getattr(each, "text", "") != "that is all"]
        self.told.clear()
        return told


@asynccontextmanager
async def kick_stream(data_dir, far, timing=QUICK, slug="streamer", config=None):
    told = []

    def recording(name):
        real = getattr(Inbox, name)
        return lambda inbox, *args: (told.append(args[-1]), real(inbox, *args))[1]

    platforms = [quick_kick(timing) if each.name == "kick" else each for each in PLATFORMS]
    whole = Config((CommunityConfig("main", {"kick": slug}),), platforms=(config or far.config,))
    methods = {name: recording(name) for name in ("receive", "moderate", "support")}
    with patch.multiple(Inbox, **methods):
        async with Chat(data_dir, whole, platforms=platforms) as chat, chat.app.live():
            yield KickStream(far, chat, told)

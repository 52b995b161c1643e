"""The real adapter and host on the stand-in, with short waits."""

from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from bot.adapters import kick
from bot.adapters.kick.connection import run_kick
from bot.adapters.kick.timing import KickTiming
from bot.model.community import Connection
from config.model import CommunityConfig, Config
from tests.bot.adapters.overhearing import LAST_WORDS, overheard, told_before
from tests.standins.twitch import until

QUICK = KickTiming(request=30, idle=30, late=30, glance=0.01, first_retry=0.01, last_retry=0.05)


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
        return await told_before(await self.far.chat("marker", LAST_WORDS), self.told)


@asynccontextmanager
async def kick_stream(data_dir, far, timing=QUICK, slug="streamer"):
    whole = Config((CommunityConfig("main", {"kick": slug}),), platforms=(far.config,))
    async with overheard(data_dir, whole, quick_kick(timing)) as (chat, told):
        yield KickStream(far, chat, told)

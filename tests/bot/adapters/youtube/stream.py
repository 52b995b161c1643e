"""The real adapter and host on the stand-in. The adapter has short waits, on the real clock."""

from contextlib import asynccontextmanager
from dataclasses import replace

from bot.adapters import youtube
from bot.adapters.youtube.connection import run_youtube
from bot.adapters.youtube.timing import YouTubeTiming
from bot.host.clock import Clock
from config.model import CommunityConfig, Config
from tests.bot.adapters.overhearing import LAST_WORDS, overheard, told_before
from tests.standins.twitch import until

QUICK = YouTubeTiming(
    request=30,
    silence=30,
    glance=0.005,
    reopen=0.02,
    first_retry=0.01,
    last_retry=0.05,
    idle=0.04,
    horizon=1,
    look=0.05,
    used_up=0.05,
)


def quick_youtube(timing=QUICK):
    async def run(inbox, places, tools):
        await run_youtube(inbox, places, replace(tools, clock=Clock()), timing)

    return replace(youtube.PLATFORM, run=run)


class YouTubeStream:
    def __init__(self, far, chat, told):
        self.far, self.chat, self.told = far, chat, told
        self.runner = chat.host.events[chat.community]

    @property
    def status(self):
        return self.chat.status("youtube")

    async def joins(self, *broadcasts):
        """Until their history has been read."""
        await until(
            lambda: all(each.may_list_at for each in broadcasts or self.far.broadcasts[-1:])
        )

    async def heard(self, to=None):
        """What was told since the last call."""
        return await told_before(self.far.chat("marker", LAST_WORDS, to), self.told)

    async def texts(self, to=None):
        return [message.text for message in await self.heard(to)]


@asynccontextmanager
async def youtube_stream(data_dir, far, timing=QUICK, place="@streamer", config=None):
    main = CommunityConfig("main", {"youtube": place})
    whole = Config((main,), platforms=(config or far.config,))
    async with overheard(data_dir, whole, quick_youtube(timing)) as (chat, told):
        yield YouTubeStream(far, chat, told)

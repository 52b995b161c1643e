"""The real `chatcade run` in a process of its own, signed in to Twitch's stand-in in this one."""

import asyncio
import os
import time
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests import EMOTES_URL
from tests.bot.cli.terminal import PROGRAM, Terminal
from tests.standins.kick import KickStandIn
from tests.standins.twitch import TwitchStandIn
from tests.standins.twitch.eventsub import MESSAGE
from tests.standins.twitch.payloads import ChatLine
from tests.standins.twitch.server import CHANNEL
from tests.standins.youtube import KEY, YouTubeStandIn


def line_of(viewer, text="!fire"):
    return ChatLine(
        f"viewer{viewer}", text, CHANNEL, ("subscriber",), f"Viewer{viewer}", colour="#1E90FF"
    )


@asynccontextmanager
async def broadcast(program=(PROGRAM,), **variables):
    """Gives the process, the stand-in and the database's path. `variables` lack their CHATCADE_."""
    with TemporaryDirectory() as name:
        async with TwitchStandIn() as twitch:
            twitch.sign_in(folder := Path(name))
            variables |= {"twitch_channel": CHANNEL, "twitch_client_id": twitch.client_id}
            environ = {key: text for key, text in os.environ.items() if "CHATCADE" not in key}
            environ[EMOTES_URL] = os.environ[EMOTES_URL]
            environ |= {f"CHATCADE_{key.upper()}": str(value) for key, value in variables.items()}
            with patch.dict(os.environ, environ | twitch.environ, clear=True):
                async with Terminal(folder, program).live() as live:
                    await live.shows(f"as {CHANNEL}")
                    await twitch.heard()
                    yield live, twitch, folder / "chatcade.db"


@asynccontextmanager
async def other_chats():
    """Gives the stand-ins of YouTube and Kick, and the variables that point `broadcast` at them."""
    async with YouTubeStandIn(lasts=10, interval=2) as youtube, KickStandIn() as kick:
        youtube.go_live()
        variables = {"youtube_channel": CHANNEL, "youtube_api_key": KEY, "youtube_url": youtube.url}
        yield youtube, kick, variables | {"kick_channel": CHANNEL, "kick_url": kick.url}


async def all_connected(live, *platforms):
    async with asyncio.timeout(60):
        while True:
            states = (await live.get("status?rich=1"))["platforms"]
            if all(states[each]["state"] in ("connected", "read_only") for each in platforms):
                return
            await asyncio.sleep(0.1)


async def pour(twitch, lines, rate):
    return await pace(
        lambda line: twitch.eventsub.notify(CHANNEL, MESSAGE, line.event()), lines, rate
    )


async def pace(send, lines, rate):
    """Send chat at `rate` messages a second. Gives the rate that was reached."""
    began, sent = time.monotonic(), 0
    for sent, line in enumerate(lines, 1):
        await send(line)
        await asyncio.sleep(max(0, began + sent / rate - time.monotonic()))
    return sent / (time.monotonic() - began)


async def report_when(live, condition, of="barrage"):
    async with asyncio.timeout(120):
        while not condition(report := await live.get(of)):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return report

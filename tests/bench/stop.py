"""Seconds from SIGTERM to the end of `chatcade run`, in mid-barrage. The target is 5."""

import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path

from tests.bot.cli.terminal import Terminal
from tests.bot.store.folders import points_in
from tests.standins.twitch import TwitchStandIn

TARGET = 5
SHOOTERS = 5000
SETTINGS = """
CHATCADE_TWITCH_CHANNEL=streamer
CHATCADE_BARRAGE_COUNTDOWN=1
CHATCADE_BARRAGE_DURATION=120
CHATCADE_BARRAGE_HITS=1000000
"""


async def stop_once(folder, *, hanging):
    async with TwitchStandIn() as twitch:
        os.environ.update(twitch.environ, CHATCADE_TWITCH_CLIENT_ID=twitch.client_id)
        chatcade = Terminal(folder)
        chatcade.write(".env", SETTINGS)
        twitch.sign_in(folder)
        async with chatcade.live() as live:
            await live.shows("as streamer")
            await live.say("mo", "!barrage start", role="mod")
            for number in range(SHOOTERS):
                await twitch.chat(f"shooter{number}", "!fire")
            await live.fire_until(lambda now: now["shooters"] >= SHOOTERS and now["hits"], live.say)
            if hanging:  # The closing line then starts a refresh, which never ends.
                twitch.oauth.expire()
                twitch.broken["/oauth2/token"] = "hang"
            began = time.perf_counter()
            live.child.terminate()
            assert await live.end() == 0, live.text
            seconds = time.perf_counter() - began
    assert points_in(folder / "chatcade.db")
    return seconds


def main():
    worst = 0
    for label, hanging in (("Twitch answers", False), ("Twitch hangs", True)):
        with tempfile.TemporaryDirectory() as folder:
            seconds = asyncio.run(stop_once(Path(folder), hanging=hanging))
        print(f"{label:15} {SHOOTERS:,} shooters, paid and stopped in {seconds:.2f} s")
        worst = max(worst, seconds)
    sys.exit(f"Over the target of {TARGET} s" if worst > TARGET else 0)


if __name__ == "__main__":
    main()

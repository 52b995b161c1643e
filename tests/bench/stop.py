"""Seconds from SIGTERM to the end of `chatcade run`, in mid-barrage with 50,000 shooters."""

import time

from games.shooting.rules import VOLLEY
from tests.bench.broadcast import broadcast, line_of, pour, report_when
from tests.bench.figures import hold, run
from tests.bot.store.folders import points_in
from tests.standins.twitch import until

SHOOTERS, RATE = 50_000, 5000
# A short crossing, so that auto-aim homes in and nearly everyone has to be paid.
SETTINGS = {"barrage_countdown": 1, "barrage_duration": 25, "barrage_hits": 10_000_000}


async def stop_once(*, hanging):
    async with broadcast(**SETTINGS) as (live, twitch, database):
        await live.say("mo", "!barrage start", role="mod")
        await pour(twitch, map(line_of, range(SHOOTERS)), RATE)
        report = await report_when(live, lambda now: now["bullets"] == SHOOTERS * VOLLEY)
        assert report["phase"] == "running"
        if hanging:  # The reply starts a refresh, which never ends, and which stopping waits for.
            twitch.oauth.expire()
            twitch.broken["/oauth2/token"] = "hang"
            await twitch.chat("ann", "!rewards")
            await until(lambda: twitch.requests["/oauth2/token"])
        began = time.perf_counter()
        live.child.terminate()
        assert await live.end() == 0, live.text
        seconds = time.perf_counter() - began
        assert sum(points_in(database).values()) >= report["hits"] * 10 > 0
    return seconds


async def main():
    for label, hanging in (("Twitch answers", False), ("Twitch hangs", True)):
        hold(f"{label}: paid and stopped in", await stop_once(hanging=hanging), "under", 5, "s")


if __name__ == "__main__":
    run(main)

"""What `chatcade run` takes while nobody plays, once it has been through everything.

It is connected to Twitch's and Discord's stand-ins and to the overlay in Chromium. It has run a
barrage, built the Yahtzee table, and drawn each game's board with names in several scripts.
"""

import asyncio
import sys
import time

import psutil
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.bench.broadcast import broadcast, line_of, pour, report_when
from tests.bench.browser import chromium, full_hd
from tests.bench.figures import hold, megabytes, run
from tests.browser.studio import until
from tests.standins.discord_loopback import TOKEN, LoopbackDiscord

SECONDS, SHOOTERS = 60, 1000
NAMES = ("Zoë", "Александра", "さくら", "小龙", "민준")
PICTURED = ("!yahtzee solo", "!cota play", "!blackjack play", "!leaders")

# The console script, with discord.py pointed at the stand-in first.
_LAUNCHER = """
import discord.gateway, discord.http, yarl, bot.cli
discord.http.Route.BASE = {rest!r}
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL({gateway!r})
bot.cli.main()
"""
_COUNTED = """{
  const request = requestAnimationFrame;
  window.drawn = 0;
  window.requestAnimationFrame = (draw) => { window.drawn++; return request(draw); };
}"""


async def use(live, twitch):
    await live.say("mo", "!barrage start", role="mod")
    await pour(twitch, map(line_of, range(SHOOTERS)), SHOOTERS)
    await report_when(live, lambda now: now["hits"])
    await live.say("mo", "!barrage stop", role="mod")
    for name in NAMES:
        for text in PICTURED:
            body = {"user": name, "name": name, "text": text}
            async with live.session.post(f"{live.url}/api/v1/chat", json=body) as answer:
                (reply,) = (await answer.json())["replies"]
            async with live.session.get(reply["image"], raise_for_status=True) as picture:
                await picture.read()
    await live.say(NAMES[0], "!hint")


async def is_still(page):
    before = await page.evaluate("drawn")
    await asyncio.sleep(1)
    return await page.evaluate("drawn") == before


async def main():
    async with LoopbackDiscord() as discord, chromium() as browser:
        launcher = _LAUNCHER.format(rest=Route.BASE, gateway=str(DiscordWebSocket.DEFAULT_GATEWAY))
        program = (sys.executable, "-c", launcher)
        async with broadcast(program, discord_token=TOKEN, barrage_countdown=1) as (
            live,
            twitch,
            _,
        ):
            await until(lambda: discord.logins)
            page = await full_hd(browser, _COUNTED)
            await page.goto((await live.get("status"))["overlay_url"])
            await use(live, twitch)
            await until(lambda: is_still(page))  # The results stay on for a while.
            process, drawn = psutil.Process(live.child.pid), await page.evaluate("drawn")
            began, cpu = time.monotonic(), sum(process.cpu_times()[:2])
            await asyncio.sleep(SECONDS)
            share = (sum(process.cpu_times()[:2]) - cpu) / (time.monotonic() - began)
            status = await live.get("status?rich=1")
            assert {each["state"] for each in status["platforms"].values()} == {"connected"}, status
            assert status["overlay"]["pages"] == 1
            assert drawn
            hold(f"Idle for {SECONDS} s", share * 100, "under", 1, "% of a core")
            hold("Memory", megabytes(process), "under", 200, "MB")
            hold("Frames drawn", await page.evaluate("drawn") - drawn, "exactly", 0)


if __name__ == "__main__":
    run(main)

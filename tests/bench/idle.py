"""What `chatcade run` takes while nobody plays, once it has been through everything.

It is connected to the stand-ins of Twitch, Discord, YouTube, Kick and OBS, and to the overlay in
Chromium. It has run a barrage, built the Yahtzee table, and drawn each game's board with names in
several scripts.
"""

import asyncio
import compileall
import sys
import time
from contextlib import asynccontextmanager

import psutil
from discord.gateway import DiscordWebSocket
from discord.http import Route

import bot
import config
import games
import render
from tests.bench.broadcast import all_connected, broadcast, line_of, other_chats, pour, report_when
from tests.bench.browser import chromium, full_hd
from tests.bench.figures import hold, megabytes, run
from tests.browser.studio import until
from tests.standins.discord_loopback import TOKEN, LoopbackDiscord
from tests.standins.obs import PASSWORD, ObsStandIn

SECONDS, SHOOTERS = 60, 1000
PLATFORMS = ("twitch", "discord", "youtube", "kick")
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


@asynccontextmanager
async def linked_obs(live):
    await (obs := ObsStandIn()).start()
    try:
        typed = {"port": obs.port, "password": PASSWORD}
        await live.session.post(f"{live.url}/control/obs/allow", json=typed, raise_for_status=True)
        yield obs
    finally:
        await obs.stop()


async def is_still(page):
    before = await page.evaluate("drawn")
    await asyncio.sleep(1)
    return await page.evaluate("drawn") == before


async def measure(live, twitch, page, obs):
    await page.goto((await live.get("status"))["overlay_url"])
    await use(live, twitch)
    await until(lambda: is_still(page))  # The results stay on for a while.
    process, drawn = psutil.Process(live.child.pid), await page.evaluate("drawn")
    began, cpu = time.monotonic(), sum(process.cpu_times()[:2])
    await asyncio.sleep(SECONDS)
    share = (sum(process.cpu_times()[:2]) - cpu) / (time.monotonic() - began)
    await all_connected(live, *PLATFORMS)
    assert (await live.get("status?rich=1"))["overlay"]["pages"] == len(obs.sessions) == 1
    assert drawn
    hold(f"Idle for {SECONDS} s", share * 100, "at most", 0.5, "% of a core")
    hold("Memory", megabytes(process), "at most", 160, "MB")
    hold("Frames drawn", await page.evaluate("drawn") - drawn, "exactly", 0)


async def main():
    for package in (bot, config, games, render):  # As an installed copy is.
        compileall.compile_dir(package.__path__[0], quiet=1)
    async with LoopbackDiscord(), other_chats() as (*_, variables), chromium() as browser:
        launcher = _LAUNCHER.format(rest=Route.BASE, gateway=str(DiscordWebSocket.DEFAULT_GATEWAY))
        program = (sys.executable, "-c", launcher)
        variables |= {"discord_token": TOKEN, "barrage_countdown": 1}
        async with broadcast(program, **variables) as (live, twitch, _), linked_obs(live) as obs:
            await all_connected(live, *PLATFORMS)
            await measure(live, twitch, await full_hd(browser, _COUNTED), obs)


if __name__ == "__main__":
    run(main)

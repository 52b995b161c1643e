"""What a frame of the overlay costs with 50,000 shooters, beside one with 300.

The real page draws the real event at 1080p, with no graphics card, two frames to each tick. The
cost is the CPU time of the page's thread: reading the socket, drawing, and making the pixels.
"""

import random
import tempfile
from pathlib import Path

from games.events import TICKS
from tests.bench.browser import STEPPED, chromium, full_hd, thread_seconds
from tests.bench.figures import hold, run
from tests.browser.studio import until
from tests.chat import Chat

WARM_UP, MEASURED = 2, 5  # Seconds, after the first ten of the event.


async def measure(browser, folder, shooters):
    """Milliseconds a frame, and bytes a second."""
    chance = random.Random(1)
    async with Chat(folder) as chat, chat.app.serve("127.0.0.1", 0) as site:
        await chat.set("barrage.countdown", 1)
        runner = chat.host.events[chat.community]
        await runner.start("barrage")
        viewers = [chat.viewer(f"viewer_{number}") for number in range(shooters)]

        async def tick(number):
            for viewer in viewers[number % (10 * TICKS) :: 10 * TICKS]:
                runner.play(viewer.player)
            await chance.choice(viewers).send("so " * chance.randrange(8) + "good")
            await chat.clock.advance(1 / TICKS)

        for number in range(10 * TICKS):
            await tick(number)
        page = await full_hd(browser, STEPPED)
        sizes = []
        page.on("websocket", lambda ws: ws.on("framereceived", lambda t: sizes.append(len(t))))
        await page.goto(f"{site.url}/overlay#token={chat.community.tokens.overlay}")
        await until(lambda: sizes)

        async def play(first, seconds):
            sizes.clear()
            for number in range(first * TICKS, (first + seconds) * TICKS):
                await tick(number)
                await page.evaluate("step(2)")

        await play(0, WARM_UP)
        spent = await thread_seconds(page, play(WARM_UP, MEASURED))
        await page.close()
        return 1000 * spent / (MEASURED * 60), sum(sizes) / MEASURED


async def main():
    costs = {}
    async with chromium() as browser:
        for shooters in (300, 50_000):
            with tempfile.TemporaryDirectory() as folder:
                costs[shooters], rate = await measure(browser, Path(folder), shooters)
            what = f"{shooters:,} shooters, {costs[shooters]:.1f} ms a frame, on the socket"
            hold(what, rate / 1000, "under", 100, "kB/s")
    hold("The crowd's frame takes", costs[50_000] / costs[300], "at most", 1.5, "times")


if __name__ == "__main__":
    run(main)

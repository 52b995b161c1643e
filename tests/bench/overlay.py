"""What a frame of the overlay costs with 50,000 shooters, beside one with 300.

The real page draws the real event at 1080p, with no graphics card, two frames to each tick. The
cost is the CPU time of the page's thread: reading the socket, drawing, and making the pixels.
"""

import asyncio
import random
import sys
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright

from bot.adapters.web.server import serve
from games.barrage.rules import TICKS
from tests.browser.chromium import ARGUMENTS, find_chromium, why_missing
from tests.browser.studio import until
from tests.chat import Chat

MOST_TIMES, MOST_BYTES = 1.5, 100_000
WARM_UP, MEASURED = 2, 5  # Seconds, after the first ten of the event.

# Frames come when they are asked for. Reading a pixel makes the browser finish each one.
_STEPPED = """{
  let now = 0, next;
  performance.now = () => now;
  window.requestAnimationFrame = (draw) => { next = draw; };
  window.step = () => {
    for (const _ of [1, 2]) {
      next?.((now += 1000 / 60));
      document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
    }
  };
}"""


async def measure(browser, folder, shooters):
    """Milliseconds a frame, and bytes a second."""
    chance = random.Random(1)
    async with Chat(folder) as chat, serve(chat.app, "127.0.0.1", 0) as site:
        await chat.set("barrage.countdown", 1)
        runner = chat.host.barrages[chat.community]
        await runner.start()
        viewers = [chat.viewer(f"viewer_{number}") for number in range(shooters)]

        async def tick(number):
            for viewer in viewers[number % (10 * TICKS) :: 10 * TICKS]:
                runner.fire(viewer.player)
            await chance.choice(viewers).send("so " * chance.randrange(8) + "good")
            await chat.clock.advance(1 / TICKS)

        for number in range(10 * TICKS):
            await tick(number)
        page = await browser.new_page(viewport={"width": 1920, "height": 1080})
        sizes = []
        page.on("websocket", lambda ws: ws.on("framereceived", lambda t: sizes.append(len(t))))
        await page.add_init_script(_STEPPED)
        await page.goto(f"{site.url}/overlay#token={chat.community.tokens.overlay}")
        await until(lambda: sizes)
        tools = await page.context.new_cdp_session(page)

        async def play(first, seconds):
            sizes.clear()
            for number in range(first * TICKS, (first + seconds) * TICKS):
                await tick(number)
                await page.evaluate("step()")

        await play(0, WARM_UP)
        await tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        await play(WARM_UP, MEASURED)
        metrics = (await tools.send("Performance.getMetrics"))["metrics"]
        await page.close()
        spent = next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
        return 1000 * spent / (MEASURED * 60), sum(sizes) / MEASURED


async def main():
    program = find_chromium() or sys.exit(why_missing())
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
        costs = {}
        for shooters in (300, 50_000):
            with tempfile.TemporaryDirectory() as folder:
                costs[shooters], rate = await measure(browser, Path(folder), shooters)
            print(f"{shooters:,} shooters: {costs[shooters]:.1f} ms, {rate / 1000:.0f} kB/s")
        await browser.close()
    times = costs[50_000] / costs[300]
    print(f"{times:.2f} times (at most {MOST_TIMES}; under {MOST_BYTES // 1000} kB/s)")
    return times <= MOST_TIMES and rate < MOST_BYTES


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else 1)

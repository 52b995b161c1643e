"""What a frame of the overlay costs with 50,000 players, beside 0.1.0's barrage.

    python -m tests.bench.overlay [SCENE ...]

The real page draws a real event at 1080p, with no graphics card, two frames to each tick. The cost
is the CPU time of the page's thread: reading the socket, drawing, and making the pixels. Each scene
is played from its start to its results, and its figure is that of its heaviest five seconds.
0.1.0 plays before and after each scene, since a shared machine's speed drifts.
"""

import asyncio
import random
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from games.barrage.line_up import LineUp, Twist
from games.barrage.targets import Target
from games.boss.bosses import BOSSES
from games.events import TICKS
from games.heat import Heat
from games.shooting.weapons import Weapon
from tests.bench.browser import STEPPED, chromium, full_hd, thread_seconds
from tests.bench.figures import hold, run
from tests.bench.first_release import first_release
from tests.browser.studio import until
from tests.chat import Chat

PLAYERS, SECONDS, AFTERWARDS, WINDOW = 50_000, 25, 6, 5
SHOTS = ("", "", "", "laser", "bomb")

IN_0_1_0 = """
import asyncio, pathlib, tempfile
from tests.bench.overlay import chromium, measure
async def main():
    async with chromium() as browser:
        with tempfile.TemporaryDirectory() as folder:
            print((await measure(browser, pathlib.Path(folder), 50_000))[0])
asyncio.run(main())
"""


def barrage(target, twist):
    line_up = LineUp(target, twist, Heat(3, 3), False, (Weapon.LASER,))
    return "barrage", patch.object(LineUp, "draw", return_value=line_up)


def boss(which):
    return "boss", patch("games.boss.event.next_boss", return_value=which)


SCENES = {
    **{f"{t}-{w}": barrage(t, w) for t, w in zip([*Target, Target.TRAIN], Twist, strict=True)},
    **{each.name: boss(each) for each in BOSSES},
    "tug": ("tug", ExitStack()),
    "race": ("race", ExitStack()),
}


async def measure(browser, folder, mode, script=STEPPED):
    """For each second: the milliseconds of a frame, and the bytes on the socket."""
    chance, seconds, sizes = random.Random(1), [], []
    async with Chat(folder) as chat, chat.app.serve("127.0.0.1", 0) as site:
        await chat.set("barrage.countdown", 3)
        runner = chat.host.events[chat.community]
        await runner.start("barrage")  # A community's first is the plain one.
        await runner.stop()
        page = await full_hd(browser, script)
        page.on("websocket", lambda ws: ws.on("framereceived", lambda t: sizes.append(len(t))))
        await page.goto(f"{site.url}/overlay#token={chat.community.tokens.overlay}")
        await until(lambda: sizes)
        viewers = [chat.viewer(f"viewer_{number}") for number in range(PLAYERS)]

        async def second():
            for tick in range(TICKS):
                for viewer in viewers[(len(seconds) * TICKS + tick) % (10 * TICKS) :: 10 * TICKS]:
                    runner.play(viewer.player, chance.choice(SHOTS))
                await chance.choice(viewers).send("so " * chance.randrange(8) + "good")
                await chat.clock.advance(1 / TICKS)
                await page.evaluate("step(2)")

        await runner.start(mode, SECONDS)
        left = AFTERWARDS
        while left:
            sizes.clear()
            seconds.append((1000 * await thread_seconds(page, second()) / 60, sum(sizes)))
            left -= not runner.active
        await page.close()
    return seconds


def heaviest(costs):
    return max(mean(costs[start : start + WINDOW]) for start in range(len(costs) - WINDOW + 1))


async def first_frame(folder):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", IN_0_1_0, cwd=folder, stdout=asyncio.subprocess.PIPE
    )
    return float((await process.communicate())[0])


async def main():
    with first_release() as old:
        before = await first_frame(old)
        for name in sys.argv[1:] or SCENES:
            mode, chosen = SCENES[name]
            async with chromium() as browser:
                with chosen, tempfile.TemporaryDirectory() as folder:
                    costs, sizes = zip(*await measure(browser, Path(folder), mode), strict=True)
            after = await first_frame(old)
            now, then, before = heaviest(costs), (before + after) / 2, after
            what = f"{name}: {now:.1f} ms a frame at most, {mean(costs):.1f} on average"
            hold(f"{what}, beside {then:.1f}", now / then, "at most", 0.5, "times")
            hold(f"{name}: the socket's busiest second", max(sizes) / 1000, "under", 100, "kB")


if __name__ == "__main__":
    run(main)

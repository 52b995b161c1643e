"""What a frame of the overlay costs with 50,000 players, beside 0.1.0's barrage.

    python -m tests.bench.overlay [SCENE ...]

The real page draws a real event at 1080p, with no graphics card, two frames to each tick. The cost
is the CPU time of the page's thread: reading the socket, drawing, and making the pixels. Each scene
is played from its start to its results, and its figure is that of its heaviest five seconds.
A shared machine's speed changes from second to second, so 0.1.0 plays a tick after every third
of ours, and those five seconds are the ones in which ours costs most beside it.
"""

import asyncio
import random
import sys
import tempfile
from asyncio.subprocess import PIPE
from contextlib import ExitStack, asynccontextmanager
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
TURN = 3  # Of our ticks, to one of 0.1.0.
SHOTS = ("", "", "", "laser", "bomb")

# Its own benchmark, made to play a tick for each line that it reads, and to answer with its cost.
IN_0_1_0 = """
import asyncio, pathlib, sys, tempfile
from tests.bench import overlay

async def in_step(page, work):
    tools, evaluate = await page.context.new_cdp_session(page), page.evaluate
    await tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    async def tick(script):
        if not (line := await asyncio.to_thread(sys.stdin.readline)):
            raise EOFError
        await evaluate(script)
        found = (await tools.send("Performance.getMetrics"))["metrics"] if line.strip() else []
        print(sum(each["value"] for each in found if each["name"] == "TaskDuration"), flush=True)

    page.evaluate = tick
    await work

async def main():
    overlay.thread_seconds, overlay.MEASURED = in_step, 40
    async with overlay.chromium() as browser:
        with tempfile.TemporaryDirectory() as folder:
            await overlay.measure(browser, pathlib.Path(folder), 50_000)

try:
    asyncio.run(main())
except EOFError:
    pass
"""


class FirstRelease:
    def __init__(self, process):
        self._process = process
        self._spent = 0.0

    async def tick(self, *, is_timed=False):
        """If it is timed, gives the seconds that its page has spent since the last that was."""
        self._process.stdin.write(b"?\n" if is_timed else b"\n")
        spent = float(await self._process.stdout.readline())
        if not is_timed:
            return 0
        spent, self._spent = spent - self._spent, spent
        return spent


@asynccontextmanager
async def first_barrage(folder):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", IN_0_1_0, cwd=folder, stdin=PIPE, stdout=PIPE
    )
    try:
        await (old := FirstRelease(process)).tick(is_timed=True)
        yield old
    finally:
        process.stdin.close()
        await process.wait()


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


async def measure(browser, folder, mode, old):
    """For each second: the milliseconds of a frame and of 0.1.0's, and the socket's bytes."""
    chance, seconds, sizes, theirs = random.Random(1), [], [], []
    async with Chat(folder) as chat, chat.app.serve("127.0.0.1", 0) as site:
        await chat.set("barrage.countdown", 3)
        runner = chat.host.events[chat.community]
        await runner.start("barrage")  # A community's first is the plain one.
        await runner.stop()
        page = await full_hd(browser, STEPPED)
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
                if tick % TURN == TURN - 1:
                    theirs.append(await old.tick(is_timed=tick == TICKS - 1))

        await runner.start(mode, SECONDS)
        left = AFTERWARDS
        while left:
            sizes.clear()
            ours = await thread_seconds(page, second())
            seconds.append((1000 * ours / 60, 1000 * theirs[-1] * TURN / 60, sum(sizes)))
            left -= not runner.active
        await page.close()
    return seconds


def heaviest(ours, theirs):
    windows = (slice(start, start + WINDOW) for start in range(len(ours) - WINDOW + 1))
    both = ((mean(ours[each]), mean(theirs[each])) for each in windows)
    return max(both, key=lambda pair: pair[0] / pair[1])


async def main():
    with first_release() as released:
        for name in sys.argv[1:] or SCENES:
            mode, chosen = SCENES[name]
            async with chromium() as browser, first_barrage(released) as old:
                with chosen, tempfile.TemporaryDirectory() as folder:
                    seconds = await measure(browser, Path(folder), mode, old)
            ours, theirs, sizes = zip(*seconds, strict=True)
            print(f"{name}, each second:", *(f"{now / then:.2f}" for now, then, _ in seconds))
            print(f"{name}, on average: {mean(ours):.1f} ms a frame beside {mean(theirs):.1f}")
            now, then = heaviest(ours, theirs)
            what = f"{name}, at its heaviest: {now:.1f} ms beside {then:.1f}"
            hold(what, now / then, "at most", 0.5, "times")
            hold(f"{name}: the socket's busiest second", max(sizes) / 1000, "under", 100, "kB")


if __name__ == "__main__":
    run(main)

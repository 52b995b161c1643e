"""What a whole event costs with 50,000 shooters, beside one with 5,000.

Each viewer fires all five volleys, on virtual time, while a page watches. Each size has a process
of its own, and its memory is the most that the process gains on what it had before the event.
"""

import asyncio
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from bot.features.barrage.report import barrage_report
from games.barrage.rules import Rules
from games.events import TICKS
from games.shooting.rules import VOLLEY
from tests.bench.figures import hold, megabytes, run
from tests.chat import TWITCH, Chat

SMALL, LARGE = 5_000, 50_000
RULES = Rules()
ROUND = round(RULES.reload * TICKS)  # Ticks in which everyone fires once.


async def play(shooters):
    with TemporaryDirectory() as folder:
        async with Chat(Path(folder)) as chat:
            await chat.set("barrage.hits", 10_000_000)
            await chat.set("barrage.countdown", 1)
            runner, process = chat.host.events[chat.community], psutil.Process()
            began, sizes = time.process_time(), [megabytes(process)]
            with chat.host.overlays[chat.community].connect():
                await runner.start("barrage")
                for tick in range(RULES.volleys * ROUND):
                    for n in range(tick % ROUND, shooters, ROUND):
                        await chat.viewer(f"Viewer{n}", channel=TWITCH).send("!fire")
                    await chat.clock.advance(1 / TICKS)
                    sizes.append(megabytes(process))
                while (report := barrage_report(runner)).ending is None:
                    await chat.clock.advance(1)
                    sizes.append(megabytes(process))
            assert report.bullets == shooters * RULES.volleys * VOLLEY
            return time.process_time() - began, max(sizes) - sizes[0]


def measure(shooters):
    return asyncio.run(play(shooters))


def main():
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        small, large = pool.map(measure, (SMALL, LARGE))
    for unit, less, more in zip(("CPU-seconds", "MB"), small, large, strict=True):
        hold(f"{more:.1f} {unit} beside {less:.1f}", more / less, "at most", 10, "times")


if __name__ == "__main__":
    run(main)

"""Memory over 500 events on virtual time, each with 200 viewers who have never been seen before.

They fire, steer and comment while a page watches. The first 100 events fill the bounded caches.
Flat means that the other 400 add under 1% to Python's live objects and 5% to the process.
"""

import gc
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from bot.features.barrage.report import barrage_report
from tests.bench.figures import hold, megabytes, run
from tests.chat import TWITCH, Chat

EVENTS, FILLING, VIEWERS = 500, 100, 200
SETTINGS = {"countdown": 1, "duration": 3, "comment_delay": 0, "every": 0}


async def play(chat, event):
    runner = chat.host.events[chat.community]
    await runner.start("barrage")
    for n in range(event * VIEWERS, (event + 1) * VIEWERS):
        viewer = chat.viewer(f"Viewer{n}", channel=TWITCH)
        await viewer.send("!fire")
        await viewer.send(f"go team {n}" if n % 10 else "!move 50")
    await chat.clock.advance(60)
    assert barrage_report(runner).paid
    chat.unasked.clear()


async def read(screen):
    with screen.connect() as client:
        async for _ in client:
            pass


async def main():
    weights = []
    with TemporaryDirectory() as folder:
        async with Chat(Path(folder)) as chat:
            for key, value in SETTINGS.items():
                await chat.set(f"barrage.{key}", value)
            chat.host.tasks.spawn(read(chat.host.overlays[chat.community]))
            for event in range(1, EVENTS + 1):
                await play(chat, event)
                if event % FILLING == 0:
                    gc.collect()
                    weights.append((sys.getallocatedblocks(), megabytes(psutil.Process())))
                    print("{} events: {:,} objects, {:.1f} MB".format(event, *weights[-1]))
    objects, size = (100 * (b / a - 1) for a, b in zip(weights[0], weights[-1], strict=True))
    hold("Growth in objects", objects, "under", 1, "%")
    hold("Growth of the process", size, "under", 5, "%")


if __name__ == "__main__":
    run(main)

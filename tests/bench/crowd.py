"""An event in real time through the host and the database: `python -m tests.bench.crowd`.

50,000 viewers fire at 2,000 messages a second, with chat among the shots, and five pages watch.
It takes about a minute. No platform library or socket is involved.
"""

import argparse
import asyncio
import itertools
import json
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from bot.host.clock import Clock
from bot.host.message import Message, Role
from bot.store.players import Platform, Player
from games.barrage.rules import TICKS
from tests.chat import TWITCH, Chat

PAGES = 5


async def watch(screen, arrivals):
    with screen.watch() as watcher:
        async for text in watcher:
            tick = json.loads(text).get("t", np.nan)
            arrivals.append((time.monotonic(), time.thread_time(), len(text), tick))


async def type_away(chat, shooters, rate):
    """Until the event ends. Gives the CPU seconds for each message."""
    runner, began, sent, cpu = chat.host.barrages[chat.community], time.monotonic(), 0, 0
    viewers = itertools.cycle(range(shooters))
    while runner.active:
        start = time.thread_time()
        while sent < (time.monotonic() - began) * rate:
            sent += 1
            text, n = ("!fire", next(viewers)) if sent % 20 else ("what a crowd", sent)
            player = Player(Platform.TWITCH, str(n), f"Viewer{n}", f"viewer{n}")
            chat.host.receive(Message(chat.community, TWITCH, player, Role.VIEWER, text))
        cpu += time.thread_time() - start
        await asyncio.sleep(0.005)
    return cpu / sent


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shooters", type=int, default=50_000)
    parser.add_argument("--rate", type=int, default=2000, help="messages a second")
    parser.add_argument("--seconds", type=int, default=40, help="of the crossing")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        async with Chat(Path(folder), clock=Clock()) as chat:
            runner, screen = chat.host.barrages[chat.community], chat.host.screens[chat.community]
            pages = [[] for _ in range(PAGES)]
            for arrivals in pages:
                chat.host.spawn(watch(screen, arrivals))
            await asyncio.sleep(0)
            await runner.start(args.seconds)
            began, cpu = time.monotonic(), time.process_time()
            each = await type_away(chat, args.shooters, args.rate)
            ended, paying = time.monotonic(), time.process_time()
            cpu = paying - cpu
            while (report := runner.report()).ending is None:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            paying = time.process_time() - paying
            (ledger,) = (await chat.host.db.rows("SELECT total(amount) FROM ledger"))[0]
    times, loop_cpu, sizes, ticks = np.array(pages[0]).T
    sets_off = began + chat.community.settings.barrage.countdown
    late = (times - sets_off - ticks)[~np.isnan(ticks)] * 1000
    busiest = np.bincount((times - times[0]).astype(int), sizes).max()
    print(f"{report.shooters:,} shooters, {report.bullets:,} bullets, ending {report.ending}")
    print(f"A message takes {each * 1e6:.1f} µs; the event {cpu / (ended - began):.0%} of a core")
    print(
        f"99% of ticks are within {np.percentile(late, 99):.1f} ms; the worst {late.max():.0f} ms"
    )
    # Unlike lateness, this says something on a machine that is busy with other work.
    work = np.diff(loop_cpu[~np.isnan(ticks)]) * 1000
    print(f"The loop's CPU from tick to tick: {work.mean():.1f} ms, at most {work.max():.0f} ms")
    print(f"A page gets {busiest / 1000:.0f} kB in its busiest second")
    print(f"Paid {report.paid:,} in {paying:.2f} CPU-s; the ledger has {ledger:,.0f}")
    held = np.percentile(late, 99) <= 1000 / TICKS and busiest < 100_000 and ledger == report.paid
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))

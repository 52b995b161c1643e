"""Seconds and memory to import 200,000 rows of each format, and what games feel of it."""

import asyncio
import csv
import json
import os
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
from openpyxl import Workbook

from bot.model.players import Player
from bot.point_files.model import MAX_BYTES
from tests.bench.figures import hold, megabytes, run
from tests.bot.cli.terminal import PROGRAM, Terminal
from tests.chat import Chat
from tests.shopping import fund

ROWS, KNOWN = 200_000, 50_000


def viewers():
    random = Random(1)
    for number in random.sample(range(ROWS), ROWS):
        yield str(10_000_000 + number * 4001), f"viewer_{number}", random.randrange(1, 10**6)


def write_csv(path):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("ID", "Username", "Coins"), *viewers()])


def write_xlsx(path):
    book = Workbook()
    book.active.title = "Currency"
    for _, name, points in viewers():
        book.active.append((name, "Unranked", points, 12.5))
    book.save(path)


def write_json(path):
    more = {"platform": "twitch", "channel": "streamer", "exp": 0, "status": "常連"}
    rows = [
        {"id": at, "username": name, "points": points, "time_watched": 600, **more}
        for at, (_, name, points) in enumerate(viewers())
    ]
    path.write_text(json.dumps({"data": rows}, indent=1, ensure_ascii=False), encoding="utf-8")


async def with_players(folder):
    async with Chat(folder) as chat:
        known = (Player("twitch", *row[:2], row[1]) for row in list(viewers())[:KNOWN])
        await fund(chat, 1, *known)


def measure(path, folder):
    """Seconds, seconds of CPU, and the most memory of the command and its reader together."""
    began, before, most = time.perf_counter(), os.times(), 0
    command = [PROGRAM, "import", path, "--yes", "--data-dir", folder]
    child = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while child.poll() is None:
        with suppress(psutil.Error):
            most = max(most, sum(map(megabytes, [child, *child.children()])))
        time.sleep(0.05)
    return time.perf_counter() - began, sum(os.times()[2:4]) - sum(before[2:4]), most


def check_paid(folder):
    with closing(sqlite3.connect(folder / "chatcade.db")) as db:
        found = db.execute("SELECT sum(points), count(account) FROM imported").fetchone()
    assert found == (sum(points for *_, points in viewers()), KNOWN), found


async def while_live(path, folder):
    chatcade = Terminal(folder)
    async with chatcade.live() as live:

        async def wait_of(number):
            began = time.perf_counter()
            assert await live.say(f"player{number}", "!cota")  # Which is saved before its reply.
            await asyncio.sleep(0.05)
            return (time.perf_counter() - began - 0.05) * 1000

        calm = sorted([await wait_of(number) for number in range(100)])
        async with chatcade.process("import", path, "--yes") as importing:
            waits = []
            while importing.child.returncode is None:
                waits.append(await wait_of(100 + len(waits)))
    check_paid(folder)
    waits.sort()
    print(f"A table's reply with no import: median {calm[50]:.0f} ms, slowest {calm[-1]:.0f} ms")
    print(f"During one: median {waits[len(waits) // 2]:.0f} ms, of {len(waits)}")
    hold("The slowest during an import", waits[-1], "under", 1000, "ms")


async def main():
    with TemporaryDirectory() as scratch:
        for kind, write in (("csv", write_csv), ("xlsx", write_xlsx), ("json", write_json)):
            path, folder = Path(scratch, f"points.{kind}"), Path(scratch, kind)
            write(path)
            await with_players(folder)
            seconds, cpu, memory = measure(path, folder)
            check_paid(folder)
            size = (await asyncio.to_thread(path.stat)).st_size / 1e6
            hold(f"{kind} of {size:.0f} MB, with {cpu:.1f} s of CPU", seconds, "under", 30, "s")
            hold(f"{kind}, memory", memory, "under", 300, "MB")
        await with_players(folder := Path(scratch, "live"))
        await while_live(Path(scratch, "points.csv"), folder)
        os.truncate(path, MAX_BYTES + 1)
        seconds, cpu, _ = measure(path, folder)
        hold(f"Too large a file is refused, with {cpu:.1f} s of CPU", seconds, "under", 5, "s")


if __name__ == "__main__":
    run(main)

"""A whole event of each mode at full load, in real time and over sockets. It needs a quiet machine.

50,000 viewers fire at 2,000 messages a second; one in twenty is a comment. Three in five are on
Twitch, and the others on YouTube and Kick. 200 players click through table games over the API, each
every 3 to 7 s, from before the countdown until after the payout, and fetch each reply's picture.
Five clients read the overlay's socket. Times are taken at those clients.
"""

import argparse
import asyncio
import gc
import itertools
import json
import random
import sys
import time
from functools import partial

import aiohttp
import numpy as np
import psutil

from bot.store.read_only import read_only
from config.settings.event import MODES
from games.events import TICKS
from tests.bench.broadcast import (
    all_connected,
    broadcast,
    line_of,
    other_chats,
    pace,
    report_when,
)
from tests.bench.counting import COUNTED
from tests.bench.figures import hold, megabytes, run
from tests.standins.twitch.eventsub import MESSAGE

SHOOTERS, RATE, TABLES, PAGES = 50_000, 2000, 200, 5
THINKING = (3, 7)
OPENINGS = ("!yahtzee solo", "!cota play", "!yahtzee solo", "!blackjack play")
COUNTDOWN, DURATION = 15, 60
# The last shot leaves time to land. Comments go on at the same rate, through the payout.
FIRING, TALKING = COUNTDOWN + DURATION - 2, 5
PROGRAM = (sys.executable, "-c", "from tests.bench.counting import main; main()")
# The gift outlasts the crowd, so that every shot has to be launched.
SETTINGS = {"barrage_hits": 10_000_000, "barrage_countdown": COUNTDOWN, "youtube_rewards": "on"}


class Page:
    def __init__(self):
        self.ticks = []  # When each came, less when it was due.
        self.seconds, self.sizes = [], []
        self.ended = self.paid = self.length = None

    async def watch(self, live, token):
        async with live.session.ws_connect(f"{live.url}/overlay/socket") as socket:
            await socket.send_json({"type": "hello", "token": token})
            async for message in socket:
                now, frame = time.monotonic(), json.loads(message.data)
                self.seconds.append(int(now))
                self.sizes.append(len(message.data))
                if frame["type"] == "tick":
                    self.ticks.append(now - frame["t"])
                    self.ended, self.length = now, COUNTDOWN + frame["t"]
                elif frame["type"] == "results":
                    self.paid = now

    def lateness(self):
        """In milliseconds, against the promptest tick. One that never came is late for ever."""
        missing = round(self.length * TICKS) - len(self.ticks)
        return [*(np.array(self.ticks) - min(self.ticks)) * 1000, *[np.inf] * missing]

    def busiest_second(self):
        return np.bincount(np.array(self.seconds) - self.seconds[0], self.sizes).max()


async def play(live, number, waits, drawings):
    """One player, who starts a new game whenever one ends."""
    chance, opening = random.Random(number), OPENINGS[number % len(OPENINGS)]
    text = opening
    await asyncio.sleep(chance.uniform(0, THINKING[0]))
    while True:
        body, began = {"user": f"player{number}", "text": text}, time.monotonic()
        async with live.session.post(f"{live.url}/api/v1/chat", json=body) as answer:
            (reply, *_) = (await answer.json())["replies"]
        waits.append((time.monotonic() - began) * 1000)
        assert reply["image"], f"{text} was not played: {reply['text']}"
        began = time.monotonic()
        # Not on the session, whose 100 connections would all be taken and hold up the moves.
        async with aiohttp.request("GET", reply["image"], raise_for_status=True) as picture:
            await picture.read()
        drawings.append((time.monotonic() - began) * 1000)
        moves = [choice["command"] for choice in reply["choices"]]
        moves = [m for m in moves if not m.startswith(("!yahtzee", "!cota", "!blackjack", "!hint"))]
        text = chance.choice(moves or [opening])
        await asyncio.sleep(chance.uniform(*THINKING))


def chat(shots):
    viewers = itertools.cycle(range(SHOOTERS))
    for number in range(int((FIRING + TALKING) * RATE)):
        if number % 20 and number < FIRING * RATE:
            shots.append(viewer := next(viewers))
            yield viewer, "!fire"
        else:
            yield number // 20 % SHOOTERS, f"what a crowd, {number}"


async def send(twitch, youtube, kick, said):
    viewer, text = said
    match viewer % 5:
        case 0:
            youtube.chat(f"Viewer{viewer}", text)
        case 1:
            await kick.chat(f"Viewer{viewer}", text)
        case _:
            line = line_of(viewer, text)
            await twitch.eventsub.notify(line.channel, MESSAGE, line.event())


async def weigh(process, sizes):
    while True:
        sizes.append(megabytes(process))
        await asyncio.sleep(0.1)


async def one_run(mode):
    pages, waits, drawings, sizes, shots = [Page() for _ in range(PAGES)], [], [], [], []
    async with (
        other_chats() as (youtube, kick, variables),
        broadcast(PROGRAM, **variables, **SETTINGS) as (live, twitch, database),
    ):
        await all_connected(live, "twitch", "youtube", "kick")
        process = psutil.Process(live.child.pid)
        token = (await live.get("status"))["overlay_url"].partition("#token=")[2]
        async with asyncio.TaskGroup() as group:
            work = [weigh(process, sizes), *(page.watch(live, token) for page in pages)]
            work += [play(live, number, waits, drawings) for number in range(TABLES)]
            tasks = [group.create_task(each) for each in work]
            await asyncio.sleep(THINKING[1])
            await live.say("mo", f"!event start {mode} {DURATION}", role="mod")
            began, cpu = time.monotonic(), sum(process.cpu_times()[:2])
            rate = await pace(partial(send, twitch, youtube, kick), chat(shots), RATE)
            report = await report_when(live, lambda now: now["phase"] == "ended", "event")
            share = (sum(process.cpu_times()[:2]) - cpu) / (time.monotonic() - began)
            for task in tasks:
                task.cancel()
        taken, points = map(int, (await live.shows(COUNTED)).groups())
        with read_only(database) as db:
            ((ledger,),) = db.execute("SELECT sum(amount) FROM ledger WHERE reason = ?", (mode,))
    late = np.concatenate([page.lateness() for page in pages])
    print(f"{len(shots):,} shots and {len(waits):,} table moves, on {share:.0%} of a core")
    print(f"The payout took {pages[0].paid - pages[0].ended:.2f} s")
    for what, times in (("Ticks", late), ("Table replies", waits), ("Their pictures", drawings)):
        print(f"{what}: median {np.median(times):.0f} ms, worst {max(times):.0f} ms")
    fired = len(set(shots) if mode == "race" else shots)  # A racer enters once.
    for what, *figure in (
        ("messages", round(rate, -1), "at least", RATE, "a second"),
        ("length", round(pages[0].length), "exactly", COUNTDOWN + DURATION, "s"),
        ("players", report["players"], "exactly", SHOOTERS),
        ("shots lost", fired - taken, "exactly", 0),
        ("points not in the ledger", points - ledger, "exactly", 0),
        ("99% of ticks", np.percentile(late, 99), "at most", 33, "ms late"),
        ("99% of table replies", np.percentile(waits, 99), "at most", 250, "ms"),
        ("99% of pictures", np.percentile(drawings, 99), "at most", 500, "ms"),
        ("peak memory", max(sizes), "at most", 300, "MB"),
        ("a page's busiest second", pages[0].busiest_second() / 1000, "under", 100, "kB"),
    ):
        hold(f"{mode}, {what}", *figure)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", help=f"any of {', '.join(MODES)}; all by default")
    parser.add_argument("--runs", type=int, default=3, help="of each mode, at 90 s a run")
    asked = parser.parse_args()
    if unknown := set(asked.modes) - set(MODES):
        parser.error(f"there is no mode {unknown.pop()}")
    gc.disable()  # Here, where a pause would count against Chatcade.
    for mode, number in itertools.product(asked.modes or MODES, range(1, asked.runs + 1)):
        print(f"\nThe {mode}, run {number} of {asked.runs}", flush=True)
        await one_run(mode)
        gc.collect()


if __name__ == "__main__":
    run(main)

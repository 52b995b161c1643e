"""A whole event at full load, in real time and over sockets. It needs a quiet machine.

50,000 viewers fire through EventSub at 2,000 messages a second; one in twenty is a comment.
200 players click through table games over the API, each every 3 to 7 s, from before the countdown
until after the payout. Five clients read the overlay's socket. Times are taken at those clients.

With the argument `pictures`, each player also fetches each reply's picture before going on.
"""

import asyncio
import gc
import itertools
import json
import random
import sys
import time

import aiohttp
import numpy as np
import psutil

from bot.store.read_only import read_only
from games.barrage.rules import Rules
from games.events import TICKS
from games.shooting.rules import VOLLEY
from tests.bench.broadcast import broadcast, line_of, pour, report_when
from tests.bench.figures import hold, megabytes, run

SHOOTERS, RATE, TABLES, PAGES = 50_000, 2000, 200, 5
PICTURES = sys.argv[1:] == ["pictures"]
THINKING = (3, 7)
OPENINGS = ("!yahtzee solo", "!cota play", "!yahtzee solo", "!blackjack play")
RULES = Rules()
# The last shot leaves time to land. Comments go on at the same rate, through the payout.
FIRING, TALKING = RULES.countdown + RULES.duration - 2, 5


class Page:
    def __init__(self):
        self.ticks = []  # When each came, less when it was due.
        self.seconds, self.sizes = [], []
        self.ended = self.paid = None

    async def watch(self, live, token):
        async with live.session.ws_connect(f"{live.url}/overlay/socket") as socket:
            await socket.send_json({"type": "hello", "token": token})
            async for message in socket:
                now, frame = time.monotonic(), json.loads(message.data)
                self.seconds.append(int(now))
                self.sizes.append(len(message.data))
                if frame["type"] == "tick":
                    self.ticks.append(now - frame["t"])
                    self.ended = now
                elif frame["type"] == "results":
                    self.paid = now

    def lateness(self):
        """In milliseconds, against the promptest tick. One that never came is late for ever."""
        missing = round((RULES.countdown + RULES.duration) * TICKS) - len(self.ticks)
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
        if PICTURES:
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
            yield line_of(viewer)
        else:
            yield line_of(number % SHOOTERS, f"what a crowd, {number}")


async def weigh(process, sizes):
    while True:
        sizes.append(megabytes(process))
        await asyncio.sleep(0.1)


async def main():
    gc.disable()  # Here, where a pause would count against Chatcade.
    pages, waits, drawings, sizes, shots = [Page() for _ in range(PAGES)], [], [], [], []
    # The gift outlasts the crowd, so that every shot has to be launched.
    async with broadcast(barrage_hits=10_000_000) as (live, twitch, database):
        process = psutil.Process(live.child.pid)
        token = (await live.get("status"))["overlay_url"].partition("#token=")[2]
        async with asyncio.TaskGroup() as group:
            work = [weigh(process, sizes), *(page.watch(live, token) for page in pages)]
            work += [play(live, number, waits, drawings) for number in range(TABLES)]
            tasks = [group.create_task(each) for each in work]
            await asyncio.sleep(THINKING[1])
            await live.say("mo", "!barrage start", role="mod")
            began, cpu = time.monotonic(), sum(process.cpu_times()[:2])
            rate = await pour(twitch, chat(shots), RATE)
            report = await report_when(live, lambda now: now["phase"] == "ended")
            share = (sum(process.cpu_times()[:2]) - cpu) / (time.monotonic() - began)
            for task in tasks:
                task.cancel()
        with read_only(database) as db:
            ((ledger,),) = db.execute("SELECT sum(amount) FROM ledger WHERE reason = 'barrage'")
    late = np.concatenate([page.lateness() for page in pages])
    print(f"{len(shots):,} shots and {len(waits):,} table moves, on {share:.0%} of a core")
    print(f"The payout took {pages[0].paid - pages[0].ended:.2f} s")
    print(f"The latest tick: {late.max():.0f} ms")
    print(f"Table replies: median {np.median(waits):.0f} ms, slowest {max(waits):.0f} ms")
    if PICTURES:
        print(
            f"Their pictures: median {np.median(drawings):.0f} ms, slowest {max(drawings):.0f} ms"
        )
    hold("Messages", round(rate, -1), "at least", RATE, "a second")
    hold("Shooters", report["shooters"], "exactly", SHOOTERS)
    hold("Bullets lost", len(shots) * VOLLEY - report["bullets"], "exactly", 0)
    hold("Points not in the ledger", report["hits"] * RULES.reward - ledger, "exactly", 0)
    hold("99% of ticks", np.percentile(late, 99), "at most", round(1000 / TICKS, 1), "ms late")
    hold("99% of table replies", np.percentile(waits, 99), "at most", 250, "ms")
    hold("Peak memory", max(sizes), "under", 400, "MB")
    hold("A page's busiest second", pages[0].busiest_second() / 1000, "under", 100, "kB")


if __name__ == "__main__":
    run(main)

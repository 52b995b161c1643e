"""Memory, and the database's growth, over a week of one break on virtual time.

Each day, 50 regulars and 50 newcomers play for three hours. For half an hour more, the overlay
shows demos to an empty room. For the rest of the day it is hidden in OBS, and the break waits.

A week of whole events would take hours, so two things are simulated. An event lasts a few seconds,
and the card before it stays for the rest of its usual time: there are about as many events as in a
real break, with fewer ticks in each. And while the overlay is hidden, the break looks for something
to do every ten seconds, not twice a second.

The first two days load the libraries and fill most caches. Flat means that the other five add under
1% to Python's live objects and 5% to the process.
"""

import gc
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psutil

from bot.features.boss import presenter as boss
from bot.features.race import presenter as race
from bot.features.shooting.presenter import chosen_rules
from bot.host.breaks import card, runner
from bot.model.message import Role
from tests.bench.figures import hold, megabytes, run
from tests.chat import TWITCH, Chat

HOUR, DAYS, FILLING = 3600, 7, 2
BUSY, EMPTY = 3 * HOUR, HOUR // 2
REGULARS = NEWCOMERS = 50
SECONDS, CARD = 4, 75  # An event's, and the card's.
SETTINGS = {"countdown": 1, "duration": SECONDS, "comment_delay": 0}
COUNTS = {
    "events": "SELECT count(*) FROM events",
    "crowd games": "SELECT count(*) FROM tables",
    "payments": "SELECT count(*) FROM ledger",
    "bytes": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
}


async def play(chat, viewers, chance):
    """Everybody joins each event, and some chat. In a crowd game, ten of them take each vote."""
    events, crowds, joined = chat.host.events[chat.community], chat.host.crowds, None
    await viewers[0].send("!fire")
    for _ in range(BUSY // 2):
        if events.active and events.session.id != joined:
            joined = events.session.id
            for number, viewer in enumerate(viewers):
                await viewer.send("!fire")
                if number % 10 == 0:
                    await viewer.send(f"go team {chance.randrange(10**6)}")
        elif crowds.table(chat.community) and chat.unasked and chat.unasked[-1].choices:
            for viewer in chance.sample(viewers, 10):
                await viewer.send(f"!{chance.choice(chat.unasked[-1].choices).command}")
        chat.unasked.clear()
        yield 2


async def read(page):
    async for _ in page:
        pass


async def live_a_day(chat, page, day):
    async def wait(seconds, is_shown="true"):
        page.hear(f'{{"type": "heartbeat", "visible": {is_shown}}}')
        await chat.clock.advance(seconds)

    names = [f"Regular{n}" for n in range(REGULARS)] + [f"New{day}x{n}" for n in range(NEWCOMERS)]
    viewers = list(map(partial(chat.viewer, channel=TWITCH), names))
    async for seconds in play(chat, viewers, Random(day)):
        await wait(seconds)
    for _ in range(EMPTY // 10):
        await wait(10)
    with patch.object(runner, "LOOK_EVERY", 10):
        await wait(24 * HOUR - BUSY - EMPTY, is_shown="false")
    chat.unasked.clear()
    assert chat.host.breaks[chat.community].is_on


async def main():
    card.SECONDS, race.USUAL = CARD, SECONDS
    boss.chosen_rules = lambda context, _usual: chosen_rules(context)
    weights, counts = [], []
    with TemporaryDirectory() as folder:
        async with Chat(Path(folder)) as chat:
            for key, value in SETTINGS.items():
                await chat.set(f"barrage.{key}", value)
            with chat.overlay.connect() as page:
                chat.host.tasks.spawn(read(page))
                await chat.viewer("Mod", Role.MOD, TWITCH).send("!brb")
                for day in range(1, DAYS + 1):
                    await live_a_day(chat, page, day)
                    saved = {k: (await chat.host.db.rows(sql))[0][0] for k, sql in COUNTS.items()}
                    gc.collect()
                    weights.append((sys.getallocatedblocks(), megabytes(psutil.Process())))
                    counts.append(saved)
                    print(
                        "Day {}: {:,} objects, {:.1f} MB. Saved:".format(day, *weights[-1]),
                        ", ".join(f"{count:,} {what}" for what, count in saved.items()),
                    )
    grown = {what: counts[-1][what] - counts[0][what] for what in COUNTS}
    print(
        f"The database grows by {grown['bytes'] / (DAYS - 1) / 1e6:.2f} MB a day,",
        f"or {grown['bytes'] / grown['payments']:.0f} bytes for each payment to a viewer.",
        f"This took {time.process_time():.0f} s of CPU.",
    )
    hold("Events a day", grown["events"] // (DAYS - 1), "at least", 30)
    first, last = weights[FILLING - 1], weights[-1]
    objects, size = (100 * (b / a - 1) for a, b in zip(first, last, strict=True))
    hold("Growth in objects", objects, "under", 1, "%")
    hold("Growth of the process", size, "under", 5, "%")


if __name__ == "__main__":
    run(main)

"""Settling 50,000 players with their progress, beside 0.1.0, and a rank among 300,000.

The crowd is paid three times: everyone earns an achievement in the first, and a level in the last.
One player in fifty is linked. 0.1.0 is taken from git, and runs in a process of its own. The two
take turns, and each one's least CPU time counts, since other programs can only add to it.
"""

import subprocess
import sys
import time
from itertools import count, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.model.players import Player
from bot.store.accounts import save_accounts
from bot.store.ledger import enter
from bot.store.periods import Period
from bot.store.ranks import rank_of
from bot.store.wallets import link
from tests.bench.figures import hold, run
from tests.bench.first_release import first_release
from tests.chat import Chat
from tests.events import save_barrage

CROWD, RANKED, LINKED = 50_000, 300_000, 50
ROUNDS, TURNS = 3, 3
IN_0_1_0 = f"""
import asyncio, sys, time
from bot.app import open_app
from bot.store import barrages
from bot.store.players import Platform, Player
from bot.store.links import link
from games.barrage.event import Totals
from games.barrage.rules import Ending

async def main():
    async with open_app(sys.argv[1]) as app:
        db, community = app.host.db, app.host.communities.main.id
        crowd = [Player(Platform.TWITCH, str(n), f"V{{n}}", f"v{{n}}") for n in range({CROWD})]
        async with db.transaction() as tx:
            for player in crowd[::{LINKED}]:
                await link(tx, community, player, Player(Platform.DISCORD, player.id, "D"))
        for key in range(1, {ROUNDS} + 1):
            scores = ((player, 1, 10) for player in crowd)
            event = barrages.Event(key, community, Totals(), None)
            await barrages.save(db, event, crowd, scores, 0)
            event = barrages.Event(key, community, Totals(), Ending.DOWN)
            began = time.process_time()
            await barrages.save(db, event, (), (), 0)
            print(time.process_time() - began)

asyncio.run(main())
"""


def players(size, platform="twitch"):
    return [Player(platform, str(n), f"V{n}", f"v{n}") for n in range(size)]


async def link_some(chat, size):
    pairs = zip(players(size)[::LINKED], players(size, "discord")[::LINKED], strict=True)
    async with chat.host.db.transaction() as tx:
        for pair in pairs:
            await link(tx, chat.community.id, pair)
    await chat.restart()


async def settling(folder):
    async with Chat(folder) as chat:
        await link_some(chat, CROWD)
        crowd, seconds = players(CROWD), []
        for key in range(1, ROUNDS + 1):
            await save_barrage(chat.host, chat.community, key, crowd, ending=None)
            began = time.process_time()
            await save_barrage(chat.host, chat.community, key, [], shooters=CROWD)
            seconds.append(time.process_time() - began)
        return seconds


async def ranking(folder):
    async with Chat(folder) as chat:
        db, community, crowd = chat.host.db, chat.community, players(RANKED)
        async with db.transaction() as tx:
            await save_accounts(tx, community.id, crowd)
            won = "SELECT id, 1 + (id * 7919) % 5000, 'k', 'barrage' FROM accounts"
            await enter(tx, community.id, chat.clock.now(), won, ())
        await link_some(chat, RANKED)
        db, periods = chat.host.db, (Period.MONTH.key(chat.clock.now()), "all")
        await chat.clock.advance(5)
        asking, catching_up, keys = [], [], count(100)
        for key in range(1, ROUNDS + 1):
            await save_barrage(chat.host, chat.community, key, crowd[:CROWD])
            began = time.process_time()
            await chat.clock.advance(5)  # The standings follow the event by themselves.
            catching_up.append(time.process_time() - began)
            for period, number in product(periods, (0, 2499, 4999, RANKED - 1)):
                await save_barrage(chat.host, chat.community, next(keys), crowd[-9:-5])
                began = time.process_time()
                own = await rank_of(db, chat.community, crowd[number], period)
                asking.append(time.process_time() - began)
        assert own.place > RANKED * 0.99
        return asking, catching_up


async def main():
    with TemporaryDirectory() as scratch, first_release() as old:
        before, after = [], []
        for turn in range(TURNS):
            script = [sys.executable, "-c", IN_0_1_0, f"{scratch}/old{turn}"]
            before.append(map(float, subprocess.check_output(script, cwd=old).split()))  # noqa: ASYNC221
            after.append(await settling(Path(scratch, f"new{turn}")))
        for number, (then, now) in enumerate(
            zip(map(min, *before), map(min, *after), strict=True), 1
        ):
            what = f"Event {number}: {now:.2f} s beside {then:.2f} s"
            hold(what, now / then, "at most", 2, "times")
        asking, catching_up = await ranking(Path(scratch, "rank"))
        what = f"A rank takes {median(asking) * 1000:.1f} ms, and the slowest of {len(asking)}"
        hold(what, max(asking) * 1000, "under", 20, "ms")
        print(f"Following an event of {CROWD:,} takes {median(catching_up) * 1000:.0f} ms")


if __name__ == "__main__":
    run(main)

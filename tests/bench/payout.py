"""`kill -9` while 20,000 shooters on Twitch are being paid, which takes many transactions.

After the restart, each must have been paid once, exactly what their hits had earned.
"""

import asyncio
import random

from games.barrage.rules import Rules
from games.shooting.rules import VOLLEY
from tests.bench.broadcast import broadcast, line_of, pour, report_when
from tests.bench.figures import hold, run
from tests.bot.cli.terminal import Terminal
from tests.crash.audit import rows

SHOOTERS, RATE, KILLS = 20_000, 5000, 10
# A short crossing, so that auto-aim homes in and nearly everyone has to be paid.
SETTINGS = {"barrage_countdown": 1, "barrage_duration": 20, "barrage_hits": 10_000_000}
PAID = "SELECT count(*) FROM ledger"
WRONGLY_PAID = """SELECT count(*) FROM accounts JOIN event_players AS shooters ON account = id
    WHERE accounts.points != shooters.points
    OR shooters.points != (SELECT total(amount) FROM ledger WHERE ledger.account = accounts.id)
    OR 2 * shooters.points != (SELECT total(points) FROM winnings WHERE winnings.account = id)"""


def has_settled(report):
    return report["hits"] + report["blocked"] + report["missed"] == SHOOTERS * VOLLEY


async def kill_once(after):
    """Kill it once that many are paid. Gives whether some were not yet, and the faults."""
    async with broadcast(**SETTINGS) as (live, twitch, database):
        folder = database.parent
        await live.say("mo", "!barrage start", role="mod")
        await pour(twitch, map(line_of, range(SHOOTERS)), RATE)
        earned = (await report_when(live, has_settled))["hits"] * Rules().reward
        await twitch.chat("mo", "!barrage stop", badges=("moderator",))
        async with asyncio.timeout(30):
            while rows(folder, PAID)[0][0] < after:  # noqa: ASYNC110
                await asyncio.sleep(0.002)
        live.child.kill()
        await live.end()
        ((before,),) = rows(folder, PAID)
        async with Terminal(folder).live() as revived:
            report = await revived.get("barrage")
        ((payees, total),) = rows(folder, "SELECT count(*), sum(amount) FROM ledger")
        print(f"Killed with {before:,} of {payees:,} paid", flush=True)
        totals_differ = not earned == total == report["paid"]
        return before < payees, rows(folder, WRONGLY_PAID)[0][0] + totals_differ


async def main():
    chance = random.Random(1)
    kills = [await kill_once(chance.randrange(1, SHOOTERS // 2)) for _ in range(KILLS)]
    cut, faults = map(sum, zip(*kills, strict=True))
    hold("Kills in mid-payment", cut, "exactly", KILLS)
    hold("Faults", faults, "exactly", 0)


if __name__ == "__main__":
    run(main)

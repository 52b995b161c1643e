import sys

from bot.model.players import Player
from tests.bot.cli.terminal import Terminal
from tests.chat import Chat
from tests.crash.audit import rows
from tests.shopping import fund

# The real command, held inside its second payment so that the kill lands there on any machine.
HELD = """
import asyncio, itertools, sys
from bot.cli.program import start
from bot.store import imports

pay, calls = imports.pay_waiting, itertools.count(1)

async def pay_and_hang(*given):
    await pay(*given)
    if next(calls) == 2:
        print("Half-way", flush=True)
        await asyncio.Event().wait()

imports.pay_waiting = pay_and_hang
start(sys.argv[1:])
"""
PAID = "SELECT amount, count(*), count(DISTINCT account) FROM ledger WHERE reason = 'import'"


async def test_an_import_that_is_killed_half_way_pays_once(tmp_path):
    folder, file = tmp_path / "data", tmp_path / "points.csv"
    file.write_text("".join(f"viewer{n},70\n" for n in range(1300)))
    async with Chat(folder) as chat:
        await fund(chat, 1, *(Player("twitch", str(n), f"viewer{n}") for n in range(1200)))
    held = Terminal(folder, (sys.executable, "-c", HELD))
    async with held.process("import", file, "--yes") as process:
        await process.shows("Half-way")
    assert rows(folder, PAID) == [(70, 500, 500)]

    again = await Terminal(folder)("import", file, "--yes")
    assert "nothing is paid again" in again.text
    assert rows(folder, PAID) == [(70, 1200, 1200)]
    assert rows(folder, "SELECT DISTINCT points FROM accounts WHERE platform = 'twitch'") == [(71,)]
    assert rows(folder, "SELECT count(*) FROM imported WHERE account IS NULL") == [(100,)]

import os
import subprocess
import sys

import pytest

STUBBORN = """
import asyncio, os, signal, time
from bot.cli.stopping import run_until_stopped

async def never_end():
    while True:
        try:
            await asyncio.Event().wait()
        except asyncio.CancelledError:
            pass

async def work():
    task = asyncio.create_task(never_end())
    asyncio.get_running_loop().run_in_executor(None, time.sleep, 3600)
    try:
        os.kill(os.getpid(), signal.SIGTERM)
        await asyncio.Event().wait()
    finally:
        os.kill(os.getpid(), signal.SIGINT)
        await asyncio.sleep(0.05)
        print("paid", flush=True)

run_until_stopped(work())
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
def test_a_second_signal_spoils_no_payment_and_nothing_stuck_keeps_it_alive():
    assert subprocess.check_output([sys.executable, "-c", STUBBORN], timeout=60) == b"paid\n"

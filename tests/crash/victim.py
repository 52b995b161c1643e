"""The real `chatcade run`, in a process that can be killed at a chosen write.

It differs from a streamer's in three ways. Payments are made in small parts, so that a few viewers
are a crowd. Events may be very short. And the calendar can leap, so that seasons end.
"""

import asyncio
import multiprocessing
import os
import re
import signal
import sys
import time
from contextlib import asynccontextmanager

import aiohttp

import bot.cli.live  # noqa: F401 (Loaded once, for all the processes that are forked.)
from bot.cli import main
from bot.features import boss, race, tug
from bot.features.point_import import paying
from bot.features.race import presenter
from bot.host.clock import Clock
from bot.host.events import payout
from bot.store import imports, seasons
from bot.store.settlement import Settlements
from tests.bot.cli.terminal import TOKEN
from tests.standins.twitch import until

AT_ONCE = 3  # Viewers to a transaction.
ANYTHING = "anything"

# Loading the libraries costs several times as much as all the rest of a start.
if "forkserver" in multiprocessing.get_all_start_methods():
    _PROCESSES = multiprocessing.get_context("forkserver")
    _PROCESSES.set_forkserver_preload([__name__])
else:
    _PROCESSES = multiprocessing.get_context("spawn")


class Trap:
    """Shared with the process, which kills itself in a write or just after its commit."""

    def __init__(self):
        self.days_skipped = _PROCESSES.RawValue("i", 0)
        self._aim = _PROCESSES.RawArray("c", 20)
        self._spared = _PROCESSES.RawValue("i", 0)
        self._after_commit = _PROCESSES.RawValue("b", 0)

    def set(self, aim, spared=0, after_commit=False):
        self._spared.value, self._after_commit.value = spared, after_commit
        self._aim.value = aim.encode()

    def watch(self, owner, name, aim_of):
        """Follows a function that writes in the transaction which it is given."""
        write = getattr(owner, name)

        async def watched(*given):
            result = await write(*given)
            tx = next(each for each in given if hasattr(each, "after_commit"))
            if (aim := aim_of(*given)) and self._aim.value.decode() in (aim, ANYTHING):
                self._spared.value -= 1
                if self._spared.value < 0 and self._after_commit.value:
                    tx.after_commit.insert(0, lambda: _die(aim))
                elif self._spared.value < 0:
                    _die(aim)
            return result

        setattr(owner, name, watched)


def _die(aim):
    os.write(1, f"Killed in a write: {aim}\n".encode())
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


def _run(data_dir, log, trap):
    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    os.environ["CHATCADE_API_TOKEN"] = TOKEN
    payout.PAID_AT_ONCE = payout.SAVED_AT_ONCE = imports.BATCH = paying.BATCH = AT_ONCE
    presenter.USUAL = 1
    for feature in (boss, race, tug):
        object.__setattr__(feature.MODE, "seconds", (1, 180))
    Clock.now = lambda _: time.time() + 86_400 * trap.days_skipped.value
    trap.watch(Settlements, "settle", lambda _, __, of, ___: of.details and of.community.name)
    trap.watch(seasons, "begin", lambda *_: "season")
    for name in ("save_rows", "set_state", "pay_waiting", "take_back_some"):
        trap.watch(imports, name, lambda *_: "import")
    sys.argv[1:] = ["run", "--port", "0", "--data-dir", str(data_dir)]
    main()


class Victim:
    def __init__(self, child, log, session):
        self.session = session
        self.url = None
        self._child = child
        self._log = log

    @property
    def text(self):
        return self._log.read_text("utf-8", errors="replace")

    @property
    def is_dead(self):
        return not self._child.is_alive()

    @property
    def killed_in(self):
        """The aim of the trap that it fell into, if it did."""
        return (found := re.search(r"Killed in a write: (\w+)", self.text)) and found[1]

    async def started(self):
        """False if it has died first."""
        await until(lambda: self.is_dead or "is running at" in self.text)
        self.url = (found := re.search(r"is running at (\S+)", self.text)) and found[1]
        return bool(found)

    async def kill(self):
        self._child.kill()
        await asyncio.to_thread(self._child.join)


@asynccontextmanager
async def run_victim(data_dir, trap):
    (log := data_dir.with_suffix(".log")).write_bytes(b"")
    child = _PROCESSES.Process(target=_run, args=(data_dir, log, trap))
    await asyncio.to_thread(child.start)
    async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {TOKEN}"}) as session:
        victim = Victim(child, log, session)
        try:
            yield victim
        finally:
            await victim.kill()

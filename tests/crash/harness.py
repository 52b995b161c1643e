"""Runs the real `chatcade run` on one data folder, and kills it again and again."""

import asyncio
import re
import time
from random import Random

import aiohttp

from tests.bot.cli.terminal import Terminal
from tests.crash.audit import audit
from tests.crash.players import CONFIG, Players
from tests.crash.record import Record

PATIENCE = 120


class Harness:
    """The seed fixes the moments of the kills. What is under way just then is up to the machine."""

    def __init__(self, data_dir, seed, most_lost):
        self.data_dir = data_dir
        self.record = Record()
        self.chance = Random(seed)
        self.lost = {}  # Seconds of hits, by barrage.
        self._whims = Random(self.chance.getrandbits(64))
        self._most_lost = most_lost
        self._start_seconds = 1
        self._terminal = Terminal(data_dir)
        self._terminal.write("config.toml", CONFIG)

    @property
    def faults(self):
        return list(dict.fromkeys(self.record.faults))

    async def kill_in_play(self, seconds, once=lambda _players: True):
        """Start, check what the last kill left, and play until `once` holds and `seconds` more."""
        began = time.monotonic()
        async with self._terminal.live() as process:
            self._start_seconds = time.monotonic() - began
            players = await self._check(process)
            await players.open_shop()
            await players.click_again()
            parts = [asyncio.create_task(part) for part in players.parts()]
            try:
                async with asyncio.timeout(PATIENCE):
                    while not once(players) and not any(part.done() for part in parts):  # noqa: ASYNC110
                        await asyncio.sleep(0.02)
                await asyncio.sleep(seconds)
                early = [part for part in parts if part.done()]
            finally:
                if process.child.returncode is None:
                    process.child.kill()
                # Not cancelled: an answer that left the process before it died counts as told.
                ends = await asyncio.gather(*parts, return_exceptions=True)
                await process.end()
        for part, end in zip(parts, ends, strict=True):
            if part in early or not isinstance(end, aiohttp.ClientError | OSError | None):
                self.record.faults.append(f"{part.get_coro().__name__} ended with {end!r}")
        self._read_log(process)

    async def kill_while_starting(self):
        """In the last part of a start, which opens the database and pays a cut barrage."""
        async with self._terminal.process("run", "--port", "0") as process:
            await asyncio.sleep(self._start_seconds * self.chance.uniform(0.8, 1))
        self._read_log(process)

    async def finish(self):
        async with self._terminal.live() as process:
            await self._check(process)
        self._read_log(process)

    async def _check(self, process):
        faults, self.lost = audit(self.data_dir, self.record, self._most_lost)
        self.record.faults += faults
        players = Players(process, self.data_dir, self.record, self._whims)
        await players.check_boards()
        return players

    def _read_log(self, process):
        if re.search(r"\b(ERROR|Traceback)\b", process.text):
            self.record.faults.append(f"it logged an error:\n{process.text}")

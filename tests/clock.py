"""Virtual time."""

import asyncio
import heapq
import itertools
import time

from bot.host.clock import Clock

EPOCH = 1_800_000_000.0


class VirtualClock(Clock):
    """Stands still until `advance()`. Set `db` so that it waits for writes that sleepers start."""

    def __init__(self):
        super().__init__()
        self.db = None
        self.jumped = 0.0  # Seconds by which somebody has set the wall clock.
        self._elapsed = 0.0
        self._sleepers = []
        self._order = itertools.count()

    def now(self):
        return EPOCH + self._elapsed + self.jumped

    def monotonic(self):
        return self._elapsed

    async def sleep(self, seconds):
        woken = asyncio.get_running_loop().create_future()
        heapq.heappush(self._sleepers, (self._elapsed + max(seconds, 0), next(self._order), woken))
        await woken

    async def advance(self, seconds):
        """Wake each sleeper at its own time, and let it finish before the next."""
        until = self._elapsed + seconds
        await self.settle()
        while self._sleepers and self._sleepers[0][0] <= until:
            due, _, woken = heapq.heappop(self._sleepers)
            if not woken.done():
                self._elapsed = max(self._elapsed, due)
                woken.set_result(None)
                await self.settle()
        self._elapsed = until

    async def settle(self):
        quiet_turns = 0
        while quiet_turns < 6:
            busy = self.db is not None and self.db.busy
            quiet_turns = 0 if busy else quiet_turns + 1
            await asyncio.sleep(0.0002 if busy else 0)


def freeze(monkeypatch, seconds):
    """For the real clock: all that a process sees of being stopped is that its clocks leap."""
    for name in ("time", "monotonic", "perf_counter"):
        read = getattr(time, name)
        monkeypatch.setattr(time, name, lambda read=read: read() + seconds)

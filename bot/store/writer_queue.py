"""Whose turn it is to write to the database."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import IntEnum

MOST_PASSES = 20  # Writers that may go ahead of bulk work at a time, so that it still ends.


class Priority(IntEnum):
    URGENT = 0  # Saves what has been shown already.
    NORMAL = 1
    BULK = 2  # One part of a long job, such as paying a crowd.


class WriterQueue:
    """A lock that goes by priority, and then by who came first. Its holder may take it again."""

    def __init__(self) -> None:
        self.busy = False
        self._holder: asyncio.Task[object] | None = None
        self._waiting = {priority: deque[asyncio.Future[None]]() for priority in Priority}
        self._passes = 0

    @asynccontextmanager
    async def turn(self, priority: Priority = Priority.NORMAL) -> AsyncIterator[None]:
        task = asyncio.current_task()
        if self._holder is task:
            yield
            return
        if self.busy:
            await self._wait(priority)
        self.busy, self._holder = True, task
        try:
            yield
        finally:
            self._hand_on()

    async def _wait(self, priority: Priority) -> None:
        called = asyncio.get_running_loop().create_future()
        self._waiting[priority].append(called)
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():  # It was given its turn just before.
                self._hand_on()
            raise

    def _hand_on(self) -> None:
        self._holder = None
        urgent, normal, bulk = self._waiting.values()
        order = (urgent, bulk, normal) if self._passes >= MOST_PASSES else (urgent, normal, bulk)
        for waiting in order:
            while waiting:
                if not (called := waiting.popleft()).cancelled():
                    self._passes = self._passes + 1 if bulk and waiting is not bulk else 0
                    called.set_result(None)
                    return
        self.busy, self._passes = False, 0

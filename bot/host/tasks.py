"""Work that outlives the message that started it, and ways to wait."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable

from bot.host.clock import Clock

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        """Run `work` until it ends or the host closes."""
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)


class Timers:
    """At most one timer for each key. One that has gone off is left to finish its work."""

    def __init__(self, clock: Clock, tasks: Tasks) -> None:
        self._clock = clock
        self._tasks = tasks
        self._waiting: dict[Hashable, asyncio.Task[None]] = {}

    def set(self, key: Hashable, seconds: float, action: Callable[[], Awaitable[None]]) -> None:
        self.cancel(key)
        due = self._clock.monotonic() + seconds
        self._waiting[key] = self._tasks.spawn(self._wait(key, due, action))

    def cancel(self, key: Hashable) -> None:
        if task := self._waiting.pop(key, None):
            task.cancel()

    async def _wait(self, key: Hashable, due: float, action: Callable[[], Awaitable[None]]) -> None:
        await self._clock.sleep(due - self._clock.monotonic())
        del self._waiting[key]
        await action()


class Alarm:
    """A sleep that can be cut short."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._rung = asyncio.Event()

    def ring(self) -> None:
        """End the present wait, or else the next."""
        self._rung.set()

    async def wait(self, until: float | None) -> None:
        timer = None if until is None else asyncio.create_task(self._ring_at(until))
        try:
            await self._rung.wait()
            self._rung.clear()
        finally:
            if timer is not None:
                timer.cancel()

    async def _ring_at(self, time: float) -> None:
        # Never no time at all: a wait that rounding ended a hair early must not spin.
        await self._clock.sleep(max(0.001, time - self._clock.monotonic()))
        self.ring()

"""A sleep that can be cut short."""

import asyncio

from bot.host.clock import Clock


class Alarm:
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

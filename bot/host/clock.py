"""Time, passed in so that tests can run on a virtual one."""

import asyncio
import logging
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

PULSE = 1.0  # While anything sleeps, the time is read at least this often.
FREEZE = 4.0  # So a longer gap means that the process stood still.


class Clock:
    def __init__(self) -> None:
        self._read_at = 0.0
        self._frozen = 0.0  # Seconds in all.
        self._sleeping = 0
        self._pulsing: asyncio.AbstractEventLoop | None = None
        self._listeners: list[Callable[[], object]] = []

    def now(self) -> float:
        """Seconds since 1970, for what is stored. It may jump either way."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds that never jump, for measuring. A freeze of the process takes none of them."""
        # Not time.monotonic(): on Windows that moves in steps of half a tick.
        real = time.perf_counter()
        gap, self._read_at = real - self._read_at, real
        if gap > FREEZE and self._pulsing:
            self._frozen += gap
            self._pulsing.call_soon(self._thaw, gap)
        return real - self._frozen

    async def sleep(self, seconds: float) -> None:
        """For so many of `monotonic`'s seconds."""
        until = self.monotonic() + seconds
        self._sleeping += 1
        if not self._pulsing:
            self._pulse()
        try:
            frozen = None
            while frozen != self._frozen:  # The loop's own timers do count a freeze.
                frozen = self._frozen
                await asyncio.sleep(seconds)
                seconds = until - self.monotonic()
        finally:
            self._sleeping -= 1

    def on_thaw(self, listener: Callable[[], object]) -> None:
        """Call `listener` when the process goes on after a freeze."""
        self._listeners.append(listener)

    def _pulse(self) -> None:
        self.monotonic()
        self._pulsing = asyncio.get_running_loop() if self._sleeping else None
        if self._pulsing:
            self._pulsing.call_later(PULSE, self._pulse)

    def _thaw(self, seconds: float) -> None:
        log.info("Chatcade stood still for %.0f seconds. Games get that time back.", seconds)
        for listener in self._listeners:
            listener()

"""Time, passed in so that tests can run on a virtual one."""

import asyncio
import time


class Clock:
    def now(self) -> float:
        """Seconds since 1970, for what is stored."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds that never jump, for measuring."""
        # Not time.monotonic(): on Windows that moves in steps of half a tick.
        return time.perf_counter()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

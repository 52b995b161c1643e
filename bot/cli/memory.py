"""Gives freed memory back to the system, which Linux's C library doesn't do by itself."""

import asyncio
import ctypes
import platform
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

TRIM_EVERY = 60  # Seconds.
_M_ARENA_MAX = -8  # From glibc's malloc.h.


@asynccontextmanager
async def trimming_memory() -> AsyncIterator[None]:
    """Enter it before any thread is started."""
    if sys.platform != "linux" or platform.libc_ver()[0] != "glibc":
        yield
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_ARENA_MAX, 1)  # Else each thread has a heap, whose free end is never trimmed.

    async def trim() -> None:
        while True:
            await asyncio.sleep(TRIM_EVERY)
            await asyncio.to_thread(libc.malloc_trim, 0)

    task = asyncio.create_task(trim())
    try:
        yield
    finally:
        task.cancel()

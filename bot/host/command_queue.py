"""Viewers' commands start a few at a time in each channel.

So a flood waits here, and not at the database, where mods and other channels would be behind it.
"""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from games.turns import Refusal

AT_ONCE = 32
MAX_WAITING = 10_000
SLOW = 2  # Seconds after which a command gives up its place, as when it waits for a platform.


@dataclass(slots=True)
class _Queue:
    places: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(AT_ONCE))
    commands: int = 0


class CommandQueues:
    def __init__(self) -> None:
        self._queues: dict[Hashable, _Queue] = {}

    @asynccontextmanager
    async def turn(self, channel: Hashable) -> AsyncIterator[None]:
        """Raises `Refusal` if too many are waiting."""
        queue = self._queues.get(channel) or self._queues.setdefault(channel, _Queue())
        if queue.commands >= AT_ONCE + MAX_WAITING:
            raise Refusal("host.busy")
        has_place = False

        def leave() -> None:
            nonlocal has_place
            if has_place:
                has_place = False
                queue.places.release()

        queue.commands += 1
        slow = None
        try:
            has_place = await queue.places.acquire()
            slow = asyncio.get_running_loop().call_later(SLOW, leave)
            yield
        finally:
            leave()
            if slow:
                slow.cancel()
            queue.commands -= 1
            if not queue.commands:
                del self._queues[channel]

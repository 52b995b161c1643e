"""Draws replies' pictures off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from render.picture import Picture
from render.warm_up import warm_up


class DrawPool:
    def __init__(self) -> None:
        # One thread: pictures must not crowd out the game and the encoder on a streamer's PC.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="draw")

    async def warm_up(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, warm_up)

    async def draw(self, picture: Picture) -> bytes:
        """As a PNG."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, picture.draw)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

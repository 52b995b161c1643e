"""Files to and from the control page, a piece at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import IO

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.adapters.web.errors import Rejection
from bot.adapters.web.routes import Caller

MEGABYTE = 2**20
_PIECE = 2**18


@asynccontextmanager
async def one_at_a_time(lock: asyncio.Lock, caller: Caller) -> AsyncIterator[None]:
    """For work that takes much memory or disk. A second caller is refused, and doesn't queue."""
    if lock.locked():
        raise Rejection(429, caller.community.words("control.busy"))
    async with lock:
        yield


async def receive_file(caller: Caller, file: IO[bytes], most: int, seconds: float) -> None:
    """Write the request's body, which has no name, to `file`."""
    request, words, size = caller.request, caller.community.words, 0
    too_big = Rejection(413, words("control.too_big", most=most // MEGABYTE))
    if (request.content_length or 0) > most:
        raise too_big
    try:
        async with asyncio.timeout(seconds):
            async for piece in request.content.iter_chunked(_PIECE):
                if (size := size + len(piece)) > most:
                    raise too_big
                await asyncio.to_thread(file.write, piece)
    except (TimeoutError, web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise Rejection(400, words("control.cut_short")) from None


async def send_file(
    caller: Caller, file: IO[bytes], name: str, headers: dict[str, str] | None = None
) -> web.StreamResponse:
    """`name` is one of our own."""
    response = web.StreamResponse(headers=headers)
    response.content_type = "application/octet-stream"
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    response.content_length = file.seek(0, 2)
    file.seek(0)
    await response.prepare(caller.request)
    while piece := await asyncio.to_thread(file.read, _PIECE):
        await response.write(piece)
    return response

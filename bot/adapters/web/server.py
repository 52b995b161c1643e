"""Listens, and says why if it can't."""

import asyncio
import errno
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.adapters.web.assets import add_assets
from bot.adapters.web.errors import errors_as_json
from bot.adapters.web.local_network import LOCAL_NETWORK
from bot.adapters.web.origin_check import OriginCheck, add_headers
from config.errors import Problem

log = logging.getLogger(__name__)

SILENCE = 30  # Seconds after which a connection that has sent no whole request is closed.
LOOK_EVERY = 0.5  # Seconds between looks at the listening socket.
_GRACE = 0.5  # Seconds for requests to finish at shutdown; aiohttp waits twice that for sockets.
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # noqa: S104
_WINDOWS_IN_USE, _WINDOWS_DENIED, _WINDOWS_NOT_HERE = 10048, 10013, 10049


@dataclass(frozen=True)
class Site:
    url: str  # Where this machine reaches the server, without a slash at the end.
    port: int


def new_web_app(host: str, public_url: Callable[[], str | None]) -> web.Application:
    """With the checks that every route needs, and the files that hold no secret."""
    web_app = web.Application(
        middlewares=[errors_as_json, OriginCheck(_bare(host), public_url).check]
    )
    web_app.on_response_prepare.append(add_headers)
    add_assets(web_app)
    return web_app


@asynccontextmanager
async def listening(web_app: web.Application, host: str, port: int) -> AsyncIterator[Site]:
    """Port 0 takes a free one. Raises `Problem` if it can't listen."""
    runner = web.AppRunner(
        web_app,
        access_log=None,  # Addresses hold pictures' keys and viewers' ids.
        logger=log,
        keepalive_timeout=SILENCE,
        shutdown_timeout=_GRACE,
    )
    await runner.setup()
    try:
        await _listen(runner, _bare(host), port)
        bound, port = min(runner.addresses, key=len)[:2]  # IPv4, if there is a choice.
        near = _EVERYWHERE.get(bound, bound)
        keeping = asyncio.create_task(_keep_listening(runner, _bare(host), port))
        network = web_app.get(LOCAL_NETWORK)
        url = f"http://[{near}]:{port}" if ":" in near else f"http://{near}:{port}"
        try:
            async with network.serving(runner.server, port) if network else nullcontext():
                yield Site(url, port)
        finally:
            keeping.cancel()
    finally:
        await runner.cleanup()


async def _keep_listening(runner: web.AppRunner, host: str, port: int) -> None:
    """On Windows, asyncio closes the socket for good if a caller hangs up as it is accepted."""
    told = None
    while True:
        await asyncio.sleep(LOOK_EVERY)
        with suppress(OSError):  # Which a closed socket raises.
            if runner.addresses:
                continue
        for site in tuple(runner.sites):
            await site.stop()
        try:
            await _listen(runner, host, port)
            told = None
        except Problem as problem:
            if told != (told := str(problem)):
                log.error("The overlay and the API can't be reached. Trying again. %s", told)


def _bare(host: str) -> str:
    return host.strip().removeprefix("[").removesuffix("]")


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    if not 0 <= port <= 65535:
        raise Problem(f"There is no port {port}. Give --port a number from 1 to 65535.")
    bad_host = Problem(
        f"Chatcade can't listen on {host!r}, which is not an address of this computer. Give "
        "--host 127.0.0.1 for this computer alone, or 0.0.0.0 for the whole network."
    )
    if not host:  # To the system this means every address, which nobody should get by accident.
        raise bad_host
    try:
        await web.TCPSite(runner, host, port).start()
    except (socket.gaierror, ValueError):
        raise bad_host from None
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, _WINDOWS_IN_USE):
            raise Problem(
                f"Port {port} is already in use, perhaps by another copy of Chatcade. "
                "Close that program, or choose another port with --port."
            ) from None
        if error.errno in (errno.EACCES, _WINDOWS_DENIED):
            raise Problem(
                f"The system doesn't allow Chatcade to use port {port}. "
                "Choose another, above 1023, with --port."
            ) from None
        if error.errno in (errno.EADDRNOTAVAIL, _WINDOWS_NOT_HERE, None):
            raise bad_host from None
        raise Problem(f"Chatcade can't listen on {host}, port {port}: {error.strerror}.") from None
    if not runner.addresses:  # asyncio passes over a kind of address that the system lacks.
        raise bad_host


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback, with the bytes it got, for each caller that doesn't speak HTTP."""
    theirs = HttpProcessingError | web.RequestPayloadError | ConnectionError
    return not (record.exc_info and isinstance(record.exc_info[1], theirs))


log.addFilter(_is_our_fault)

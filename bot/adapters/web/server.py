"""Listens, and puts the routes together."""

import asyncio
import errno
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib.resources import files
from typing import Protocol

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.adapters.web.api import Api
from bot.adapters.web.assets import add_assets
from bot.adapters.web.control import add_control
from bot.adapters.web.errors import errors_as_json
from bot.adapters.web.origin_check import OriginCheck, add_headers
from bot.adapters.web.overlay import add_overlay
from bot.app import App
from bot.model.players import Platform
from config.errors import Problem

log = logging.getLogger(__name__)

_GRACE = 0.5  # Seconds for requests to finish at shutdown; aiohttp waits twice that for sockets.
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # noqa: S104
_WINDOWS_IN_USE, _WINDOWS_DENIED, _WINDOWS_NOT_HERE = 10048, 10013, 10049


@dataclass(frozen=True)
class Site:
    url: str  # Where this machine reaches the server, without a slash at the end.
    port: int


class Front(Protocol):
    """Takes over `/`, with a token of its own for the API."""

    token: str

    def add_routes(self, web_app: web.Application, api: Api) -> None: ...


@asynccontextmanager
async def serve(
    app: App, host: str, port: int, *, front: Front | None = None
) -> AsyncIterator[Site]:
    """Serve the API and the overlay. Port 0 takes a free one. Raises `Problem` if it can't."""
    host = host.strip().removeprefix("[").removesuffix("]")
    api = Api(app, front.token if front else None)
    runner = web.AppRunner(
        _build(app, api, OriginCheck(host, app.config.public_url), front),
        access_log=None,  # Addresses hold pictures' keys and viewers' ids.
        logger=log,
        shutdown_timeout=_GRACE,
    )
    await runner.setup()
    try:
        await _listen(runner, host, port)
        bound, port = min(runner.addresses, key=len)[:2]  # IPv4, if there is a choice.
        near = _EVERYWHERE.get(bound, bound)
        site = Site(f"http://[{near}]:{port}" if ":" in near else f"http://{near}:{port}", port)
        app.host.address = app.config.public_url or site.url
        app.host.outlets[Platform.API] = api.noticeboard
        yield site
    finally:
        await runner.cleanup()


def _build(app: App, api: Api, gate: OriginCheck, front: Front | None) -> web.Application:
    web_app = web.Application(middlewares=[errors_as_json, gate.check])
    web_app.on_response_prepare.append(add_headers)
    web_app.router.add_get("/healthz", _health)
    web_app.router.add_get("/api/v1/openapi.json", _openapi)
    web_app.router.add_get("/media/{key}", api.media.fetch)
    for route in api.routes:
        api.add(web_app, route)
    add_assets(web_app)
    add_overlay(web_app, app)
    add_control(web_app, api, app.host)
    if front:
        front.add_routes(web_app, api)
    else:
        web_app.router.add_get("/", _running)
    return web_app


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


async def _health(_: web.Request) -> web.Response:
    return web.json_response({"status": "ok"})


async def _openapi(_: web.Request) -> web.Response:
    body = await asyncio.to_thread((files("bot.adapters.web") / "openapi.json").read_bytes)
    return web.Response(body=body, content_type="application/json")


async def _running(_: web.Request) -> web.Response:
    return web.Response(
        text="Chatcade is running.\n\n"
        "The addresses of the overlay and the control page are shown where you started it.\n"
        "To try the games in a browser, run: chatcade demo\n"
    )


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback, with the bytes it got, for each caller that doesn't speak HTTP."""
    theirs = HttpProcessingError | web.RequestPayloadError | ConnectionError
    return not (record.exc_info and isinstance(record.exc_info[1], theirs))


log.addFilter(_is_our_fault)

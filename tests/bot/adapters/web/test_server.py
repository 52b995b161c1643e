import asyncio
import errno
import logging
import os
import re
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from pathlib import Path
from unittest.mock import Mock

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request

from bot.adapters.web import server
from bot.adapters.web.errors import Rejection
from bot.adapters.web.origin_check import OriginCheck
from config.errors import Problem
from tests.bot.adapters.web.conftest import serving
from tests.standins.twitch import until

PUBLIC = "https://games.example"
PAGES = Path(__file__).parents[4] / "render" / "pages"


async def lets_in(gate, **headers):
    async def handler(_):
        return web.Response()

    try:
        await gate.check(make_mocked_request("GET", "/api/v1/status", headers), handler)
    except Rejection:
        return False
    return True


@pytest.mark.parametrize(
    ("bound", "host", "allowed"),
    [
        ("127.0.0.1", "127.0.0.1:8787", True),
        ("127.0.0.1", "LocalHost:9000", True),
        ("127.0.0.1", "[::1]:8787", True),
        ("127.0.0.1", "games.example", True),
        ("127.0.0.1", "192.168.1.20:8787", False),
        ("127.0.0.1", "localhost.other.example", False),
        ("127.0.0.1", "other.example@localhost", False),
        ("127.0.0.1", "localhost:port", False),
        ("127.0.0.1", "", False),
        ("0.0.0.0", "localhost:9000", True),
        ("0.0.0.0", "192.168.1.20:8787", True),
        ("0.0.0.0", socket.gethostname(), True),
        ("0.0.0.0", "other.example", False),
    ],
)
async def test_host_names(bound, host, allowed):
    assert await lets_in(OriginCheck(bound, lambda: PUBLIC), Host=host) == allowed


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("http://localhost:8787", True),
        (PUBLIC, True),
        ("http://games.example", False),
        ("http://localhost:3000", False),
        ("https://other.example", False),
        ("null", False),
    ],
)
async def test_origins(origin, allowed):
    gate = OriginCheck("127.0.0.1", lambda: PUBLIC)
    assert await lets_in(gate, Host="localhost:8787", Origin=origin) == allowed


async def test_the_gate_stands_before_pages_and_sockets(client):
    status, error = await client.error("GET", "/overlay", headers={"Host": "other.example"})
    assert status == 403
    assert "public_url" in error
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await client.session.ws_connect(f"{client.site.url}/overlay/socket", origin=PUBLIC)


async def test_files_need_no_token_and_state_their_type(client):
    for path, kind in {
        "/": "text/html",
        "/healthz": "application/json",
        "/static/overlay/main.js": "text/javascript",
        "/static/overlay/overlay.css": "text/css",
        "/fonts/SourceSans3-Semibold.woff2": "font/woff2",
        "/tunes/happy": "audio/mpeg",
    }.items():
        response = await client.ask("GET", path, None)
        assert (response.status, response.content_type) == (200, kind)
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_the_pages_use_relative_addresses_so_that_public_url_may_have_a_path():
    code = [path for kind in ("html", "css", "js") for path in PAGES.rglob(f"*.{kind}")]
    assert code
    assert not [
        path for path in code if re.search(r"""["'`(]/[a-z]+[/"'`#]""", path.read_text("utf-8"))
    ]


async def test_nothing_else_is_served(client):
    for path in (
        "/static/..%2Ftunes.py",
        "/static/overlay",
        "/static/playground/index.html",
        "/playground/state",
        "/fonts/Other.woff2",
        "/tunes/waltz",
    ):
        assert (await client.error("GET", path))[0] == 404
    assert (await client.error("POST", "/playground/token"))[0] == 404


async def test_a_port_in_use(client):
    with pytest.raises(Problem, match=f"Port {client.site.port} is already in use.*--port"):
        await client.app.serve("127.0.0.1", client.site.port).__aenter__()
    assert client.app.host.addresses.local_url == client.site.url


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (PermissionError(errno.EACCES, "denied"), "doesn't allow Chatcade to use port 80"),
        (OSError(errno.EADDRNOTAVAIL, "no such address"), "not an address of this computer"),
        (socket.gaierror(-2, "unknown"), "not an address of this computer"),
    ],
)
async def test_what_the_system_refuses(chat, monkeypatch, fault, message):
    async def refuse(_):
        raise fault

    monkeypatch.setattr(web.TCPSite, "start", refuse)
    with pytest.raises(Problem, match=message):
        await chat.app.serve("127.0.0.1", 80).__aenter__()


async def test_no_host_or_no_such_port(chat):
    with pytest.raises(Problem, match="--host"):
        await chat.app.serve(" ", 0).__aenter__()
    with pytest.raises(Problem, match="no port 70000"):
        await chat.app.serve("127.0.0.1", 70_000).__aenter__()


async def test_it_stops_with_a_socket_open_and_a_request_half_sent(tmp_path):
    async with aiohttp.ClientSession() as session, asyncio.timeout(60):
        async with serving(tmp_path) as client:
            feed = await session.ws_connect(f"{client.site.url}/overlay/socket")
            reader, writer = await asyncio.open_connection("127.0.0.1", client.site.port)
            writer.write(
                b"POST /api/v1/chat HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
                + f"Authorization: Bearer {client.tokens.control}\r\n\r\n".encode()
            )
            await client.get("/healthz")
        assert await reader.read() == b""  # Cut off, and not waited for until its 408.
        assert (await feed.receive()).type is not aiohttp.WSMsgType.TEXT
        writer.close()


async def test_requests_are_not_logged_even_when_garbled(client, caplog):
    caplog.set_level(logging.INFO)
    await client.say("ann", "a secret")
    reader, writer = await asyncio.open_connection("127.0.0.1", client.site.port)
    writer.write(b"GET / HTTP/1.1\r\nAuthorization Bearer oops\r\n\r\n")
    assert b" 400 " in await reader.read()
    writer.close()
    assert not caplog.records


@pytest.mark.logs_errors
async def test_a_fault_of_ours_is_json_too(client, monkeypatch):
    monkeypatch.setattr(client.app.host.addresses, "overlay", lambda _: 1 / 0)
    assert (await client.error("GET", "/api/v1/status"))[0] == 500


async def test_silent_connections_are_closed_but_not_the_overlays(tmp_path, monkeypatch):
    async def send_and_wait(sent):
        reader, writer = await asyncio.open_connection("127.0.0.1", client.site.port)
        writer.write(sent)
        await reader.read()
        writer.close()

    monkeypatch.setattr(server, "SILENCE", 2)
    async with serving(tmp_path) as client, asyncio.timeout(60):
        feed = await client.session.ws_connect(f"{client.site.url}/overlay/socket")
        await feed.send_json({"type": "hello", "token": client.tokens.overlay})
        whole = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
        await asyncio.gather(*map(send_and_wait, (b"", whole[:30], whole)))
        assert client.app.host.overlays[client.community].pages == 1


def reset_during_accept(loop, listener):
    """Runs the accept loop that asyncio has for Windows, and fails it as a reset does."""

    def accept(_):
        raise OSError(errno.EINVAL, "The specified network name is no longer available")

    windows = Mock(is_closed=lambda: False, call_soon=lambda step: step())
    windows._proactor.accept = accept
    loop.remove_reader(listener)
    BaseProactorEventLoop._start_serving(windows, None, listener)
    assert listener.fileno() == -1


@pytest.mark.skipif(os.name == "nt", reason="It stands in for Windows")
@pytest.mark.logs_errors
async def test_it_listens_again_after_windows_has_closed_the_socket(tmp_path, monkeypatch, caplog):
    loop, listeners = asyncio.get_running_loop(), []
    start, stop = loop._start_serving, loop._stop_serving
    monkeypatch.setattr(server, "LOOK_EVERY", 0.01)
    monkeypatch.setattr(loop, "_start_serving", lambda *a: (listeners.append(a[1]), start(*a)))
    monkeypatch.setattr(loop, "_stop_serving", lambda each: each.fileno() < 0 or stop(each))
    async with serving(tmp_path) as client:
        reset_during_accept(loop, listeners[0])
        await until(lambda: len(listeners) == 2)
        assert not caplog.records
        reset_during_accept(loop, listeners[1])
        with socket.create_server(("127.0.0.1", client.site.port)):  # Another program is quicker.
            await until(lambda: "already in use" in caplog.text)
        await until(lambda: len(listeners) == 3)
        assert await client.get("/healthz") == {"status": "ok"}

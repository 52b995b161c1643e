import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.adapters.webhook import run_webhooks
from bot.app import read_config
from tests.chat import Chat

SECRET = "whsec_Zm9yIHRoZSB0ZXN0cyBvZiB0aGUgd2ViaG9vaw=="
PATIENCE = 30


class Receiver:
    """Another bot. It answers with `statuses` in turn, and then with 204."""

    def __init__(self):
        self.statuses = []
        self.requests = []
        self.paths = set()

    async def receive(self, request):
        self.paths.add(request.path_qs)
        self.requests.append((request.headers, await request.read()))
        if (status := self.statuses.pop(0) if self.statuses else 204) is None:
            request.transport.abort()
        return web.Response(status=status or 204, headers={"Location": "/elsewhere"})

    @property
    def events(self):
        return [json.loads(body) for _, body in self.requests]

    @property
    def ids(self):
        return [headers["webhook-id"] for headers, _ in self.requests]


@pytest.fixture
async def receiver():
    receiver, app = Receiver(), web.Application()
    app.router.add_route("*", "/{path:.*}", receiver.receive)
    async with TestServer(app, host="127.0.0.1") as server:
        receiver.url = str(server.make_url("/hook?key=hunter2"))
        yield receiver


@pytest.fixture
async def chat(tmp_path, receiver):
    lines = f'webhook_url = "{receiver.url}"\nwebhook_secret = "{SECRET}"'
    text = f"[communities.main]\n{lines}\n[communities.quiet]\n[barrage]\nevery = 0"
    (tmp_path / "config.toml").write_text(text, "utf-8")
    async with Chat(tmp_path, read_config(tmp_path, {})) as opened:
        yield opened


async def queued(chat):
    return (await chat.host.db.rows("SELECT COUNT(*) FROM deliveries"))[0][0]


@asynccontextmanager
async def sending(chat):
    """Runs the sender, whose pauses are noted and skipped, until the queue is empty."""
    pauses, sleep = [], chat.clock.sleep

    async def skip(seconds):
        if "_Sender" in asyncio.current_task().get_coro().__qualname__:
            pauses.append(seconds)
        else:
            await sleep(seconds)

    chat.clock.sleep = skip
    sender = asyncio.create_task(
        run_webhooks(chat.host.communities, chat.host.webhooks, chat.clock)
    )
    try:
        yield pauses
        async with asyncio.timeout(PATIENCE):
            while await queued(chat):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
    finally:
        sender.cancel()
        await asyncio.wait([sender])
        del chat.clock.sleep


async def deliver(chat):
    async with sending(chat) as pauses:
        return pauses

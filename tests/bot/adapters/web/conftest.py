"""The real server on a free port, and a client for it."""

from contextlib import asynccontextmanager
from random import Random

import aiohttp
import pytest

from bot.app import open_app
from config.model import Config
from tests.clock import VirtualClock


class Client:
    def __init__(self, app, site, session, clock):
        self.app, self.site, self.session, self.clock = app, site, session, clock
        self.community = app.host.communities.main
        self.tokens = self.community.tokens

    async def ask(self, method, path, token="", headers=None, **options):
        """With the control token unless told otherwise; `None` sends no token."""
        given = {} if token is None else {"Authorization": f"Bearer {token or self.tokens.control}"}
        url = path if path.startswith("http") else self.site.url + path
        response = await self.session.request(
            method, url, headers=given | (headers or {}), **options
        )
        await response.read()
        return response

    async def get(self, path, token=""):
        response = await self.ask("GET", path, token)
        assert response.status == 200
        return await response.json()

    async def post(self, route, token="", **body):
        """To one of the control page's routes."""
        response = await self.ask("POST", f"/control/{route}", token, json=body)
        assert response.status == 200, await response.text()
        return await response.json()

    async def say(self, user, text, token="", query="", **fields):
        body = {"user": user, "text": text, **fields}
        response = await self.ask("POST", f"/api/v1/chat{query}", token, json=body)
        assert response.status == 200
        return (await response.json())["replies"]

    async def mod_link(self, name, community=None):
        """The token of a new link."""
        community = community or self.community
        assert (await self.post("mod-links/make", community.tokens.control, name=name))["done"]
        return community.mod_links[-1].token

    async def error(self, method, path, token="", **options):
        response = await self.ask(method, path, token, **options)
        assert response.content_type == "application/json"
        body = await response.json()
        assert list(body) == ["error"]
        return response.status, body["error"]


@asynccontextmanager
async def serving(folder, config=None, clock=None, **options):
    clock = clock or VirtualClock()
    async with (
        open_app(
            folder, config=config or Config(), clock=clock, random=Random(1), **options
        ) as app,
        app.serve("127.0.0.1", 0) as site,
        aiohttp.ClientSession() as session,
    ):
        clock.db = app.host.db
        yield Client(app, site, session, clock)
    clock.db = None


@pytest.fixture
async def client(tmp_path):
    async with serving(tmp_path) as opened:
        yield opened

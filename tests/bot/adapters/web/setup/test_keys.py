"""Who gets into the home page, with Chatcade running and with it kept from starting."""

import os

import aiohttp
import pytest

from bot.adapters.web.server import listening
from bot.adapters.web.setup.waiting import waiting_site
from bot.store.page_keys import PageKey, new_key
from config.errors import Problem


@pytest.fixture
async def ask():
    async def ask(site, method, path, token="", **headers):
        headers["Authorization"] = f"Bearer {token}"
        body = {"way": "retry"} if method == "POST" else None
        async with session.request(method, site.url + path, headers=headers, json=body) as answer:
            return answer.status, await answer.json()

    async with aiohttp.ClientSession() as session:
        yield ask


async def test_a_key_opens_it_once_and_only_while_it_is_fresh(chat, ask):
    folder, enter = chat.app.data_dir, ("POST", "/control/home/enter")
    async with chat.app.serve("127.0.0.1", 0) as site:
        key = new_key(folder, PageKey.OPENING)
        assert (await ask(site, "GET", "/control/home", key))[0] == 401
        for wrong in ("", key[:-1], chat.community.tokens.bridge):
            assert (await ask(site, *enter, wrong))[0] == 401
        assert (await ask(site, *enter, key, Origin="http://other.example"))[0] == 403
        assert await ask(site, *enter, key) == (200, {"token": chat.community.tokens.control})
        assert (await ask(site, *enter, key))[0] == 401
        key = new_key(folder, PageKey.OPENING)
        os.utime(folder / "tokens" / PageKey.OPENING, (0, 0))
        assert (await ask(site, *enter, key))[0] == 401


async def test_before_there_is_a_community_every_route_is_guarded(tmp_path, ask):
    tried = []
    web_app = waiting_site("127.0.0.1", tmp_path, Problem("Oops."), [], lambda: tried.append(1))
    routes = {(route.method, route.resource.canonical) for route in web_app.router.routes()}
    ours = {(m, path) for m, path in routes if path.startswith("/control/") and m != "HEAD"}
    assert len(ours) == 3
    async with listening(web_app, "127.0.0.1", 0) as site:
        key = new_key(tmp_path, PageKey.OPENING)
        for route in [*ours, ("GET", "/healthz"), ("GET", "/control/state")]:
            for token in ("", "a-guess"):
                status, answer = await ask(site, *route, token)
                assert (status, "Oops" in str(answer)) == (401 if route in ours else 503, False)
        token = (await ask(site, "POST", "/control/home/enter", key))[1]["token"]
        assert (await ask(site, "GET", "/control/home", key))[0] == 401
        assert (await ask(site, "GET", "/control/home", token))[1]["fault"]["text"] == "Oops."
        mend = "POST", "/control/home/repair", token
        assert (await ask(site, *mend, Origin="http://other.example"))[0] == 403
        assert not tried
        assert (await ask(site, *mend))[0] == 200
        assert tried

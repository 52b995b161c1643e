import asyncio
import json
import re
from contextlib import asynccontextmanager

import aiohttp
import pytest
from PIL import Image

from bot.app import open_app
from bot.demo import run_demo
from bot.demo.wiring import open_demo
from bot.model.support import Raid
from config.errors import Problem
from tests.bot.adapters.web.conftest import Client
from tests.bot.adapters.web.test_overlay import connect
from tests.clock import VirtualClock
from tests.declared import MODES


@asynccontextmanager
async def demo(folder, crowd=0, seed=1):
    clock = VirtualClock()
    async with (
        open_demo(folder, port=0, crowd=crowd, seed=seed, clock=clock) as opened,
        aiohttp.ClientSession() as session,
    ):
        clock.db = opened.app.host.db
        yield Client(opened.app, opened.site, session, clock)


async def phase_after(client, seconds):
    await client.clock.advance(seconds)
    return (await client.get("/api/v1/barrage"))["phase"]


async def test_it_runs_until_cancelled_beside_a_live_copy(tmp_path):
    ready = asyncio.get_running_loop().create_future()
    async with open_app(tmp_path), aiohttp.ClientSession() as session:
        running = asyncio.create_task(
            run_demo(tmp_path, port=0, crowd=3, seed=None, on_ready=ready.set_result)
        )
        address, token = (await asyncio.wait_for(ready, 60)).split("#token=")
        assert address.startswith("http://127.0.0.1:")
        page = await session.get(address)
        assert "script-src 'self'" in page.headers["Content-Security-Policy"]
        assert token not in await page.text()
        headers = {"Authorization": f"Bearer {token}"}
        assert (await session.get(f"{address}api/v1/status", headers=headers)).status == 200
        running.cancel()
        with pytest.raises(asyncio.CancelledError):
            await running


async def test_it_takes_the_settings_and_leaves_the_accounts(tmp_path, monkeypatch):
    (tmp_path / "config.toml").write_text(
        'public_url = "https://games.example"\n[chat]\nprefix = "?"\n'
        '[communities.mine]\ntwitch_channel = "streamer"\n',
        encoding="utf-8",
    )
    monkeypatch.setenv("CHATCADE_DISCORD_SERVER", "not a number")
    monkeypatch.setenv("CHATCADE_YOUTUBE_API_KEY", "an-id.apps.googleusercontent.com")
    monkeypatch.setenv("CHATCADE_API_TOKEN", "a-token-of-my-own-choosing")
    async with demo(tmp_path) as client:
        (reply,) = await client.say("ann", "?cota play", "a-token-of-my-own-choosing")
        assert reply["image"].startswith(client.site.url)
        assert "twitch" not in client.community.places
    assert {path.name for path in tmp_path.iterdir()} == {"config.toml", "demo"}


async def test_the_gift_may_be_a_picture_in_the_real_data_folder(tmp_path):
    Image.new("RGB", (9, 9), "lime").save(tmp_path / "prize.png")
    async with demo(tmp_path) as client:
        (reply,) = await client.say("boss", "!admin set overlay.gift prize.png", role="admin")
        assert reply["text"].startswith("Done")
        _, welcome = await connect(client)
        assert (await client.ask("GET", f"/{welcome['gift']}", None)).status == 200


async def test_only_its_own_page_gets_a_token_and_never_the_real_one(tmp_path, monkeypatch):
    monkeypatch.setenv("CHATCADE_API_TOKEN", "a-token-of-my-own-choosing")
    async with demo(tmp_path) as client:
        own = {"Origin": client.site.url}
        for headers in ({}, {"Origin": "https://other.example"}, own | {"X-Forwarded-For": "a"}):
            status, _ = await client.error("POST", "/playground/token", None, headers=headers)
            assert status == 403
        token = (await (await client.ask("POST", "/playground/token", None, own)).json())["token"]
        assert client.tokens.access(token) is None
        assert await client.say("boss", "!admin show", token, role="admin")
        (reply,) = await client.say("boss", "!admin token control", token, role="admin")
        assert "Change it there and restart" in reply["text"]
    for real, status in (("a-token-of-my-own-choosing", 200), ("another-token-that-i-chose", 401)):
        monkeypatch.setenv("CHATCADE_API_TOKEN", real)
        async with demo(tmp_path) as client:
            assert (await client.ask("GET", "/control/state", token)).status == status


async def test_its_address_outlasts_a_restart_and_dies_when_its_token_is_replaced(tmp_path):
    async with open_demo(tmp_path, port=0, crowd=0, seed=1) as first:
        token = first.url.partition("#token=")[2]
    async with demo(tmp_path) as client:
        (reply,) = await client.say("boss", "!admin token control", token, role="admin")
        assert "the old control token no longer works" in reply["text"]
        assert (await client.ask("GET", "/control/state", token)).status == 401
        file = re.search(r"in (\S+\.json)", reply["text"])[1]
        new = json.loads((tmp_path / file).read_text("utf-8"))["control"]
        assert (await client.ask("GET", "/control/state", new)).status == 200
        (reply,) = await client.say("boss", "!admin token overlay", new, role="admin")
        assert "OBS" not in reply["text"]


async def test_with_no_crowd_the_first_event_waits_for_the_page_and_its_overlay(tmp_path):
    async with demo(tmp_path) as client:
        assert await phase_after(client, 5) == "idle"
        with client.app.host.overlays[client.community].connect():
            assert await phase_after(client, 5) == "idle"
            assert (await client.get("/playground/state"))["lines"] == []
            assert await phase_after(client, 1) == "countdown"
            await client.say("mod", "!barrage stop", role="mod")
            assert await phase_after(client, 30) == "ended"


async def test_the_crowd_chats_and_downs_the_gift_alike_for_one_seed(tmp_path):
    runs = []
    for folder in ("first", "second"):
        async with demo(tmp_path / folder, crowd=24) as client:
            assert await phase_after(client, 5) == "idle"
            with client.app.host.overlays[client.community].connect():
                await client.clock.advance(76)
            report = await client.get("/api/v1/barrage")
            lines = (await client.get("/playground/state"))["lines"]
            paid = [await client.get(f"/api/v1/points/simulated-{n}") for n in range(24)]
        assert (report["ending"], report["shooters"]) == ("down", 24)
        assert sum(wallet["points"] for wallet in paid) == report["paid"]
        assert {"!fire"} < {line["text"] for line in lines}
        runs.append(report)
    assert runs[0] == runs[1]


@pytest.mark.parametrize("crowd", [-1, 100_000])
async def test_a_crowd_out_of_range(tmp_path, crowd):
    with pytest.raises(Problem, match="--crowd must be from 0 to 99,000"):
        await demo(tmp_path, crowd).__aenter__()


async def test_the_simulated_crowd_votes_in_a_crowd_game(tmp_path):
    async with demo(tmp_path, crowd=20) as client:
        await client.say("mo", "!yahtzee crowd", role="mod")
        await client.clock.advance(61)
        said = (await client.get("/api/v1/messages"))["replies"]
        assert [reply["text"].startswith("Chat chose") for reply in said] == [False] + [True] * 3


@pytest.mark.parametrize("mode", MODES)
async def test_the_crowd_plays_each_mode_by_its_buttons_and_a_raid_brings_more(tmp_path, mode):
    async with demo(tmp_path, crowd=10) as client:
        host, main = client.app.host, client.community
        await host.communities.change(main, {"barrage.countdown": 8, "barrage.reload": 2})
        host.events[main].support(Raid(25))
        await host.events[main].start(mode, 5)
        state = await client.get("/playground/state")
        (opening,) = (await client.get("/api/v1/messages"))["replies"]
        assert [f"!{c['command']}" for c in state["choices"]] == [
            choice["command"] for choice in opening["choices"]
        ]
        await client.clock.advance(8)
        while host.events[main].active:
            await client.clock.advance(1)
        report = await client.get("/api/v1/event")
        assert (report["players"] > 25, report["paid"] > 0) == (True, True)
        (row,) = (await client.get("/control/history"))["events"]
        assert (row["title"], row["points"]) == (main.words(f"{mode}.title"), report["paid"])

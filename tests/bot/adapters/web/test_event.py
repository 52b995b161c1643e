"""`GET /api/v1/event`, and the progress that events give."""

import pytest

from bot.model.players import API, Player
from tests.bot.adapters.web.conftest import serving
from tests.declared import MODES
from tests.events import save_barrage

NAMES = ["Ann", "Bob", "Spoiler", "Di"]


async def test_before_any_event(client):
    assert await client.get("/api/v1/event", client.tokens.bridge) == {
        "mode": None, "phase": "idle", "ending": None, "heat": 0, "target": None, "twist": None,
        "players": 0, "paid": 0, "winners": [],
    }  # fmt: skip


@pytest.mark.parametrize("mode", MODES)
async def test_it_follows_an_event_and_keeps_its_winners_over_a_restart(tmp_path, mode):
    async with serving(tmp_path) as client:
        for line in ("set barrage.countdown 1", "set barrage.reload 2"):
            await client.say("boss", f"!admin {line}", role="admin")
        await client.say("boss", f"!event start {mode} 20", role="admin")
        for name in NAMES * 5:
            await client.say(name, "!fire")
        during = await client.get("/api/v1/event")
        assert (during["mode"], during["phase"], during["players"]) == (mode, "countdown", 4)
        assert (during["ending"], during["paid"], during["winners"]) == (None, 0, [])
        while (ended := await client.get("/api/v1/event"))["phase"] != "ended":
            await client.clock.advance(3)
        points = {name: (await client.get(f"/api/v1/points/{name}"))["points"] for name in NAMES}
        assert ended["paid"] == sum(points.values()) > 0
        assert set(ended["winners"]) == {name for name in NAMES if points[name]}
        if mode != "barrage":
            assert (await client.get("/api/v1/barrage"))["phase"] == "idle"
    async with serving(tmp_path) as client:
        assert await client.get("/api/v1/event") == ended
        await client.say("boss", "!admin set barrage.blocked_words spoiler", role="admin")
        shown = ["A viewer" if name == "Spoiler" else name for name in ended["winners"]]
        assert (await client.get("/api/v1/event"))["winners"] == shown


async def test_a_players_progress(client):
    unknown = {"points": 0, "earned": 0, "xp": 0, "level": 1, "rank": None, "streak": 0}
    assert await client.get("/api/v1/players/ann", client.tokens.bridge) == unknown
    host, crowd = client.app.host, [Player(API, name, name) for name in ("bob", "ann")]
    for key in (1, 2):
        await save_barrage(host, client.community, key, crowd)
    await client.say("boss", "!admin points ann 5", role="admin")
    assert await client.get("/api/v1/players/ann") == {
        "points": 25, "earned": 20, "xp": 60, "level": 2, "rank": 2, "streak": 1,
    }  # fmt: skip

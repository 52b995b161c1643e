"""The code in `docs/recipes.md`, as far as it can run here."""

import asyncio
import re
import shlex

from scripts.reference import DOCS
from tests.bot.adapters.web.test_bridge import on_air


def block(language):
    page = (DOCS / "recipes.md").read_text("utf-8")
    return re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1]


async def test_the_stream_deck_request_starts_a_barrage(client):
    _, _, url, _, header, _, body = shlex.split(block("bat"))
    name, value = header.replace("CONTROL_TOKEN", client.tokens.control).split(": ")
    path = url.removeprefix("http://127.0.0.1:8787")
    await client.ask("POST", path, None, {name: value}, data=body)
    assert (await client.get("/api/v1/barrage"))["phase"] == "countdown"


async def test_the_bridge_plays_and_keeps_text_as_text(client, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    exec(block("python"), recipe := {})
    posted, tokens = [], client.tokens
    bridge = await asyncio.to_thread(
        recipe["Bridge"], tokens.bridge, posted.append, client.site.url
    )
    await asyncio.to_thread(bridge.heard, 1, '!ban "Zoë"', "!cota play")
    await asyncio.to_thread(bridge.heard, 2, "Eve", '!mod panic", "role": "admin')
    await client.say("mo", "!barrage start", role="mod")
    for _ in range(2):
        await asyncio.to_thread(bridge.poll)
    board, refusal, opening = posted
    assert board.startswith('To !ban "Zoë": Try 1')
    assert refusal == "To Eve: Only mods can do that."
    assert opening.startswith("Chatcade: Barrage!")


async def test_the_bridge_passes_on_what_mods_and_supporters_do(client, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    exec(block("python"), recipe := {})
    bridge = await asyncio.to_thread(recipe["Bridge"], client.tokens.bridge, None, client.site.url)
    for setting in ("event.modes barrage", "barrage.on_raid 5", "barrage.countdown 60"):
        await client.say("boss", f"!admin set {setting}", role="admin")
    await asyncio.to_thread(bridge.supported, "raid", 9, "Ray", 5)
    for number, text in enumerate(("one", "two", "three"), 1):
        await asyncio.to_thread(bridge.heard, number, "Ann", text, f"m{number}")
    await client.clock.advance(5)
    await asyncio.to_thread(bridge.deleted, "m1")
    await asyncio.to_thread(bridge.banned, 2)
    assert await on_air(client) == {"three"}
    await asyncio.to_thread(bridge.cleared)
    assert await on_air(client) == set()

"""The code in `docs/recipes.md`, as far as it can run here."""

import asyncio
import re
import shlex

from scripts.reference import DOCS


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

"""A bridge's messages are heard as a stream's chat is: once, in order, and within limits."""

import asyncio
import json
from pathlib import Path

import aiohttp
import pytest

from bot.adapters.stream_chat import reader
from bot.features.barrage.report import barrage_report
from bot.host.events.runner import EventRunner
from tests import released
from tests.bot.adapters.web.conftest import Client
from tests.bot.adapters.web.test_bridge import SUPPORT, on_air, post
from tests.released.replay import facts, reopened, take_step
from tests.standins.twitch import until

FIRST_RELEASE = Path(released.__file__).parent / "0.1.0"


async def bridged(client, user, text, **fields):
    replies = await client.say(user, text, client.tokens.bridge, **fields)
    return " ".join(reply["text"] for reply in replies)


async def arrived(client, user, text, **fields):
    """The call, once the server has it."""
    heard, take = [], reader.ChatReader._take
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reader.ChatReader, "_take", lambda *each: heard.append(take(*each)))
        body = {"user": user, "text": text, **fields}
        call = asyncio.create_task(
            client.ask("POST", "/api/v1/chat", client.tokens.bridge, json=body)
        )
        await until(lambda: heard)
    return call


async def test_a_repeat_does_nothing_and_only_a_repeat(client):
    first = {"user": "ann", "text": "!rewards", "id": 1, "source": "tiktok"}
    assert await bridged(client, **first)
    assert not await bridged(client, **first | {"id": "1", "source": "TikTok"})
    # Another chat's numbers, and a relay that has started to count again.
    for change in ({"source": "trovo"}, {"user": "bob"}, {"text": "!games"}, {"id": None}):
        assert await bridged(client, **first | change), change
    assert await bridged(client, **first | {"id": None})


async def test_a_repeated_tip_counts_once(client, monkeypatch):
    told = []
    monkeypatch.setattr(EventRunner, "support", lambda _, each: told.append(each.amount))
    for number, amount in ((1, 5), (1, 5), (2, 5), (1, 7), (None, 9), (None, 9)):
        await post(client, SUPPORT, "bridge", kind="tip", user="ann", amount=amount, id=number)
    assert told == [5, 5, 7, 9, 9]


async def test_a_viewers_commands_keep_their_order_and_hold_up_nobody_else(client):
    async with client.app.host.db.transaction():
        play = await arrived(client, "ann", "!cota play")
        show = await arrived(client, "ann", "!cota odds")
        assert "0 points" in await bridged(client, "bob", "!rewards")
        assert not await bridged(client, "ann", "ordinary chat")
        assert not show.done()
    assert "Black or Red?" in await (await play).text()
    assert "50%" in await (await show).text()


async def test_a_doubled_click_waits_its_turn_and_changes_nothing(client):
    (board,) = await client.say("ann", "!yahtzee solo", client.tokens.bridge, "?rich=1")
    async with client.app.host.db.transaction():
        clicks = [await arrived(client, "ann", "roll", table=board["table"]) for _ in range(2)]
    answers = [(await (await click).json())["replies"] for click in clicks]
    assert [replies[0]["private"] for replies in answers] == [False, True]
    (table,) = client.app.host.tables
    assert table.state.board.rolls_left == 1


@pytest.mark.parametrize("user", ["ann", "bob"])
async def test_past_a_limit_a_command_is_refused_at_once_and_can_be_sent_again(
    client, monkeypatch, user
):
    monkeypatch.setattr(reader, "MAX_BUSY_VIEWERS", 1)
    monkeypatch.setattr(reader, "MAX_WAITING_COMMANDS", 1)
    await client.say("mo", "!barrage start", role="mod")
    await client.say("boss", "!admin set twitch.pause_tables off", role="admin")
    async with client.app.host.db.transaction():
        calls = [await arrived(client, "ann", text) for text in ("!cota play", "!games")]
        refused = await (await arrived(client, user, "!rewards", id=7))
        assert refused.status == 429
        assert "Too many commands are waiting" in await refused.text()
        await bridged(client, "cy", "!fire")
    assert [call.status for call in await asyncio.gather(*calls)] == [200, 200]
    assert "0 points" in await bridged(client, user, "!rewards", id=7)
    assert barrage_report(client.app.host.events[client.community]).shooters == 1


async def test_who_types_too_fast_is_told_once(client):
    await client.say("boss", "!admin set chat.commands_per_minute 1", role="admin")
    assert [bool(await bridged(client, "ann", "!games")) for _ in range(3)] == [True, True, False]


async def test_another_bot_may_ask_but_neither_plays_nor_goes_on_air(client):
    await client.say("mo", "!barrage start", role="mod")
    for text in ("!fire", "Follow the channel"):
        await bridged(client, "UC1", text, name="@Nightbot")
    await bridged(client, "UC2", "hello", name="Night owl")
    await client.clock.advance(5)
    assert await on_air(client) == {"hello"}
    assert barrage_report(client.app.host.events[client.community]).shooters == 0
    assert await bridged(client, "UC1", "!games", name="@Nightbot")


async def test_accounts_of_the_first_release_play_on_with_ids_and_a_source(tmp_path):
    expected = json.loads((FIRST_RELEASE / "expected.json").read_text(encoding="utf-8"))
    people, games = expected["found"]["people"], expected["found"]["high scores"]
    async with (
        reopened(FIRST_RELEASE, tmp_path / "data") as chat,
        chat.app.serve("127.0.0.1", 0) as site,
        aiohttp.ClientSession() as session,
    ):
        client = Client(chat.app, site, session, chat.clock)
        for fields in ({}, {"source": "tiktok", "id": "m"}):
            assert "425 points" in await bridged(client, "bob", "!points", name="Bob", **fields)
        for number, (who, what) in enumerate(expected["steps"]):
            if who.startswith("api:") and who not in ("api:Mod", "api:Boss"):
                name = who.removeprefix("api:")
                for _ in range(2):
                    await bridged(client, name.lower(), what, name=name, id=number, source="tiktok")
            else:
                await take_step(chat, who, what)
        assert await facts(chat, people, games) == expected["finished"]

"""What a bridged chat's mods and supporters do."""

from types import SimpleNamespace

import pytest

from bot.host.events.runner import EventRunner
from bot.model.message import Message, Role
from bot.model.players import Player
from bot.model.support import GiftedSubs, Raid, Sub, Tip
from tests.bot.features.barrage.studio import Studio, said
from tests.chat import TWITCH

MODERATION, SUPPORT = "/api/v1/moderation", "/api/v1/support"
EVERYONE = {"tiktok", "kick", "plain", "twitch"}
ANN = Player("api", "ann", "Ann")


async def on_air(client):
    chat = SimpleNamespace(**vars(client), host=client.app.host, viewer=lambda *_: None)
    return set(said((await Studio(chat).reload())["barriers"]))


async def post(client, path, token, **body):
    response = await client.ask("POST", path, getattr(client.tokens, token), json=body)
    assert (response.status, await response.json()) == (200, {"status": "ok"})


@pytest.fixture
async def chats(client):
    """Each has sent its own name, as the message 7."""
    await client.say("boss", "!admin set barrage.countdown 60", role="admin")
    await client.say("mo", "!barrage start", role="mod")
    for user, source in (("tiktok", "TikTok"), ("kick", "kick"), ("plain", None)):
        await client.say(user, user, client.tokens.bridge, id=7, source=source)
    player = Player("twitch", "kick", "Tess")
    message = Message(client.community, TWITCH, player, Role.VIEWER, "twitch", id="7")
    client.app.router.receive(message)
    return client


@pytest.mark.parametrize("shown_first", [False, True])
@pytest.mark.parametrize(
    ("token", "body", "gone"),
    [
        ("bridge", {"action": "delete", "id": "7", "source": "tiktok"}, {"tiktok"}),
        ("bridge", {"action": "delete", "id": 7}, {"tiktok", "kick", "plain"}),
        ("bridge", {"action": "delete", "id": "8", "user": "kick"}, set()),
        ("bridge", {"action": "ban", "user": "kick"}, {"kick"}),
        ("bridge", {"action": "clear", "source": "kick"}, {"kick"}),
        ("bridge", {"action": "clear", "source": "twitch"}, set()),
        ("bridge", {"action": "clear"}, {"tiktok", "kick", "plain"}),
        ("control", {"action": "clear"}, EVERYONE),
        ("control", {"action": "ban", "user": "kick", "platform": "twitch"}, {"twitch"}),
    ],
)
async def test_just_what_is_named_leaves_the_air(chats, shown_first, token, body, gone):
    if shown_first:
        await chats.clock.advance(9)
        assert await on_air(chats) == EVERYONE
    await post(chats, MODERATION, token, **body)
    await chats.clock.advance(0 if shown_first else 9)
    assert await on_air(chats) == EVERYONE - gone


async def test_chat_goes_on_after_a_clear(chats):
    await post(chats, MODERATION, "bridge", action="clear", source="kick")
    await chats.say("kick", "again", source="kick")
    await chats.clock.advance(9)
    assert await on_air(chats) == EVERYONE - {"kick"} | {"again"}


async def test_a_wallet_is_the_same_whatever_the_source(client):
    await client.say("ann", "hello")
    await client.say("boss", "!admin points ann 70", role="admin")
    for source in ("tiktok", "kick", None):
        assert "70 points" in (await client.say("ann", "!rewards", source=source))[0]["text"]


@pytest.mark.parametrize(
    ("body", "support"),
    [
        ({"kind": "raid", "amount": 25}, Raid(25)),
        ({"kind": "Sub", "user": "ann"}, Sub(ANN)),
        ({"kind": "gift", "user": "ann"}, GiftedSubs(1, ANN)),
        ({"kind": "tip", "user": "ann", "amount": 4.99}, Tip(4, ANN)),
    ],
)
async def test_support_reaches_the_host(client, monkeypatch, body, support):
    told = []
    monkeypatch.setattr(EventRunner, "support", lambda _, each: told.append(each))
    await post(client, SUPPORT, "bridge", **body, name="Ann", source="kick")
    assert told == [support]
    if who := told[0].supporter:
        assert (who.name, who.source) == ("Ann", "kick")


async def test_a_raid_starts_an_event_from_the_size_that_is_set(client):
    await client.say("boss", "!admin set barrage.on_raid 10", role="admin")
    for amount, phase in ((9, "idle"), (10, "countdown")):
        await post(client, SUPPORT, "bridge", kind="raid", amount=amount)
        assert (await client.get("/api/v1/event"))["phase"] == phase


async def test_what_is_refused_and_why(client):
    chat = {"user": "ann", "text": "hello"}
    for path, body, status, reason in (
        (MODERATION, {"action": "kick"}, 400, "must be delete, ban or clear, not 'kick'"),
        (MODERATION, {"action": "delete", "user": "ann"}, 400, "A delete needs 'id'"),
        (MODERATION, {"action": "ban", "id": 7}, 400, "A ban needs 'user'"),
        (MODERATION, {"action": "clear", "user": "ann"}, 400, "A clear is for a whole chat"),
        (MODERATION, {"action": "ban", "user": 7, "platform": "twitch"}, 403, "control token"),
        (SUPPORT, {"kind": "sub", "user": 7, "platform": "twitch"}, 403, "control token"),
        (SUPPORT, {"kind": "raid"}, 400, "A raid needs 'amount'"),
        (SUPPORT, {"kind": "raid", "amount": 2.5}, 400, "must be a whole number"),
        (SUPPORT, {"kind": "tip", "amount": "5"}, 400, "'amount' must be a number, not a string"),
        (SUPPORT, {"kind": "tip", "amount": True}, 400, "'amount' must be a number"),
        (SUPPORT, {"kind": "tip", "amount": 10**400}, 400, "'amount' must be"),
        (SUPPORT, {"kind": "tip", "amount": float("nan")}, 400, "must be from 0 to"),
        (SUPPORT, {"kind": "tip", "amount": -1}, 400, "must be from 0 to"),
        ("/api/v1/chat", chat | {"source": "x" * 25}, 400, "a label such as tiktok"),
        ("/api/v1/chat", chat | {"source": "<b>"}, 400, "a label such as tiktok"),
        ("/api/v1/chat", chat | {"platform": "tiktok"}, 400, "other chat goes in 'source'"),
        ("/api/v1/chat", chat | {"id": ""}, 400, "'id' is empty"),
        ("/api/v1/chat", chat | {"id": "x" * 129}, 400, "the most is 128"),
    ):
        got, error = await client.error("POST", path, client.tokens.bridge, json=body)
        assert (got, reason in error) == (status, True), error

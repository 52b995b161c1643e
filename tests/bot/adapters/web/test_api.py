import asyncio
import re
from urllib.parse import quote

import pytest

from bot.adapters.web import media, replies
from bot.model.community import Connection, PlaceStatus
from bot.model.players import Player
from bot.model.reply import Reply
from bot.store.ledger import Payment, pay
from config.model import CommunityConfig, Config
from render.picture import Picture
from tests.bot.adapters.web.conftest import serving
from tests.clock import VirtualClock

READING = ("/api/v1/status", "/api/v1/messages", "/api/v1/barrage", "/api/v1/points/ann")


async def give(client, player, amount):
    async with client.app.host.db.transaction() as tx:
        await pay(tx, client.community.id, [Payment(player, amount, "test", "gift")], 0)


async def test_a_reply_has_exactly_the_published_keys(client):
    (reply,) = await client.say("ann", "!cota play", name="Ann")
    assert list(reply) == ["text", "image", "sound", "private", "choices"]
    assert (reply["sound"], reply["private"]) == (None, False)
    assert reply["choices"][:2] == [
        {"label": "Black", "command": "!black"},
        {"label": "Red", "command": "!red"},
    ]


async def test_a_bridge_with_only_text_plays_cota_to_its_end(client):
    (reply,) = await client.say("ann", "!cota play", client.tokens.bridge)
    while answers := re.findall(r"!(?:black|over|inside|clubs)", reply["text"]):
        (reply,) = await client.say("ann", answers[0], client.tokens.bridge)
    assert reply["choices"][0] == {"label": "Play Again", "command": "!cota play"}
    tune = await client.ask("GET", reply["sound"], None)
    assert (tune.status, tune.content_type) == (200, "audio/mpeg")


async def test_chat_shots_and_other_bots_commands_get_no_reply(client):
    for text in ("hello", "!fire", "!lurk", "", "x" * 30_000):
        assert await client.say("ann", text) == []


async def test_choices_follow_the_prefix(client):
    await client.say("boss", "!admin set chat.prefix ?", role="admin")
    (reply,) = await client.say("ann", "?cota")
    assert reply["choices"][0]["command"] == "?cota play"


async def test_a_renamed_choice_works_typed_and_clicked(client):
    await client.say("boss", "!admin set chat.commands roll=dice", role="admin")
    (board,) = await client.say("ann", "!yahtzee solo", query="?rich=1")
    assert "!dice" in [choice["command"] for choice in board["choices"]]
    (clicked,) = await client.say("ann", "!dice", table=board["table"])
    assert "1 roll left" in clicked["text"]
    (typed,) = await client.say("ann", "!dice")
    assert "!dice" not in [choice["command"] for choice in typed["choices"]]


async def test_a_boards_buttons_outlast_a_new_prefix_and_their_command_being_turned_off(client):
    (board,) = await client.say("ann", "!yahtzee solo", query="?rich=1")
    for setting in ("commands roll=off", "prefix ?"):
        await client.say("boss", f"!admin set chat.{setting}", role="admin")
    (clicked,) = await client.say("ann", "!roll", table=board["table"])
    assert "1 roll left" in clicked["text"]


async def test_all_users_share_one_channel(client):
    await client.say("ann", "!yahtzee 2")
    (reply,) = await client.say(7, "!yahtzee join", name="Bob", platform="twitch")
    assert "Welcome to the table, Bob" in reply["text"]
    assert "ann's turn" in reply["text"]


async def test_speaking_for_a_twitch_account_keeps_its_login_and_name(client):
    await give(client, Player("twitch", "7", "Bob", "bob"), 5)
    for text, fields, name in (("!cota play", {}, "Bob"), ("!yahtzee solo", {"name": "B"}, "B")):
        await client.say(7, text, platform="twitch", **fields)
        (saved,) = await client.app.host.db.rows("SELECT name, login FROM accounts")
        assert tuple(saved) == (name, "bob")


async def test_a_number_is_the_same_user_as_its_digits(client):
    await client.say(42, "!cota play")
    (reply,) = await client.say("42", "!cota play")
    assert "the game you have going" in reply["text"]


async def test_a_doubled_click_with_its_table_changes_nothing(client):
    (board,) = await client.say("ann", "!yahtzee solo", query="?rich=1")
    assert board["alt"]
    assert board["text"].startswith(board["caption"])
    assert {choice["look"] for choice in board["choices"]} == {"plain", "main"}
    (rolled,) = await client.say("ann", "!roll", query="?rich=1", table=board["table"])
    refusal, again = await client.say("ann", "!roll", query="?rich=1", table=board["table"])
    assert refusal["private"]
    assert again["table"] == rolled["table"] != board["table"]


async def test_points_belong_to_the_api_user(client):
    user = "Zoë/#1 {?}%"
    await give(client, Player("api", user, "Zoë"), 70)
    await give(client, Player("twitch", "ann", "Ann"), 5)
    assert await client.get(f"/api/v1/points/{quote(user, safe='')}") == {"points": 70}
    assert await client.get("/api/v1/points/ann") == {"points": 0}


async def test_a_barrage_from_idle_to_paid(client):
    assert (await client.get("/api/v1/barrage"))["phase"] == "idle"
    for setting in ("countdown 1", "reload 1", "hits 1"):
        await client.say("boss", f"!admin set barrage.{setting}", role="admin")
    await client.say("mod", "!barrage start 8", role="mod")
    assert (await client.get("/api/v1/barrage"))["phase"] == "countdown"
    for _ in range(5):
        await client.say("ann", "!fire")
    await client.clock.advance(15)
    report = await client.get("/api/v1/barrage")
    assert " ".join(report) == "phase ending hp max_hp shooters bullets hits blocked missed paid"
    assert (report["phase"], report["ending"], report["hp"]) == ("ended", "down", 0)
    assert await client.get("/api/v1/points/ann") == {"points": report["paid"]}
    opening, closing = (await client.get("/api/v1/messages"))["replies"]
    assert opening["choices"] == [{"label": "Fire", "command": "!fire"}]
    assert (await client.get(f"/api/v1/messages?after={opening['id']}"))["replies"] == [closing]


async def test_a_time_out_is_a_message(client):
    await client.say("ann", "!yahtzee 2")
    await client.say("bob", "!yahtzee join")
    await client.clock.advance(91)
    (message,) = (await client.get("/api/v1/messages?after=0"))["replies"]
    assert "Time ran out for ann" in message["text"]


async def test_messages_are_bounded_and_their_ids_rise_across_a_restart(tmp_path):
    clock = VirtualClock()
    async with serving(tmp_path, clock=clock) as client:
        for number in range(replies.MAX_MESSAGES + 5):
            client.app.host.connections.announce(client.community, Reply(str(number)))
        kept = (await client.get("/api/v1/messages"))["replies"]
    assert (len(kept), kept[0]["text"]) == (replies.MAX_MESSAGES, "5")
    await clock.advance(1)
    async with serving(tmp_path, clock=clock) as client:
        client.app.host.connections.announce(client.community, Reply("back"))
        (new,) = (await client.get(f"/api/v1/messages?after={kept[-1]['id']}"))["replies"]
    assert new["text"] == "back"


@pytest.mark.parametrize("text", ["plain", "Zoë 🎲", "half \ud83d"])
async def test_an_answer_is_ascii_whatever_it_says(client, text):
    client.app.host.connections.announce(client.community, Reply(text))
    response = await client.ask("GET", "/api/v1/messages")
    assert (await response.text()).isascii()
    assert (await response.json())["replies"][0]["text"] == text


async def test_a_picture_is_drawn_once_and_only_when_fetched(client, monkeypatch):
    monkeypatch.setattr(media, "MAX_PICTURES", 2)
    drawn = []
    picture = Picture("dot", "A dot", lambda: drawn.append(1) or b"png")
    for _ in range(3):
        client.app.host.connections.announce(client.community, Reply("look", picture=picture))
    gone, _, kept = (m["image"] for m in (await client.get("/api/v1/messages"))["replies"])
    assert not drawn
    for response in await asyncio.gather(*(client.ask("GET", kept, None) for _ in range(3))):
        assert (response.status, response.content_type) == (200, "image/png")
    assert drawn == [1]
    assert (await client.error("GET", gone))[0] == 404


async def test_links_are_made_from_the_public_url(tmp_path):
    async with serving(tmp_path, Config(public_url="https://games.example")) as client:
        (reply,) = await client.say("ann", "!cota")
        status = await client.get("/api/v1/status")
    assert re.fullmatch(r"https://games\.example/media/cota-welcome-[\w-]{24}\.png", reply["image"])
    assert status["overlay_url"] == f"https://games.example/overlay#token={client.tokens.overlay}"


async def test_status_keeps_details_for_the_control_token(client):
    client.app.adapter_parts("twitch")[0].report(
        None, PlaceStatus(Connection.FAILED, "Sign in again.")
    )
    control = await client.get("/api/v1/status")
    assert control["platforms"]["twitch"] == {"state": "failed", "detail": "Sign in again."}
    assert list(control) == ["overlay_url", "platforms"]
    with client.app.host.overlays[client.community].connect():
        rich = await client.get("/api/v1/status?rich=1")
    assert rich["overlay"] == {"pages": 1, "showing": True}
    assert await client.get("/api/v1/status?rich=1", client.tokens.bridge) == {
        "overlay_url": f"{client.site.url}/overlay#token={client.tokens.overlay}",
        "platforms": {"twitch": {"state": "failed"}, "discord": {"state": "off"}},
    }


async def test_each_token_opens_what_it_should(client):
    for method, path in (*(("GET", path) for path in READING), ("POST", "/api/v1/chat")):
        for token, status in ((None, 401), ("wröng", 401), (client.tokens.overlay, 403)):
            assert (await client.error(method, path, token))[0] == status
    for path in READING:
        assert await client.get(path, client.tokens.bridge)


@pytest.mark.parametrize(
    ("field", "value"),
    [("role", "mod"), ("role", "admin"), ("platform", "twitch"), ("platform", "discord")],
)
async def test_a_bridge_speaks_only_as_an_api_viewer(client, field, value):
    body = {"user": "ann", "text": "!barrage start", field: value}
    assert await client.error("POST", "/api/v1/chat", client.tokens.bridge, json=body) == (
        403,
        f"Only the control token may claim the {field} '{value}'.",
    )
    assert (await client.get("/api/v1/barrage"))["phase"] == "idle"


async def test_the_token_picks_the_community(tmp_path):
    config = Config((CommunityConfig("main"), CommunityConfig("other", {"twitch": "other"})))
    async with serving(tmp_path, config) as client:
        (other,) = (c.tokens.control for c in client.app.host.communities if c.name == "other")
        await give(client, Player("api", "ann", "Ann"), 70)
        await client.say("mod", "!barrage start", role="mod")
        assert await client.get("/api/v1/points/ann", other) == {"points": 0}
        assert await client.get("/api/v1/messages", other) == {"replies": []}
        assert (await client.get("/api/v1/barrage", other))["phase"] == "idle"


async def test_a_bridge_that_remembers_an_id_from_next_year_still_hears(client):
    next_year = int((client.clock.now() + 365 * 86_400) * 1000)
    assert (await client.get(f"/api/v1/messages?after={next_year}"))["replies"] == []
    await client.say("mod", "!barrage start", role="mod")
    assert len((await client.get(f"/api/v1/messages?after={next_year}"))["replies"]) == 1

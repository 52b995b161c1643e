"""What the overlay is told of purchases."""

import json

import pytest

from bot.features.shop.alerts import MAX_WAITING
from bot.host.events.mode import Phase
from bot.model.moderation import Banned, Cleared, Deleted
from tests.bot.features.table_overlay.feed import watch
from tests.bot.features.test_forget import forget
from tests.chat import TWITCH
from tests.shopping import rich, told


@pytest.fixture
async def ann(chat, boss):
    await chat.set("barrage.comment_delay", 2)
    await boss.say("!admin shop add Song 10 ask: Which? alert: on")
    await boss.say("!admin shop add Hug 10 alert: on")
    return await rich(chat, "Ann", channel=TWITCH)


async def on_screen(chat, after=0.0):
    await chat.clock.advance(after)
    async with watch(chat) as feed:
        return (await feed.next("alert"))["alert"]


async def all_shown(chat, seconds):
    shown = [await on_screen(chat, 1) for _ in range(seconds)]
    return list({alert["id"]: alert for alert in shown if alert}.values())


async def test_each_has_its_turn_and_a_reward_without_an_alert_has_none(chat, boss, ann):
    await boss.say("!admin shop add Quiet 10")
    await boss.say("!admin shop add skin: gold price: 10 alert: on")
    for typed in ("song Hey Jude", "quiet", "gold"):
        await ann.say(f"!buy {typed}")
    assert await on_screen(chat, 1) is None  # Mods may still delete it.
    sales = [alert["sale"] for alert in await all_shown(chat, 16)]
    assert [(s["name"], s["reward"], s["text"], s["skin"]) for s in sales] == [
        ("Ann", "Song", "Hey Jude", None),
        ("Ann", "Golden rocket", "", "gold"),
    ]
    assert await on_screen(chat) is None


async def test_it_gives_way_to_an_event_and_its_results_and_then_comes_back(chat, mod, ann):
    await ann.say("!buy hug")
    first = await on_screen(chat, 0.5)
    await mod.send("!event start barrage")
    assert await on_screen(chat, 0.5) is None
    await mod.send("!event stop")
    while chat.host.events[chat.community].phase is not Phase.IDLE:
        assert await on_screen(chat) is None
        await chat.clock.advance(1)
    assert (await on_screen(chat, 0.5))["id"] == first["id"]


async def test_past_the_limit_they_are_counted_and_the_buyer_is_told(chat, mod, ann):
    await mod.send("!event start barrage")
    said = [await told(ann, "!buy hug") for _ in range(MAX_WAITING + 3)]
    assert ["won't be named" in each for each in said] == [False] * MAX_WAITING + [True] * 3
    await mod.send("!event stop")
    *named, rest = await all_shown(chat, 6 * MAX_WAITING + 20)
    assert (len(named), rest["sale"], rest["more"]) == (MAX_WAITING, None, 3)


@pytest.mark.parametrize("how", ["panic", "ban", "clear", "delete", "bar", "refund", "erase"])
async def test_it_is_taken_off_at_once_and_none_of_theirs_follows(chat, boss, ann, how):
    async with watch(chat) as feed:  # A page that is slow to read.
        await ann.say("!buy song Quetzal", id="m1")
        await ann.say("!buy song Quetzal again", id="m2")
        assert await on_screen(chat, 3)
        acts = {"ban": [Banned("ann")], "clear": [Cleared()], "delete": map(Deleted, ("m1", "m2"))}
        commands = {
            "panic": ["!mod panic", "!mod panic off"],
            "bar": ["!admin bar ann"],
            "refund": ["!mod refund 1", "!mod refund 2"],
        }
        for act in acts.get(how, ()):
            chat.moderate(act, "twitch")
        for command in commands.get(how, ()):
            await boss.say(command)
        if how == "erase":
            await forget(ann)
        assert (await feed.next("alert"))["alert"] is None
        assert "Quetzal" not in json.dumps(feed.frames)
    assert await all_shown(chat, 12) == []


async def test_nothing_that_is_bought_during_a_panic_is_shown(chat, mod, ann):
    await mod.say("!mod panic")
    assert "Quetzal" not in await told(ann, "!buy song Quetzal")
    await mod.say("!mod panic off")
    assert await all_shown(chat, 4) == []


@pytest.mark.parametrize(
    ("key", "value", "text", "shown"),
    [
        ("barrage.blocked_words", "quetzal", "a Quetzal", ("Ann", "")),
        ("barrage.blocked_words", "quetzal", f"{'la ' * 40}quetzal", ("Ann", "")),
        ("barrage.blocked_words", "spoil", f"{'la ' * 25}spoilsport", ("Ann", "")),
        ("barrage.blocked_words", "ann", "la " * 40, ("", f"{'la ' * 26}la…")),
        ("overlay.comments", "shapes", "Hey Jude", ("", "")),
    ],
)
async def test_the_filter_is_asked_even_while_it_is_on_screen(chat, ann, key, value, text, shown):
    await ann.say(f"!buy song {text}")
    assert (await on_screen(chat, 3))["sale"]["text"]
    await chat.set(key, value)
    sale = (await on_screen(chat))["sale"]
    assert (sale["name"], sale["text"]) == shown

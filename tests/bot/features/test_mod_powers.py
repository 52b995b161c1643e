"""Mods bar viewers, block words and pause the schedule, from a stream's chat."""

import asyncio

import pytest

from bot.features.mod.bars import DAY, SAVE_AFTER, STAFF_DAYS
from bot.features.mod.words import MAX_WORDS
from bot.model.message import Role, Via
from bot.store.audit import latest
from tests.bot.features.barrage.studio import Studio, said
from tests.chat import DISCORD, TWITCH
from tests.shopping import rich, told


@pytest.fixture
def mod(chat):
    return chat.viewer("Mo", Role.MOD, TWITCH)


@pytest.fixture
def boss(chat):
    return chat.viewer("Boss", Role.ADMIN, TWITCH)


async def logged(chat):
    entries = reversed(await latest(chat.host.db, chat.community.id, 50))
    return [" ".join(filter(None, (e.actor, e.action, e.subject, e.detail))) for e in entries]


async def test_a_mod_bars_a_viewer_and_lets_them_back(chat, mod):
    troll = chat.viewer("Troll", channel=TWITCH)
    await troll.send("hello")
    assert "!mod bar @name" in await told(mod, "!mod bar troll 10 minutes")
    assert "Troll is barred" in await told(mod, "!mod bar @troll for spam")
    assert await troll.send("!cota play") == []
    assert "can play again" in await told(mod, "!mod unbar troll")
    assert await troll.send("!cota play")
    assert await logged(chat) == ["Mo mod bar Troll", "Mo mod unbar Troll"]


async def test_no_mod_bars_the_streamer_an_admin_or_a_mod(chat, mod, boss):
    await chat.twitch_says()
    # The streamer has points, and has never been heard.
    await rich(chat, "Streamer", channel=TWITCH)
    kim = await rich(chat, "Kim", role=Role.MOD, channel=DISCORD)
    alias = await rich(chat, "Alias", channel=TWITCH)
    await chat.host.players.link(
        chat.community, [alias.player, kim.player], lambda: asyncio.sleep(0)
    )
    for each in (kim, boss):
        await each.send("hello")
    for name in ("streamer", "boss", "kim", "alias", "mo"):
        assert "Only an admin can bar" in await told(mod, f"!mod bar {name}"), name
    assert "Nobody of that name" in await told(mod, "!mod bar <@42>")
    assert not chat.community.people.bars

    assert "Kim is barred" in await told(boss, "!mod bar kim")
    await chat.clock.advance(SAVE_AFTER + 1)
    await chat.restart()
    assert "Only an admin can bar" in await told(mod, "!mod unbar kim")
    await chat.restart(after=STAFF_DAYS * DAY)
    assert "can play again" in await told(mod, "!mod unbar kim")


async def test_a_blocked_word_leaves_the_screen_at_once_and_is_never_said(chat, mod):
    studio = Studio(chat)
    await studio.start(duration=30, comment_delay=0)
    await studio.wait(1.5)
    async with studio.page() as page:
        await chat.viewer("Ann").send("the butler did it")
        await chat.viewer("Butler").send("!fire")
        await studio.wait(1)
        assert ("butler did" in page.text, '"Butler"' in page.text) == (True, True)
        page.frames.clear()
        replies = [await told(mod, "!mod block Butler please")]
        await studio.wait(0)
        assert said(page.event["barriers"]) == [""]  # It still stops bullets.
        assert "butler" not in page.text.lower()
    assert not chat.on_air.is_fit("BUTL3R")
    lines = ("block butler", "unblock butler, cook", "unblock BUTLER", "unblock butler")
    replies += [await told(mod, f"!mod {line}") for line in lines]
    assert [reply.startswith("Done") for reply in replies] == [True, False, False, True, False]
    assert chat.on_air.is_fit("butler")
    assert (await logged(chat))[-2:] == ["Mo mod block", "Mo mod unblock"]
    assert "butler" not in " ".join(replies).lower()


async def test_an_admins_words_are_not_a_mods_to_change(chat, mod, boss):
    await boss.say("!admin add barrage.blocked_words Elm Street")
    await boss.say("!admin add barrage.allowed_words cocoa")
    assert "Only an admin" in await told(mod, "!mod unblock Elm Street")
    assert "an admin has allowed it" in await told(mod, "!mod block cocoa")
    assert "one phrase" in await told(mod, "!mod block elm street")
    assert "(1 not shown)" in await told(boss, "!admin show barrage.mod_words")
    assert "still keeps it off" in await told(mod, "!mod unblock elm street")
    assert chat.community.settings.barrage.blocked_words == ("Elm Street",)


async def test_the_mods_words_are_bounded_and_kept(chat, mod):
    for typed, why in (("", "Give a word"), (",", "Give a word"), ("x" * 61, "up to 60")):
        assert why in await told(mod, f"!mod block {typed}")
    assert "ending, 🍆." in await told(mod, "mod block ending, 🍆", via=Via.BUTTON)
    await chat.restart()
    assert not chat.on_air.is_fit("what an ending")
    await chat.set("barrage.mod_words", [f"word{n}" for n in range(MAX_WORDS)])
    assert f"up to {MAX_WORDS} words" in await told(mod, "!mod block another")


async def test_a_paused_schedule_stays_so_after_a_restart(chat, mod):
    studio = Studio(chat)
    await studio.set(every=1, on_raid=5)
    assert (await mod.say("!mod pause 10 minutes")).refused
    assert "Raids, gifted subs and rewards can still" in await told(mod, "!mod pause")
    assert "paused already" in await told(mod, "!mod pause")
    await chat.restart()
    async with studio.page():
        await studio.wait(200)
        assert chat.unasked == []
        status = await told(mod, "!mod status")
        assert "No event is on. The schedule is paused. The overlay" in status
        await mod.say("!mod resume")
        assert "The next is in about a minute" in await told(mod, "!mod status")
        await studio.wait(67)
        assert studio.runner.active
    assert await logged(chat) == ["Mo mod pause", "Mo mod resume"]


async def test_the_panel_is_pointed_to_from_a_chat_that_has_none(mod):
    assert "type /mod panel there" in await told(mod, "!mod panel")

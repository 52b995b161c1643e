"""`!event`, whatever the mode."""

import sqlite3
from contextlib import closing

import pytest

from bot.model.community import Connection
from bot.model.message import Role
from bot.store.folder import DATABASE
from tests.bot.features.barrage.studio import Studio
from tests.chat import Chat
from tests.declared import MODES


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("form", ["{} 30", "A {}, 30 seconds please!", "{} for 0.5 min"])
async def test_a_mod_names_the_mode_and_its_length(chat, studio, mode, form):
    await studio.mod.send(f"!event start {form.format(mode.upper())}")
    assert studio.runner.report().mode == mode
    await chat.viewer("Ann").send("!play")
    await studio.wait(0.1)
    assert studio.runner.report().players == 1
    async with studio.page() as page:
        assert page.of_type(mode)[-1]["event"]["duration"] == 30


@pytest.mark.parametrize("text", ["start bos", "start 60", "start yahtzee", "barrage", "test x"])
async def test_a_wrong_mode_is_answered_with_the_right_form(studio, text):
    reply = await studio.mod.say(f"!event {text}")
    assert reply.refused
    assert f"one of {', '.join(MODES)}, such as !event start barrage 60" in reply.text
    assert not studio.runner.active


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("!barrage start boss", "!event start boss"),
        ("!barrage start a Tug 30", "!event start tug"),
        ("!event start giveaway a hat", "!giveaway start A signed poster"),
    ],
)
async def test_so_is_an_event_that_another_command_starts(studio, text, right):
    assert right in (await studio.mod.say(text)).text
    assert not studio.runner.active


async def test_the_status_of_a_giveaway_names_its_prize_until_a_panic(studio):
    await studio.mod.send("!giveaway start A hat")
    assert "It is a giveaway. The prize: A hat." in (await studio.mod.say("!event")).text
    await studio.mod.send("!mod panic")
    assert "A hat" not in (await studio.mod.say("!event")).text


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("length", ["0", "601", "soon", "60 hard", "1:30"])
async def test_so_is_a_wrong_length(studio, mode, length):
    reply = await studio.mod.say(f"!event start {mode} {length}")
    assert f"seconds, such as !event start {mode} 60" in reply.text
    assert not studio.runner.active


async def test_a_rename_from_before_keeps_a_word_that_is_now_a_command(chat, studio):
    admin = chat.viewer("Boss", Role.ADMIN)
    assert not (await admin.say("!admin set chat.commands cota=play, rewards=event")).refused
    await chat.restart()
    assert "Ride the Cota" in (await admin.say("!play")).text
    assert "0 points" in (await admin.say("!event")).text
    assert not chat.community.works("play")


async def test_the_overlay_is_told_only_of_commands_that_work(chat, studio):
    await studio.start(countdown=60)
    assert {"fire", "aim", "event me"} <= set((await studio.reload())["works"])
    await chat.twitch_says(state=Connection.READ_ONLY)
    await chat.set("overlay.answers", "off")
    await chat.set("chat.commands", "fire=off, aim=off")
    works = (await studio.reload())["works"]
    assert ({"fire", "aim", "event me"} & set(works), "play" in works) == (set(), True)


async def test_nobody_is_told_that_they_missed_when_nothing_flew(chat, studio):
    ann = chat.viewer("Ann")
    await studio.start(countdown=30)
    await ann.send("!fire")
    await studio.mod.send("!event stop")
    for command in ("!barrage me", "!event me"):
        assert "stopped before you had won any points" in (await ann.say(command)).text


async def test_after_a_crash_chat_hears_of_the_pay_and_no_shooter_is_denied(chat, studio, tmp_path):
    await studio.start(duration=20, hits=10_000)
    await studio.crowd(20)
    for text in ("!move 100", "!aim 60", "!fire"):
        await chat.viewer("Wide").send(text)
    await studio.wait(5)
    (tmp_path / "crashed").mkdir()
    with (
        closing(sqlite3.connect(chat.data_dir / DATABASE)) as disk,
        closing(sqlite3.connect(tmp_path / "crashed" / DATABASE)) as copy,
    ):
        disk.backup(copy)
    async with Chat(tmp_path / "crashed") as revived:
        await revived.clock.advance(30)
        paid = round(await Studio(revived).ledger())
        (notice,) = revived.unasked
        assert f"The {paid} points that chat had earned are paid" in notice.text
        assert "was stopped before" in (await revived.viewer("Wide").say("!barrage me")).text
        await revived.restart()
        await revived.clock.advance(30)
        assert revived.unasked == [notice]

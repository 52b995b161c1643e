"""Mods get through a flood of commands, and it stays in its channel."""

import asyncio
import sqlite3

import pytest

from bot.features import FEATURES
from bot.host import command_queue
from bot.host.feature import Feature
from bot.model.command import Command
from bot.model.message import Role, Via
from bot.model.reply import Reply
from bot.store import bans
from tests.chat import DISCORD, TWITCH, Chat


@pytest.fixture(autouse=True)
def _few_at_once(monkeypatch):
    monkeypatch.setattr(command_queue, "AT_ONCE", 4)
    monkeypatch.setattr(command_queue, "SLOW", 90)


def flood(chat, text, count):
    return [asyncio.create_task(chat.viewer(f"v{n}").say(text)) for n in range(count)]


@pytest.mark.parametrize(
    ("role", "channel", "text", "via"),
    [
        (Role.MOD, None, "!mod panic", Via.TYPED),
        (Role.ADMIN, None, "admin set barrage.reward 7", Via.BUTTON),  # As the control page does.
        (Role.VIEWER, DISCORD, "!cota play", Via.TYPED),
    ],
)
async def test_a_flood_of_writes_is_overtaken(chat, role, channel, text, via):
    sender = chat.viewer("Ann", role, channel) if channel else chat.viewer("Ann", role)
    async with chat.host.db.transaction():
        games = flood(chat, "!cota play", 40)
        await asyncio.sleep(0)
    assert not (await sender.say(text, via=via)).refused
    assert sum(game.done() for game in games) < 20
    assert all(reply.board for reply in await asyncio.gather(*games))


async def test_too_many_waiting_are_refused_but_never_a_mod(chat, monkeypatch):
    monkeypatch.setattr(command_queue, "MAX_WAITING", 2)
    async with chat.host.db.transaction():
        games = flood(chat, "!cota play", 7)
        assert "Too many commands are waiting" in (await games.pop()).text
        assert "Tables open" in (await chat.viewer("Mod", Role.MOD).say("!mod status")).text
    assert all(reply.board for reply in await asyncio.gather(*games))


async def test_slow_commands_make_room_for_others(tmp_path, monkeypatch):
    monkeypatch.setattr(command_queue, "SLOW", 0.01)
    answered = asyncio.Event()

    async def slow(_call):
        await answered.wait()
        return [Reply("At last")]

    features = (*FEATURES, lambda _host: Feature([Command("slow", "Wait", slow)]))
    async with Chat(tmp_path, features=features) as chat, asyncio.timeout(60):
        waiting = flood(chat, "!slow", 10)
        await asyncio.sleep(0)
        assert "0 points" in (await chat.viewer("Ann").say("!rewards")).text
        answered.set()
        await asyncio.gather(*waiting)


async def test_the_limit_a_minute_spares_mods_and_is_told_once_on_stream(chat):
    await chat.set("chat.commands_per_minute", 1)
    ann, mod = chat.viewer("Ann", channel=TWITCH), chat.viewer("Mod", Role.MOD, TWITCH)
    said = [await ann.send(text) for text in ("!rewards", "!games", "!leaders")]
    assert [[reply.refused for reply in replies] for replies in said] == [[False], [True], []]
    assert [(await mod.say("!rewards")).refused for _ in range(3)] == [False] * 3


@pytest.mark.logs_errors
async def test_a_panic_whose_write_fails_once_is_still_saved(chat, monkeypatch):
    async def full_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as broken:
        broken.setattr(bans, "keep_panic", full_disk)
        await chat.viewer("Mod", Role.MOD).say("!mod panic")
        await chat.clock.settle()
    assert not await bans.is_panic(chat.host.db, chat.community.id)
    await chat.clock.advance(2)
    assert await bans.is_panic(chat.host.db, chat.community.id)
    await chat.restart()
    assert chat.on_air.panic

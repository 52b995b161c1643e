from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from bot.app import read_config
from bot.model.message import Role
from config.settings.event import MODES as LISTED
from tests.bot.features.barrage.studio import Studio
from tests.declared import MODES
from tests.released.replay import reopened

OLD = Path(__file__).parents[3] / "released" / "0.1.0"


async def next_modes(studio, count):
    modes = []
    for _ in range(count):
        await studio.mod.send("!event start")
        modes.append(studio.runner.report().mode)
        await studio.mod.send("!event stop")
    return modes


async def test_a_new_community_begins_with_a_barrage_and_then_has_every_mode(chat, studio):
    assert chat.community.settings.event.modes == LISTED == tuple(MODES)
    modes = await next_modes(studio, 12)
    await chat.restart()
    modes += await next_modes(studio, 12)
    assert (modes[0], set(modes)) == ("barrage", set(MODES))
    assert all(one != other for one, other in pairwise(modes))


async def test_the_schedule_keeps_to_the_chosen_modes(chat, studio):
    await chat.set("event.modes", "Tug and race")
    await studio.set(every=1)
    modes = []
    async with studio.page():
        for _ in range(3):
            while not studio.runner.active:
                await studio.wait(10)
            modes.append(studio.runner.report().mode)
            await studio.mod.send("!event stop")
    assert modes == ["tug", "race", "tug"]


@pytest.mark.parametrize("value", ["none", "bos", "barrage, cota"])
async def test_other_modes_are_refused_with_those_that_there_are(chat, value):
    reply = await chat.viewer("Boss", Role.ADMIN).say(f"!admin set event.modes {value}")
    assert "all, or any of barrage, boss, tug and race" in reply.text


async def test_an_upgraded_community_keeps_the_barrage_and_is_told_once(tmp_path):
    async with reopened(OLD, tmp_path / "data") as chat:
        assert await next_modes(Studio(chat), 3) == ["barrage"] * 3
        await chat.restart()
        assert await next_modes(Studio(chat), 1) == ["barrage"]
        await chat.clock.advance(30)
        assert sum("event.modes all" in reply.text for reply in chat.unasked) == 1

        admin = chat.viewer("Boss", Role.ADMIN)
        await admin.say("!admin set event.modes all")
        assert chat.community.settings.event.modes == LISTED
        await admin.say("!admin reset event.modes")
        assert chat.community.settings.event.modes == ("barrage",)

        (chat.data_dir / "config.toml").write_text('[event]\nmodes = "all"', "utf-8")
        settings = read_config(chat.data_dir, {}).settings
        await chat.app.configure(replace(chat.config, settings=settings))
        assert chat.community.settings.event.modes == LISTED

import asyncio

import pytest

from bot.cli import parts
from bot.cli.parts import adapters, running
from bot.host.outlet import Connection
from bot.model.players import Platform
from bot.store.backups import saved_backups
from config.errors import Problem
from config.model import CommunityConfig, Config, DiscordConfig
from tests.chat import Chat
from tests.standins.discord_loopback import TOKEN
from tests.standins.twitch import until


@pytest.mark.logs_errors
async def test_a_part_that_crashes_is_started_again_ever_more_slowly(chat):
    starts = []

    async def crash(_app):
        starts.append(chat.clock.monotonic())
        raise KeyError("unforeseen")

    async def refuse(_app):
        starts.append("refused")
        raise Problem("The token is wrong.")

    async with running(chat.app, {Platform.TWITCH: crash, Platform.DISCORD: refuse}):
        await chat.clock.advance(1200)
        assert starts == [0, "refused", 2, 6, 14, 30, 62, 126, 254, 510, 810, 1110]
        assert chat.host.health[Platform.DISCORD].detail == "The token is wrong."
        assert (await chat.viewer("Ann").say("!yahtzee solo")).board


@pytest.mark.logs_errors
@pytest.mark.parametrize("down", [Platform.TWITCH, Platform.DISCORD])
async def test_either_platform_runs_while_the_other_is_down(tmp_path, twitch, discord, down):
    if down is Platform.TWITCH:
        twitch.go_down()
    else:
        discord.token = "a new one"
    config = Config(
        (CommunityConfig("main", "streamer"),),
        discord=DiscordConfig(TOKEN),
        twitch=twitch.anonymous_config,
    )
    wanted = {
        Platform.TWITCH: Connection.READ_ONLY,
        Platform.DISCORD: Connection.CONNECTED,
        down: Connection.FAILED,
    }
    async with Chat(tmp_path, config) as chat, running(chat.app, adapters(config)):
        await until(lambda: {p: health.state for p, health in chat.host.health.items()} == wanted)
        assert (await chat.viewer("Ann").say("!yahtzee solo")).board


async def test_a_part_that_will_not_stop_is_left_behind(chat, monkeypatch):
    monkeypatch.setattr(parts, "GRACE", 0.01)
    released, ended = asyncio.Event(), asyncio.Event()

    async def stubborn(_app):
        try:
            await asyncio.Event().wait()
        finally:
            await released.wait()
            ended.set()

    async with running(chat.app, {Platform.TWITCH: stubborn}):
        await chat.clock.settle()
    assert not ended.is_set()
    released.set()
    await ended.wait()


@pytest.mark.logs_errors
async def test_a_backup_that_fails_is_tried_again_and_each_day_has_one(chat, caplog):
    async def backups_reach(count):
        async with asyncio.timeout(60):
            while len(saved_backups(chat.data_dir)) < count:
                await chat.clock.advance(parts.BACKUP_LOOK)
                await asyncio.sleep(0.002)

    (in_the_way := chat.data_dir / "backups").touch()
    async with running(chat.app, {}):
        await until(lambda: "No backup was made" in caplog.text)
        in_the_way.unlink()
        await backups_reach(2)
    newer, older = saved_backups(chat.data_dir)[:2]
    assert newer.stamp[:10] > older.stamp[:10]

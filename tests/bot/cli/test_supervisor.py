import asyncio
from dataclasses import replace

import pytest

from bot import supervisor
from bot.adapters.discord.config import DiscordConfig
from bot.model.community import Connection
from bot.store.backups import saved_backups
from config.errors import Problem
from config.model import CommunityConfig, Config
from tests.chat import Chat
from tests.standins.discord_loopback import TOKEN
from tests.standins.twitch import until


def running(chat, **adapters):
    for name, run in adapters.items():
        chat.app.platforms[name] = replace(
            chat.app.platforms[name], run=run, is_set_up=lambda _: True
        )
    return chat.app.live()


@pytest.mark.logs_errors
async def test_a_part_that_crashes_is_started_again_ever_more_slowly(chat):
    starts = []

    async def crash(*_):
        starts.append(chat.clock.monotonic())
        raise KeyError("unforeseen")

    async def refuse(*_):
        starts.append("refused")
        raise Problem("The token is wrong.")

    async with running(chat, twitch=crash, discord=refuse):
        await chat.clock.advance(1200)
        assert starts == [0, "refused", 2, 6, 14, 30, 62, 126, 254, 510, 810, 1110]
        assert chat.status("discord").detail == "The token is wrong."
        assert (await chat.viewer("Ann").say("!yahtzee solo")).board


@pytest.mark.logs_errors
@pytest.mark.parametrize("down", ["twitch", "discord"])
async def test_either_platform_runs_while_the_other_is_down(tmp_path, twitch, discord, down):
    if down == "twitch":
        twitch.go_down()
    else:
        discord.token = "a new one"
    config = Config(
        (CommunityConfig("main", {"twitch": "streamer"}),),
        platforms=(DiscordConfig(TOKEN), twitch.anonymous_config),
    )
    wanted = {
        "twitch": Connection.READ_ONLY,
        "discord": Connection.CONNECTED,
        down: Connection.FAILED,
    }
    async with Chat(tmp_path, config) as chat, chat.app.live():
        await until(
            lambda: (
                {
                    p: health.state
                    for p, health in chat.host.connections.status(chat.community).items()
                }
                == wanted
            )
        )
        assert (await chat.viewer("Ann").say("!yahtzee solo")).board


async def test_a_part_that_will_not_stop_is_left_behind(chat, monkeypatch):
    monkeypatch.setattr(supervisor, "GRACE", 0.01)
    released, ended = asyncio.Event(), asyncio.Event()

    async def stubborn(*_):
        try:
            await asyncio.Event().wait()
        finally:
            await released.wait()
            ended.set()

    async with running(chat, twitch=stubborn):
        await chat.clock.settle()
    assert not ended.is_set()
    released.set()
    await ended.wait()


@pytest.mark.logs_errors
async def test_a_backup_that_fails_is_tried_again_and_each_day_has_one(chat, caplog):
    async def backups_reach(count):
        async with asyncio.timeout(60):
            while len(saved_backups(chat.data_dir)) < count:
                await chat.clock.advance(supervisor.BACKUP_LOOK)
                await asyncio.sleep(0.002)

    (in_the_way := chat.data_dir / "backups").touch()
    async with running(chat):
        await until(lambda: "No backup was made" in caplog.text)
        in_the_way.unlink()
        await backups_reach(2)
    days = [backup.stamp[:10] for backup in saved_backups(chat.data_dir)]
    assert len(set(days)) == len(days) >= 2

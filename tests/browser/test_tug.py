"""What a tug looks like, to each of its endings."""

import numpy as np
import pytest

from bot.model.moderation import Banned
from bot.model.players import Player
from bot.model.support import Raid


async def begin(studio, seconds, countdown=1):
    await studio.open()
    for name, value in {"countdown": countdown, "reload": 1}.items():
        await studio.chat.set(f"barrage.{name}", value)
    await studio.runner.start("tug", seconds)


async def join(studio, team, *names, volleys=1):
    for name in names * volleys:
        await studio.chat.viewer(name).send(f"!fire {team}")


async def finish(studio):
    while studio.runner.active:
        await studio.play(0.5)


def redness(picture, box):
    pixels = np.asarray(picture.crop(box)).astype(int)
    return ((pixels[..., 0] - pixels[..., 2] > 100) & (pixels[..., 3] > 200)).sum()


@pytest.mark.parametrize(("keen", "idle"), [("red", "blue"), ("blue", "red")])
async def test_either_team_wins_with_its_rockets_on_its_own_side(studio, keen, idle):
    await begin(studio, 6)
    await studio.shows("TEAM TUG", "Pick a team: !fire red or !fire blue", "50%")
    await join(studio, keen, "Ann", "Amy", volleys=6)
    await join(studio, idle, "Bob", "Ben", "Bea")
    await studio.play(0.3)
    await studio.shows("2 players", "3 players", "Ann", "Bob")
    picture = await studio.pixels()
    assert redness(picture, (0, 930, 960, 1080)) > 10 * redness(picture, (960, 930, 1920, 1080))
    await finish(studio)
    await studio.shows(f"Team {keen.title()} wins!", "Winning shot: A", "points won")


async def test_a_draw(studio):
    await begin(studio, 2)
    await join(studio, "red", "Ann", "Amy")
    await join(studio, "blue", "Bob", "Ben")
    for name, aim in (("Ann", -60), ("Amy", -60), ("Bob", 60), ("Ben", 60)):
        await studio.chat.viewer(name).send(f"!aim {aim}")
    await finish(studio)
    await studio.shows("It's a draw!", "2 against 2")


async def test_computers_play_when_nobody_does(studio):
    await begin(studio, 2)
    await studio.play(1.5)
    await studio.shows("Computer", "0 players")
    await finish(studio)
    await studio.shows("Nobody played", "Next time, type !fire to shoot")


async def test_a_raiders_name_is_plain_text_until_a_ban_and_a_mod_can_stop_it(studio):
    studio.runner.support(Raid(9, Player("api", "fox", "[Fox]{name}")))
    await begin(studio, 20, countdown=9)
    await studio.shows("RAID TUG", "[Fox]{name}0 players", "Home")
    studio.chat.moderate(Banned("fox"))
    await studio.shows("Raiders0 players")
    await studio.drops("Fox")
    await studio.mod.send("!event stop")
    await studio.shows("Tug stopped")


async def test_a_long_word_for_a_slam_is_whole(studio, monkeypatch):
    monkeypatch.setattr("games.tug.event.SLAM_CHANCE", 100)
    await studio.chat.set("chat.language", "de")
    await begin(studio, 20)
    await join(studio, "red", "Ann", volleys=5)
    await studio.play_until(lambda: studio.has("WUM"), step=0.5)
    assert await studio.has("WUMMS!")

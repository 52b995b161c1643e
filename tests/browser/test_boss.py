"""Each boss on the overlay, and each ending."""

import numpy as np
import pytest

from games.boss import event
from games.boss.bosses import BOSSES


@pytest.fixture
def begin(studio, monkeypatch):
    async def begin(name, seconds, countdown=1):
        boss = next(boss for boss in BOSSES if boss.name == name)
        monkeypatch.setattr(event, "next_boss", lambda *_: boss)
        await studio.open()
        await studio.chat.set("barrage.countdown", countdown)
        await studio.chat.set("barrage.reload", 1)
        await studio.mod.send(f"!event start boss {seconds}")
        await studio.play(0.3)
        return studio.runner.unpaid.simulation

    return begin


async def play_out(studio):
    while studio.runner.active:
        await studio.play(0.5)


async def test_a_viewer_who_types_what_the_screen_says_beats_the_dragon(studio, begin):
    game, ann = await begin("dragon", 22, countdown=3), studio.chat.viewer("Ann")
    await studio.shows("Queen Cinder", "Type !fire to fight the boss!", "You have one shield")
    await studio.play(2)
    await studio.shows("Who ordered toast?")
    assert not await studio.has("×3")
    await studio.play(2)
    side = game.weak_points.side.name.lower()
    await studio.shows(f"!aim {side}×3", "!fire laser pays double", "Heat 0")
    for command in [f"!aim {side}", *["!fire laser"] * 20]:
        await ann.send(command)
    await play_out(studio)
    await studio.shows("Victory!", "Chat beat Queen Cinder", "Heat 0 → 1", "Final blow: Ann")
    await studio.play(11)
    await studio.comes_to_rest()


async def test_the_kraken_misses_a_rocket_that_moved_where_it_was_told_and_gets_away(studio, begin):
    game = await begin("kraken", 22)
    await studio.shows("Ink is coming! Type !shield or !move ")
    (move,) = (mark.text for mark in await studio.marks() if mark.text.startswith("!move"))
    for number in range(30):
        viewer = studio.chat.viewer(f"Viewer{number}")
        await viewer.send("!fire")
        await viewer.send(move)
    await play_out(studio)
    assert game.figures(final=True)["struck"] == 0
    await studio.shows("So long, suckers!")
    await studio.shows("The boss wins", "Captain Inkbeard got away", f"{game.hp:,} HP left")


async def test_the_robot_leaves_most_of_the_stream_uncovered_and_can_be_stopped(studio, begin):
    await begin("robot", 22)
    await studio.play(6)
    await studio.shows("Lightning is coming!", "!fire bomb pays double")
    await studio.drops("Loading your doom")
    assert (np.asarray(await studio.pixels())[..., 3] > 0).mean() < 0.45
    await studio.mod.send("!event stop")
    await studio.shows("Fight stopped", "Lord Lag will be back")


async def test_the_warning_steps_aside_for_a_camera_and_stays_under_the_signs(studio, begin):
    await studio.chat.set("overlay.keep_clear", "0 70 25 30")
    await begin("robot", 22)
    await studio.play(6)
    await studio.shows("Lightning is coming!", "!fire bomb pays double")
    await studio.drops("Loading your doom")
    is_rim = (np.asarray(await studio.pixels()) == (0xFF, 0x2E, 0x3D, 255)).all(axis=2)
    (rows,) = (is_rim.sum(axis=1) > 800).nonzero()
    assert rows.min() > 0.7 * 1080

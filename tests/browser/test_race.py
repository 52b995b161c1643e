"""What a race and a giveaway look and sound like."""

import re

import numpy as np
import pytest

from bot.features.race import presenter
from bot.model.support import Sub

PRIZE = "A [big] <b>mug</b> {name}"


@pytest.fixture(autouse=True)
def _short(monkeypatch):
    monkeypatch.setattr(presenter, "USUAL", 8)


async def begin(studio, command, *names):
    await studio.chat.set("barrage.countdown", "1")
    await studio.mod.send(command)
    for name in names:
        await studio.chat.viewer(name).send("!play")
    await studio.play(0.5)


async def finish(studio):
    while studio.runner.active:
        await studio.play(0.5)


async def covered(studio):
    return np.asarray(await studio.pixels())[..., 3] > 0


async def test_from_the_grid_past_chat_to_the_photo_and_the_podium(studio):
    await studio.open()
    await studio.chat.set("barrage.comment_delay", "0")
    await begin(studio, "!event start race", *(f"Viewer{number}" for number in range(40)))
    await studio.chat.viewer("Ann").send("pineapple")
    await studio.shows("Type !play to race!", "Viewer0", "Viewer14", "40")
    await studio.play_until(lambda: studio.has("pineapple"))
    studio.runner.support(Sub())
    await studio.play_until(lambda: studio.has("The home straight!"), step=0.3)
    assert 0.3 < (await covered(studio)).mean() < 0.5
    await finish(studio)

    winner, *_ = await studio.runner.winners(1)
    await studio.shows("PHOTO FINISH", winner)
    await studio.shows("We have a winner!", f"{winner}1+", "40 racers")
    assert len(set(await studio.sounds())) > 4
    await studio.play(14)
    await studio.comes_to_rest()


async def test_computer_players_race_alone_or_outrun_a_viewer(studio, monkeypatch):
    await studio.open()
    await begin(studio, "!event start race")
    await studio.shows("Computer 1", "Computer 5")
    await finish(studio)
    await studio.shows("Nobody raced")

    monkeypatch.setattr(presenter, "ticket", lambda *_: 2**64 - 1)
    await begin(studio, "!event start race", "Ann")
    await finish(studio)
    await studio.shows("Outrun!", "A computer won.", "Ann1+")
    assert studio.runner.report().ending == "outrun"


async def test_a_giveaway_shows_its_hash_and_then_its_seed_and_has_no_winner_if_stopped(studio):
    await studio.open()
    await begin(studio, f"!giveaway start {PRIZE}", "Ann", "Bob")
    await studio.shows("GIVEAWAY", PRIZE, studio.runner.report().details["hash"], "Ann")
    await studio.mod.send("!mod panic")
    await studio.drops("Ann", "mug")
    await studio.mod.send("!mod panic off")
    await finish(studio)
    await studio.shows("We have a winner!", PRIZE, studio.runner.report().details["seed"])

    await begin(studio, "!giveaway start A hat", "Ann", "Bob")
    await studio.play(6)
    await studio.mod.send("!event stop")
    await studio.shows("Race stopped", "The giveaway has no winner")
    assert not re.search("Ann|Bob", await studio.text())


async def test_on_a_tall_canvas_the_track_moves_out_from_under_a_facecam(studio):
    await studio.page.set_viewport_size({"width": 360, "height": 640})
    await studio.chat.set("overlay.keep_clear", "0 0 100 25")
    await studio.open()
    await begin(studio, "!event start race", "Ann")
    await studio.shows("Type !play to race!", "Ann")
    track = np.flatnonzero((await covered(studio)).mean(axis=1) > 0.99)
    assert track[0] > 3413 / 4
    assert track[-1] - track[0] > 700

"""The overlay on a canvas of any shape, and around the boxes that are kept clear."""

import numpy as np
import pytest

from bot.model.players import Player
from bot.model.support import GiftedSubs
from tests.browser.studio import until
from tests.declared import MODES

WIDE, TALL = {"width": 672, "height": 288}, {"width": 270, "height": 480}
BOXES = {"wide": [(75, 0, 25, 35), (0, 70, 20, 30)], "tall": [(0, 0, 100, 20), (60, 85, 40, 15)]}


async def drawn(studio):
    """Whether each point has anything on it, by percent down and across."""
    alpha = (await studio.pixels()).getchannel("A")
    return np.asarray(alpha.resize((100, 100), 0)) > 0


async def take_shape(studio, size):
    await studio.page.set_viewport_size(size)

    async def resized():
        height = await studio.page.evaluate("document.querySelector('canvas').height")
        return abs(height - size["height"]) <= 1

    await until(resized)


async def is_laid_out_around_the_boxes(studio, *texts):
    for shape, size in (("wide", WIDE), ("tall", TALL)):
        await take_shape(studio, size)
        await studio.shows(*texts)
        points = await drawn(studio)
        assert points.any()
        for left, top, width, height in BOXES[shape]:
            assert not points[top : top + height, left : left + width].any()


async def keep_clear(studio):
    boxes = (f"{shape} {' '.join(map(str, box))}" for shape in BOXES for box in BOXES[shape])
    await studio.chat.set("overlay.keep_clear", ", ".join(boxes))


@pytest.mark.parametrize("mode", MODES)
async def test_an_event_fills_a_wide_or_a_tall_canvas_and_keeps_the_boxes_clear(studio, mode):
    await studio.chat.set("barrage.countdown", 2)
    await studio.open()
    await studio.mod.send(f"!event start {mode} 60")
    for number in range(40):
        await studio.chat.viewer(f"Viewer{number}").send("!fire")
    studio.runner.support(GiftedSubs(100, Player("twitch", "1", "Generous")))
    await studio.play(3)
    for size in (WIDE, TALL):
        await take_shape(studio, size)
        await studio.shows("Thanks for 100 gifted subs, Generous!", "Viewer")
        columns = (await drawn(studio)).any(axis=0)
        assert (columns[:3].any(), columns[-3:].any()) == (True, True)
    await keep_clear(studio)
    await is_laid_out_around_the_boxes(studio, "Generous", "Viewer")
    await studio.mod.send("!event stop")
    await is_laid_out_around_the_boxes(studio, "!event me", "your")


async def test_a_crowd_game_moves_out_of_a_box_whole(studio):
    await studio.open()
    await studio.mod.send("!cota crowd")
    await take_shape(studio, WIDE)
    await studio.shows("Ride the Cota")

    async def settled():
        first = await drawn(studio)
        return first.sum() if first.any() and (first == await drawn(studio)).all() else None

    whole = await until(settled)
    assert (await drawn(studio))[:35, 75:].any()
    await keep_clear(studio)
    await is_laid_out_around_the_boxes(studio, "Ride the Cota")
    await take_shape(studio, WIDE)
    assert await until(settled) == pytest.approx(whole, rel=0.15)


async def test_three_thousand_look_like_far_more_than_thirty(studio):
    await studio.open()
    await studio.begin(countdown=60)
    covered = []
    for crowd in (30, 3000):
        for number in range(crowd):
            await studio.chat.viewer(f"V{number}").send("!fire")
        await studio.play(0.2)
        await studio.shows(f"{crowd:,}")
        for _ in range(3):
            picture = np.asarray((await studio.pixels()).crop((0, 870, 1920, 910)).getchannel("A"))
        covered.append((picture > 240).mean())
    assert covered[1] > 0.25 > 3 * covered[0]


async def test_the_countdown_teaches_what_works_and_last_shots_leave_the_gift_alone(studio):
    await studio.open()
    await studio.chat.set("chat.commands", "fire=off")
    await studio.begin(countdown=5, duration=12)
    await studio.shows("Type !play to join in")
    assert not await studio.has("!fire")
    await studio.play_until(lambda: studio.has("Last shots!"), step=0.5)
    await studio.text()
    pink = np.asarray(await studio.pixels()).astype(int) - (255, 77, 141, 255)
    rows = (np.abs(pink).max(axis=2) < 40).sum(axis=1)
    assert rows[104:240].max() < 260 < rows[416:].max()  # Of the car alone, and of the banner.

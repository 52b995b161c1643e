"""What a barrage looks and sounds like."""

import io
import re

import numpy as np
import pytest
import soundfile
from PIL import Image

from bot.features.barrage.report import barrage_report
from bot.features.shooting.draw_budget import BERTH_TURN
from games.events import TICKS
from tests.browser.studio import until

SHOW_PANEL = (0, 416, 1920, 956)
GIFT_PANEL = (0, 104, 1920, 240)


def count(picture, colour, within=12):
    difference = np.abs(np.asarray(picture).astype(int) - (*colour, 255))
    return int((difference.max(axis=2) <= within).sum())


async def hears_tune(studio, name):
    response = await studio.page.request.get(f"{studio.url}/tunes/{name}")
    length = soundfile.info(io.BytesIO(await response.body())).duration

    async def heard():
        return pytest.approx(length, abs=0.08) in await studio.sounds()

    await until(heard)


async def test_from_nothing_through_countdown_and_fight_to_the_gift_down_and_nothing(studio):
    await studio.open()
    assert await studio.is_blank()
    assert not await studio.is_drawing()

    await studio.begin(countdown=3, hits=8, volleys=50)
    await studio.shows("Type !fire to shoot the gift!", "50 volleys each", "2,000 / 2,000")
    alice = studio.chat.viewer("Alice")
    for _ in range(50):
        await alice.send("!fire")
    await studio.play(0.2)
    await studio.shows("Alice")

    async def rewarded():
        return re.search(r"\+\d+0Alice", await studio.text())

    await studio.play_until(lambda: barrage_report(studio.runner).hits)
    await studio.play_until(rewarded)
    report = await studio.play_to_the_end()

    assert report.ending == "down"
    assert await alice.points() == 130
    await studio.shows("Congratulations!", "Chat wins 130 points", "Alice1+130")

    await studio.play(11)
    await studio.comes_to_rest()


async def test_the_stream_is_covered_by_nothing_but_bullets(studio):
    await studio.open()
    await studio.begin()
    await studio.play(3)
    await studio.shows("58")
    assert (await studio.pixels()).crop(SHOW_PANEL).getbbox() is None

    await studio.chat.viewer("Alice").send("!fire")
    await studio.play(0.3)

    async def tracers():
        return (await studio.pixels()).crop((0, 416, 1920, 880)).getbbox()

    left, top, right, bottom = await until(tracers)
    assert max(right - left, bottom - top) < 300
    assert barrage_report(studio.runner).bullets == 3


async def test_a_gift_that_escapes_pages_through_every_shooter(studio):
    await studio.open()
    await studio.begin(duration=8, hits=1000)
    for number in range(11):
        await studio.chat.viewer(f"Viewer{number}").send("!fire")
    wide = studio.chat.viewer("Wide")
    for command in ("!move 100", "!aim 60", "!fire"):
        await wide.send(command)
    report = await studio.play_to_the_end()

    assert report.ending == "escaped"
    await studio.shows("It got away!", f"Chat still wins {report.paid} points", "12 shooters")
    assert not await studio.has("12Wide")
    await studio.shows("12WideSorry")


@pytest.mark.parametrize(
    ("fires", "title", "tune"), [(0, "Sorry", "sad"), (5, "Congratulations!", "happy")]
)
async def test_an_untouched_gift_and_a_downed_one_have_their_tunes(studio, fires, title, tune):
    await studio.open()
    await studio.begin(duration=20 if fires else 1, hits=1)
    await studio.shows("CHAT BARRAGE")
    for number in range(fires):
        await studio.chat.viewer(f"Viewer{number}").send("!fire")
    await studio.play_until(lambda: barrage_report(studio.runner).ending)

    await studio.shows(title)
    await hears_tune(studio, tune)


async def test_a_stopped_event_says_so_and_volume_0_is_silent(studio):
    await studio.chat.set("overlay.volume", 0)
    await studio.open()
    await studio.begin()
    await studio.chat.viewer("Alice").send("!fire")
    await studio.play_until(lambda: barrage_report(studio.runner).bullets)
    await studio.play(0.1)
    await studio.shows("Alice", "GO!")
    await studio.mod.send("!barrage stop")

    await studio.shows("Barrage stopped", "Alice")
    assert await studio.sounds() == []


async def test_the_theme_and_the_gift_change_in_mid_event(studio):
    lime, pink, blue = (120, 255, 0), (255, 77, 141), (77, 141, 255)
    file = studio.chat.data_dir / "logo@2x 1.02\u202fPM.png"
    Image.new("RGB", (900, 900), lime).save(file)

    async def gift_has(colour):
        return count((await studio.pixels()).crop(GIFT_PANEL), colour) > 300

    await studio.open()
    await studio.begin()
    await until(lambda: gift_has(pink))
    await studio.chat.set("overlay.theme", "frost")
    await until(lambda: gift_has(blue))
    assert not await gift_has(pink)
    await studio.chat.set("overlay.gift", file.name)
    await until(lambda: gift_has(lime))
    Image.new("RGB", (900, 900), pink).save(file)
    await until(lambda: gift_has(pink))

    await studio.chat.set("overlay.gift", "missing.png")
    await until(lambda: gift_has(blue))
    assert not await gift_has(lime)


async def test_the_compact_layout_leaves_more_uncovered_at_any_size(studio):
    await studio.chat.set("overlay.layout", "compact")
    await studio.open()
    await studio.begin()
    await studio.play(9)
    await studio.page.set_viewport_size({"width": 800, "height": 600})

    async def resized():
        return await studio.page.evaluate("document.querySelector('canvas').height") == 600

    await until(resized)
    await studio.shows("52")
    await studio.drops("GO!")
    left, _, right, bottom = (await studio.pixels()).getbbox()
    assert (left, right) == (0, 1920)
    assert 170 < bottom <= 312


@pytest.mark.parametrize("layout", ["full", "compact"])
async def test_in_a_full_row_every_name_has_a_turn_and_a_pilot_goes_first(studio, layout):
    await studio.chat.set("overlay.layout", layout)
    await studio.open()
    await studio.begin(countdown=60)
    names = [f"{letter} has a very long name" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
    for name in names:
        await studio.chat.viewer(name).send("!fire")
    await studio.play(0.2)
    await studio.shows("has a")
    a_turn = [await studio.text() for _ in range(BERTH_TURN * 5 // TICKS)]  # Five looks a second.
    assert [name for name in names if sum(name[:7] in text for text in a_turn) < 5] == []

    await studio.chat.viewer("Pilot").send("!move 48 30")
    await studio.play(0.2)
    await studio.shows("Pilot")
    assert all([await studio.has("Pilot") for _ in range(20)])


async def test_a_thousand_hits_a_second_with_all_else_at_once_do_not_clip(studio):
    await studio.open()
    peak, quiet_peak = await studio.page.evaluate(
        """async () => {
          const { Sound } = await import("/static/overlay/core/sound.js");
          const { EFFECTS } = await import("/static/overlay/core/sound-effects.js");
          async function peak(names, times) {
            const context = new OfflineAudioContext(2, 3 * 48000, 48000);
            const sound = new Sound(context);
            sound.volume = 100;
            for (let frame = 0; frame < times; frame++) {
              context.suspend(frame / 60).then(() => {
                for (let hit = 0; hit < 17; hit++) for (const name of names) sound.play(name, -1);
                context.resume();
              });
            }
            const samples = (await context.startRendering()).getChannelData(0);
            return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
          }
          return [await peak(Object.keys(EFFECTS), 120), await peak(["hit"], 1)];
        }"""
    )
    assert 0.1 < quiet_peak < peak < 0.9

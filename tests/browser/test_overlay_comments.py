"""Viewers' text on the overlay: how it is shown, and how it leaves."""

import io

from PIL import Image

from bot.features.barrage.report import barrage_report
from bot.model.message import Emote
from bot.model.moderation import Deleted
from tests.browser.studio import until
from tests.chat import TWITCH


async def put_on_screen(studio, viewer, text, **extras):
    await viewer.send(text, **extras)
    await studio.play_until(lambda: studio.has(text.split()[0]), step=0.3)


async def test_markup_in_a_name_and_a_comment_is_shown_as_text(studio):
    await studio.open()
    await studio.begin()
    await studio.chat.viewer("<b>[{hp}]").send("!fire")
    comment = "<img src=x onerror=alert(1)> [a]{hp}"
    await put_on_screen(studio, studio.chat.viewer("Bob"), comment)

    await studio.shows("<b>[{hp}]", comment)
    assert await studio.page.evaluate("document.body.querySelectorAll('*').length") == 1


async def test_a_deleted_message_leaves_and_does_not_return_on_reload(studio):
    await studio.open()
    await studio.begin()
    await put_on_screen(studio, studio.chat.viewer("Bob", channel=TWITCH), "regrettable", id="m1")
    await put_on_screen(studio, studio.chat.viewer("Eve", channel=TWITCH), "harmless", id="m2")
    await studio.shows("regrettable")

    studio.chat.moderate(Deleted("m1"), "twitch")
    await studio.drops("regrettable")
    assert await studio.has("harmless")

    await studio.page.reload()
    await studio.shows("harmless")
    assert not await studio.has("regrettable")


async def test_panic_blanks_names_and_comments_in_the_fight_and_in_the_results(studio):
    await studio.open()
    await studio.begin(hits=1000)
    alice = studio.chat.viewer("Alice")
    for _ in range(5):
        await alice.send("!fire")
    await studio.play_until(lambda: barrage_report(studio.runner).hits, step=0.5)
    await put_on_screen(studio, alice, "hello there")
    await studio.shows("Alice", "hello there")

    await studio.mod.send("!mod panic")
    await studio.drops("hello there")
    text = await studio.text()
    assert "Alice" not in text
    assert "points won" in text

    await studio.mod.send("!mod panic off")
    await studio.mod.send("!barrage stop")
    await studio.shows("Barrage stopped", "Alice")
    await studio.mod.send("!mod panic")
    await studio.drops("Alice")
    assert await studio.has("Barrage stopped")


async def test_with_shapes_only_barriers_are_drawn_without_their_text(studio):
    await studio.open()
    await studio.begin()
    await put_on_screen(studio, studio.chat.viewer("Bob"), "hello there")

    await studio.chat.set("overlay.comments", "shapes")
    await studio.drops("hello there")
    assert (await studio.pixels()).crop((0, 250, 1920, 416)).getbbox()


async def test_an_emote_is_a_picture_or_its_text_if_that_does_not_load(studio):
    Image.new("RGB", (56, 56), "lime").save(png := io.BytesIO(), "PNG")
    kappa = "https://static-cdn.jtvnw.net/emoticons/v2/25/static/dark/2.0"
    await studio.page.route(kappa, lambda route: route.fulfill(body=png.getvalue()))
    await studio.open()
    await studio.begin()
    bob = studio.chat.viewer("Bob", channel=TWITCH)
    emotes = (Emote("25", "Kappa"), Emote("404", "Gone"))
    await put_on_screen(studio, bob, "nice Kappa Gone", emotes=emotes)

    async def pictures():
        return [mark.picture for mark in await studio.marks() if mark.picture]

    assert await until(pictures) == [kappa]
    await studio.shows("nice  Gone")


async def test_a_line_that_starts_in_arabic_runs_from_right_to_left(studio):
    await studio.open()
    directions = await studio.page.evaluate(
        """async (lines) => {
          const { drawComment } = await import("/static/overlay/events/comment.js");
          const { THEMES } = await import("/static/overlay/core/theme.js");
          return lines.map((parts) => {
            const pen = new OffscreenCanvas(600, 44).getContext("2d");
            const written = [];
            pen.fillText = (text, x) => written.push([x, `${pen.direction} ${text}`]);
            const sprite = (_, __, paint) => paint(pen) ?? { sheet: pen.canvas };
            const stage = { look: { theme: THEMES.arcade }, sprite, stamp() {} };
            drawComment(stage, { parts: parts.map((text) => ({ text })) }, 0, 0, 600, 44);
            return written.sort((a, b) => a[0] - b[0]).map(([, what]) => what);
          });
        }""",
        [["أنا أحب Minecraft كثيرا"], ["1. שלום ", "Kappa"], ["I love ", "مصر"]],
    )
    assert directions == [
        ["rtl أنا أحب Minecraft كثيرا"],
        ["rtl Kappa", "rtl 1. שלום "],
        ["ltr I love ", "ltr مصر"],
    ]

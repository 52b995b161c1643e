"""A purchase's alert, on the overlay."""

from bot.model.message import Role
from tests.browser.test_overlay_canvas import is_laid_out_around_the_boxes, keep_clear
from tests.shopping import rich

TEXT = "[not gold] {name} <b>x</b>"


async def buy(studio, text=TEXT):
    await studio.chat.set("barrage.comment_delay", 0)
    boss = studio.chat.viewer("Boss", Role.ADMIN)
    await boss.say("!admin shop add Song [live] 300 ask: Which? alert: on")
    await (await rich(studio.chat, "Ann")).say(f"!buy song {text}")
    await studio.play(0.1)


async def test_it_says_who_bought_what_around_the_boxes_until_a_panic(studio):
    await keep_clear(studio)
    await studio.open()
    await buy(studio)
    await is_laid_out_around_the_boxes(studio, "Ann bought", "Song [live]", "300 points", TEXT)
    await studio.mod.say("!mod panic")
    await studio.comes_to_rest()


async def test_it_stands_beside_a_table(studio):
    await studio.chat.set("overlay.keep_clear", "0 0 30 40")
    await studio.open()
    await studio.mod.send("!yahtzee crowd")
    await studio.shows("Round 1")
    for _ in range(5):
        top_of_panel = (await studio.pixels()).crop((1350, 0, 1920, 200))
    await buy(studio, "word " * 16)
    await studio.shows("Ann bought")
    for _ in range(3):
        assert (await studio.pixels()).crop(
            (1350, 0, 1920, 200)
        ).tobytes() == top_of_panel.tobytes()

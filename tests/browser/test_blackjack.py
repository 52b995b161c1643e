import re

from playwright.async_api import expect

from bot.demo.wiring import open_demo
from tests.browser.test_playground import board, button, open_without_overlay, press_and_wait, say
from tests.shoes import NATURAL, WIN, stack


async def test_blackjack_to_its_end_in_the_playground(tmp_path, page):
    async with open_demo(tmp_path, port=0, crowd=0, seed=1) as demo:
        stack(demo.app.host, "8 10 8 9 3 2 K 9 " + NATURAL * 7 + WIN * 2)
        await open_without_overlay(demo, page)
        await say(page, "!blackjack")
        await button(page, "Play").click()
        for label in ("Split", "Double", "Hit", "Stand", "Stand"):
            await press_and_wait(page, button(page, label))
        await expect(board(page)).to_contain_text("Hand 10 of 10, net +13.5")
        async with page.expect_response(re.compile(r"/media/.*\.mp3")) as tune:
            await press_and_wait(page, button(page, "Stand"))
        assert (await tune.value).ok
        picture = board(page).get_by_role("img")
        await expect(picture).to_have_attribute("alt", re.compile("You beat the dealer"))
        await expect(picture).to_have_js_property("naturalWidth", 900)
        await expect(page.locator("#points")).to_have_text("218 points")

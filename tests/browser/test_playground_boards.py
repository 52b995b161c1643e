"""The playground's boards are true now, and keep still."""

import pytest
from playwright.async_api import expect

from bot.demo.wiring import open_demo
from tests.browser.test_control_presses import assert_still, places
from tests.browser.test_playground import board, button, open_without_overlay, press_and_wait, say
from tests.clock import VirtualClock

BUTTONS = "#log .reply:not(.old) .words button"


@pytest.fixture
async def demo(tmp_path, page):
    clock = VirtualClock()
    async with open_demo(tmp_path, port=0, crowd=0, seed=1, clock=clock) as opened:
        clock.db = opened.app.host.db
        await open_without_overlay(opened, page)
        yield opened
    clock.db = None


async def start_yahtzee(page):
    await button(page, "Play Yahtzee").click()
    await expect(board(page).get_by_role("img")).to_have_js_property("complete", True)


async def test_a_reload_keeps_who_you_are_and_shows_the_game_as_it_stands(demo, page):
    await button(page, "Open a table for several players").click()
    await button(page, "Ben").click()
    await button(page, "Join").click()
    await button(page, "Ada").click()
    await button(page, "Start").click()
    await button(page, "Ben").click()
    await expect(board(page)).to_contain_text("Ada's turn")
    await demo.app.host.clock.advance(
        demo.app.host.communities.main.settings.yahtzee.turn_seconds + 1
    )
    await expect(board(page)).to_contain_text("Ben's turn")
    await press_and_wait(page, button(page, "Roll (2 left)"))

    await page.reload()
    await expect(button(page, "Ben")).to_have_attribute("aria-pressed", "true")
    await expect(button(page, "Roll (1 left)")).to_be_visible()
    await expect(page.locator("#log .reply")).to_have_count(1)

    await press_and_wait(page, board(page).locator(".menu button:enabled").first)
    await page.reload()
    await expect(board(page)).to_contain_text("Round 2 of 13: Ada's turn")


async def test_a_move_whose_answer_is_lost_is_not_called_unsent(demo, page):
    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await start_yahtzee(page)
    await page.route("**/playground/tables/*", lambda route: route.abort())
    await page.route("**/api/v1/chat*", lose_the_answer)
    await button(page, "Roll (2 left)").click()
    await expect(page.locator("#note")).to_contain_text('No answer came to "!roll"')
    await page.unroute("**/playground/tables/*")
    await expect(button(page, "Roll (1 left)")).to_be_visible()


async def test_the_viewer_switch_and_the_board_outlast_a_long_chat(demo, page):
    await start_yahtzee(page)
    await page.evaluate(
        """async () => {
          for (let line = 0; line < 90; line++) {
            text.value = `line ${line}`;
            say.requestSubmit();
            await fetch("healthz");
          }
        }"""
    )
    await expect(page.locator(".welcome")).to_have_count(0)
    await button(page, "Ben").click()
    await expect(page.get_by_placeholder("Chat as Ben")).to_be_visible()
    await expect(button(page, "Roll (2 left)")).to_be_in_viewport()


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (390, 844)])
async def test_no_hint_refusal_or_move_shifts_a_button(demo, page, width, height):
    async def pressed(choice, then):
        await choice.click()
        await expect(page.locator(".chat")).to_contain_text(then)
        await assert_still(page, BUTTONS, before)

    await page.set_viewport_size({"width": width, "height": height})
    await start_yahtzee(page)
    await expect(board(page).locator(".typing")).to_contain_text("!keep")
    await page.get_by_label("Message").scroll_into_view_if_needed()
    before = await places(page, BUTTONS)
    await pressed(button(page, "Hint"), "marked as helped")
    await expect(button(page, "Hint")).to_be_focused()
    await button(page, "Ben").click()
    await pressed(button(page, "Roll (2 left)"), "only Ben sees this")
    await button(page, "Ada").click()
    for _ in range(2):
        await say(page, "!hint")
        await expect(page.locator("#note")).to_contain_text("Best move")
    await expect(page.locator(".reply.private")).to_have_count(1)
    await pressed(button(page, "Roll (2 left)"), "1 left")
    await pressed(button(page, "Roll (1 left)"), "0 left")
    await expect(page.locator("[data-command='!roll']:focus")).to_be_disabled()
    await pressed(page.locator("[data-command='!score twos']"), "Round 2")
    await expect(page.locator("[data-command='!score twos']:focus")).to_be_disabled()


async def test_quit_asks_first_away_from_the_pointer(demo, page):
    await start_yahtzee(page)
    before = await places(page, BUTTONS)
    await button(page, "Quit").dblclick()
    await expect(button(page, "No, keep playing")).to_be_focused()
    await assert_still(page, BUTTONS, before)
    await page.keyboard.press("Enter")
    await expect(page.locator("#note")).to_contain_text("Your game goes on")

    await button(page, "Quit").click()
    await button(page, "Yes, quit").click()
    await expect(board(page)).to_contain_text("Game over")
    await expect(page.locator("#note")).to_be_hidden()


async def test_the_review_is_in_view_after_a_game_with_hints(demo, page):
    await start_yahtzee(page)
    for turn in range(13):
        if turn in (0, 12):
            await button(page, "Hint").click()
            await expect(page.locator("#note")).to_contain_text("Best move")
        await press_and_wait(page, board(page).locator(".menu [aria-disabled=false]").first)
        await demo.app.host.clock.advance(2)
    await expect(page.locator("#log img[src*=review]")).to_be_in_viewport(ratio=0.9)
    await expect(page.locator("#note")).to_be_hidden()


async def test_nothing_is_cut_off_on_a_laptop(demo, page):
    for at_table in (False, True):
        if at_table:
            await start_yahtzee(page)
        for width, height in ((1280, 800), (1280, 640), (1366, 768), (1440, 900), (1024, 768)):
            await page.set_viewport_size({"width": width, "height": height})
            spare = await page.locator(".stream-side").evaluate(
                "e => e.clientHeight - e.scrollHeight"
            )
            assert spare == 0, (width, height, at_table)

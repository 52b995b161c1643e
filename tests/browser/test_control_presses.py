"""On the control page, a press does what was under the pointer when it was aimed."""

import pytest
from playwright.async_api import expect

from bot.demo.wiring import open_demo
from bot.model.community import Connection, PlaceStatus
from bot.model.message import Role
from tests.browser.studio import until
from tests.browser.test_control import DOCK, PHONE, button, field, logged, open_control
from tests.shopping import rich


async def places(page, selector):
    """Where each element is in the window."""
    script = """async (selector) => {
      await document.fonts.ready;
      return [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect())
        .filter((box) => box.width).flatMap(({ x, y, width, height }) => [x, y, width, height]);
    }"""
    found = await page.evaluate(script, selector)
    assert found
    return found


async def assert_still(page, selector, before):
    assert await places(page, selector) == pytest.approx(before, abs=1)  # Scrolling is rounded.


@pytest.fixture
async def boss(chat):
    """Has a shop in which five purchases wait."""
    boss = chat.viewer("Boss", Role.ADMIN)
    await boss.say("!admin shop add Poster price: 100")
    for name in ("Ann", "Bob", "Cy", "Di", "Ed"):
        await (await rich(chat, name)).say("!buy poster")
    return boss


async def open_tab(studio, name, size):
    page = await open_control(studio, size)
    await page.get_by_role("tab", name=name).click()
    return page


async def test_rows_keep_still_when_others_act_and_a_press_can_be_undone(studio, chat, boss):
    page = await open_tab(studio, "Queue", DOCK)
    rows, controls = page.locator("#purchases li"), "#purchases li, #tabs button, #clear"
    await expect(rows.nth(1)).to_contain_text("#2 Poster")
    before = await places(page, controls)
    await button(page, "Refund Poster for Bob").hover()

    await boss.say("!mod fulfil 1")
    await boss.say("!mod fulfil 2")
    await boss.say("!mod panic")
    await chat.host.players.erase(chat.community, chat.viewer("Di").player)
    await expect(rows.nth(3)).to_have_text("This purchase has been erased.")
    await expect(page.locator("#panicking")).to_be_visible()
    await assert_still(page, controls, before)
    await page.mouse.down()
    await page.mouse.up()

    await button(page, "Refund Poster for Cy").click()
    await expect(button(page, "Refunded Poster for Cy")).to_be_focused()
    assert await chat.viewer("Cy").points() == 1000
    await button(page, "Undo Poster for Cy").click()
    await expect(button(page, "Refund Poster for Cy")).to_be_enabled()
    assert await chat.viewer("Cy").points() == 900
    assert await logged(chat) == ["mod refund #3 Poster", "mod reopen #3 Poster"]

    await button(page, "Clear finished").click()
    await boss.say("!mod reopen 1")
    await expect(rows.locator("b")).to_have_text(["#3 Poster", "#5 Poster", "#1 Poster"])


async def test_a_click_on_the_toast_presses_nothing_beneath_it(studio, chat, boss):
    page = await open_control(studio, DOCK)
    await button(page, "Reload the config").click()
    await page.get_by_role("tab", name="Queue").click()
    toast, refund = page.locator("#toast"), button(page, "Refund Poster for Ed")
    await toast.evaluate("(toast) => { toast.textContent = 'Said just now.'; }")
    over, under = await toast.bounding_box(), await refund.bounding_box()
    await page.evaluate("(by) => scrollBy(0, by)", under["y"] - over["y"])
    under = await refund.bounding_box()
    assert abs(under["y"] - over["y"]) < 5

    await page.mouse.dblclick(under["x"] + 20, under["y"] + 15)
    await expect(toast).to_be_empty()
    await button(page, "Fulfil Poster for Ann").click()
    await expect(button(page, "Fulfilled Poster for Ann")).to_be_visible()
    assert await logged(chat) == ["mod fulfil #1 Poster"]


async def test_the_live_tab_keeps_still_and_asks_before_it_stops_a_game(studio, chat, boss):
    page = await open_control(studio, DOCK)
    before = await places(page, "button, select")
    chat.inbox("twitch").report(None, PlaceStatus(Connection.FAILED, "Sign in again. " * 9))
    await boss.say("!yahtzee crowd")
    await boss.say("!barrage start")
    await boss.say("!brb")
    await expect(page.locator("#event-on")).to_be_visible()
    await expect(page.locator("#break-on")).to_be_visible()
    await assert_still(page, "button, select", before)

    for stop in ("Stop the event", "Stop Yahtzee"):
        await button(page, stop).press("Enter")
        await expect(button(page, "Cancel")).to_be_focused()
        await page.keyboard.press("Enter")

    # Pressed in the moment in which another mod's panic shows.
    await page.evaluate(
        """() => new MutationObserver((_, watch) => { watch.disconnect(); panic.click(); })
          .observe(panic, { childList: true })"""
    )
    await boss.say("!mod panic")
    await expect(button(page, "End panic")).to_be_enabled()
    assert await logged(chat) == []


async def test_a_scroll_that_starts_on_a_slider_changes_nothing_and_a_drag_does(studio, chat):
    page = await open_tab(studio, "Settings", PHONE)
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    await page.locator("summary", has_text="Barrage").click()
    await page.locator("summary", has_text="Overlay").click()
    slider = page.get_by_label("overlay.volume slider")

    async def swipe(across, down):
        await slider.evaluate("(slider) => slider.scrollIntoView({ block: 'center' })")
        box = await slider.bounding_box()
        for step in range(10):
            point = {"x": box["x"] + 30 + across * step, "y": box["y"] + 12 + down * step}
            kind = "touchMove" if step else "touchStart"
            await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    await swipe(0, 15)
    await page.wait_for_timeout(1000)  # Longer than a slider waits to save.
    await expect(field(page, "overlay.volume")).to_have_value("60")
    assert await logged(chat) == []
    await swipe(30, 0)
    await until(lambda: chat.community.settings.overlay.volume > 80)


async def test_an_empty_list_is_empty_and_no_field_moves_for_an_error(studio, chat):
    page = await open_tab(studio, "Settings", PHONE)
    await page.locator("summary", has_text="Barrage").click()
    words = field(page, "barrage.blocked_words")
    await expect(words).to_have_value("")
    await expect(field(page, "barrage.on_reward")).to_have_value("")
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await page.evaluate("(text) => navigator.clipboard.writeText(text)", "spoiler\r\nthe end\n")
    await words.press("ControlOrMeta+V")
    await page.evaluate("scrollTo(0, 0)")
    before = await places(page, "input")
    await words.press("Enter")
    await button(page, "Reset barrage.blocked_words").wait_for()
    assert chat.community.settings.barrage.blocked_words == ("spoiler", "the end")
    await field(page, "barrage.reward").fill("lots")
    await page.keyboard.press("Enter")
    await expect(field(page, "barrage.reward-error")).to_contain_text("lots")
    await page.evaluate("scrollTo(0, 0)")
    await assert_still(page, "input", before)

    await button(page, "Reset barrage.blocked_words").click()
    await button(page, "Reset it").click()
    await expect(words).to_have_value("")


async def test_a_forgotten_token_is_gone_from_every_tab(studio, context):
    first = await open_tab(studio, "Settings", PHONE)
    second = await context.new_page()
    await second.goto(first.url)
    await expect(button(second, "Panic")).to_be_visible()
    await button(first, "Forget the token on this device").click()
    await button(first, "Forget it").click()
    await expect(second.locator("#why")).to_have_text("This page has no token yet.")
    for page in (second, first):
        await page.reload()
        await expect(page.locator("#why")).to_have_text("This page has no token yet.")


async def test_the_demos_page_outlasts_a_restart_and_leaves_the_real_token(studio, chat, context):
    real = await open_control(studio, DOCK)
    await studio.stop_server()
    page = await context.new_page()
    async with open_demo(chat.data_dir, port=studio.port, crowd=0, seed=1) as demo:
        await expect(real.locator("#why")).to_contain_text("The demo is running")
        await page.goto(demo.url.replace("/#", "/control#"))
        await expect(page.locator("#community")).to_have_text("The demo")
    await expect(page.locator("#offline")).to_be_visible()
    async with open_demo(chat.data_dir, port=studio.port, crowd=0, seed=1):
        await expect(page.locator("#offline")).to_be_hidden()
        await expect(button(page, "Panic")).to_be_visible()

    await studio.start_server()
    bookmark = await context.new_page()
    await bookmark.goto(real.url)
    for each in (real, bookmark):
        await expect(button(each, "Panic")).to_be_visible()

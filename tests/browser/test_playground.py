"""The games, played to their ends as a streamer would in the playground."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from bot.demo.wiring import open_demo
from bot.model.players import Player
from bot.store.wallets import balance

ADA = Player("api", "ada", "Ada")
# Keeps each frame that the overlay is sent.
LISTEN = """
window.frames_seen = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => frames_seen.push(JSON.parse(data)));
  }
};
"""


@pytest.fixture
async def demo(tmp_path):
    async with open_demo(tmp_path, port=0, crowd=8, seed=1) as opened:
        yield opened


async def open_without_overlay(demo, page):
    """Then no barrage starts, which leaves the processor to the table."""
    await page.route("**/overlay", lambda route: route.fulfill(body="", content_type="text/html"))
    await page.goto(demo.url)
    await expect(page.locator("#phase")).to_contain_text("No event is on")


async def points(demo):
    return await balance(demo.app.host.db, demo.app.host.communities.main.id, ADA)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True, disabled=False)


def board(page):
    return page.locator(".reply:not(.old):has(.picture):has(.row)").last


async def say(page, text):
    await page.get_by_label("Message").fill(text)
    await page.keyboard.press("Enter")


async def press_and_wait(page, choice):
    """Press a board's button by keyboard, and wait for the board that replaces it."""
    pressed = await choice.element_handle()
    await pressed.press("Enter")
    await page.wait_for_function("button => !button.isConnected", arg=pressed, polling=20)


async def test_cota_to_its_end(demo, page):
    await open_without_overlay(demo, page)
    await button(page, "Play Cota").click()
    async with page.expect_response(re.compile(r"/media/.*\.mp3")) as tune:
        while await (answer := board(page).locator(".main").first).inner_text() != "Play Again":
            await press_and_wait(page, answer)
    assert (await tune.value).ok
    picture = board(page).get_by_role("img")
    await expect(picture).to_have_attribute("src", re.compile("cota-(win|lose)"))
    await expect(picture).to_have_attribute("alt", re.compile(r"\w+"))
    await expect(picture).to_have_js_property("naturalWidth", 900)
    await expect(page.locator("#points")).to_have_text(f"{await points(demo)} points")

    await button(page, "Play Again").click()
    await say(page, "!red")
    await expect(page.locator(".reply.old:has(.picture)")).to_have_count(1)
    await expect(page.locator(".reply.old .row button:enabled")).to_have_count(0)
    await expect(board(page)).to_contain_text("51 cards left")

    markup = '<img src=x onerror="alert(1)"><b>z</b>'
    await say(page, markup)
    await expect(page.locator("#log .said").last).to_have_text(f"Ada {markup}")
    await button(page, "Streamer").click()
    await say(page, f"!admin set {markup} 1")
    await expect(page.locator(".reply.private").last).to_contain_text("<img")
    await expect(page.locator(".chat b, .chat img[src=x]")).to_have_count(0)


async def test_yahtzee_for_two_to_its_end(demo, page):
    await open_without_overlay(demo, page)
    await button(page, "Open a table for several players").click()
    await button(page, "Ben").click()
    await button(page, "Join").click()
    await expect(board(page)).to_contain_text("Welcome to the table, Ben")
    await button(page, "Ada").click()
    await button(page, "Start").click()
    await press_and_wait(page, page.locator("[data-command='!hold 1']"))
    await expect(page.locator("[data-command='!release 1']")).to_be_focused()
    await button(page, "Roll (2 left)").dblclick()
    await expect(button(page, "Roll (1 left)")).to_be_in_viewport()
    for _ in range(13):
        for name in ("Ada", "Ben"):
            await page.locator("#who button", has_text=name).press("Enter")
            await press_and_wait(page, board(page).locator(".menu [aria-disabled=false]").first)
    await expect(board(page)).to_contain_text("Play Again")
    await button(page, "Ada").click()
    assert await points(demo) > 0
    await expect(page.locator("#points")).to_contain_text(f"{await points(demo)} point")


async def test_the_first_barrage_starts_by_itself_and_is_played_by_keys(demo, page):
    host = demo.app.host
    main = host.communities.main
    rules = {"countdown": 1, "duration": 120, "reload": 1, "volleys": 100, "hits": 100_000}
    changes = {f"barrage.{key}": value for key, value in rules.items()}
    await host.communities.change(main, changes | {"barrage.comment_delay": 0})
    await page.add_init_script(LISTEN)
    await page.set_viewport_size({"width": 480, "height": 800})  # A small overlay draws faster.
    await page.goto(demo.site.url)  # With no token, as typed by hand.
    await expect(page.locator("#phase")).to_contain_text("Barrage is on")
    await expect(page.locator(".crowd")).to_contain_text("Simulated 8 viewers")
    overlay = page.frames[1]

    await page.get_by_label("Message").press_sequentially("zz")
    await page.keyboard.press("Enter")
    await overlay.wait_for_function(
        "() => frames_seen.some((f) => f.barriers?.some((b) => b.parts[0]?.text === 'zz'))"
    )
    assert await host.events[main].score(ADA, "barrage") is None  # Typing a Z is no shot.

    await page.keyboard.press("Escape")
    await page.keyboard.press("z")
    places = "frames_seen.flatMap((f) => f.rockets ?? []).filter((r) => r.name === 'Ada')"
    await overlay.wait_for_function(f"() => {places}.length")
    start = await overlay.evaluate(f"{places}[0].x")
    await page.keyboard.press("ArrowRight" if start < 960 else "ArrowLeft")
    await overlay.wait_for_function(f"() => ({places}.at(-1).x - {start}) * (960 - {start}) > 0")
    async with asyncio.timeout(60):
        while not (await host.events[main].score(ADA, "barrage")).score:
            await page.keyboard.press("z", delay=100)
    await button(page, "Stop").click()
    await expect(page.locator("#points")).to_have_text(re.compile(r"[1-9]\d* points"))

    await host.communities.change(main, {"barrage.hits": 1, "stream.delay": 0})
    await button(page, "Barrage").click()
    await expect(page.locator("#log")).to_contain_text("Congratulations!")
    await expect(page.locator("#log [data-command='!fire']:enabled")).to_have_count(0)
    await expect(page.locator("#points")).to_have_text(f"{await points(demo)} points")


async def test_it_follows_a_vote_a_test_and_a_new_overlay_token_on_a_laptop(demo, page):
    await open_without_overlay(demo, page)
    await button(page, "Chat plays Cota").click()
    await expect(page.locator("#phase")).to_contain_text("Chat is playing")
    assert await page.locator(".stream-side").evaluate("e => e.scrollHeight <= e.clientHeight")

    await button(page, "Streamer").click()
    await say(page, "!admin token overlay")
    await say(page, "!barrage test")
    await expect(page.locator("#phase")).to_contain_text("This is a test")
    await expect(button(page, "Stop")).to_be_visible()
    token = demo.app.host.communities.main.tokens.overlay
    await expect(page.locator("#overlay")).to_have_attribute("src", f"/overlay#token={token}")


async def test_on_a_phone_it_fits_and_outlasts_a_restart(tmp_path, page):
    await page.set_viewport_size({"width": 360, "height": 740})
    async with open_demo(tmp_path, port=0, crowd=0, seed=1) as demo:
        await open_without_overlay(demo, page)
        await button(page, "Play Yahtzee").click()
        await expect(button(page, "Roll (2 left)")).to_be_in_viewport()
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
    await expect(page.get_by_role("alert")).to_contain_text("isn't answering")
    async with open_demo(tmp_path, port=demo.site.port, crowd=0, seed=1):
        await expect(page.get_by_role("alert")).to_be_hidden()
        await button(page, "Roll (2 left)").click()
        await expect(button(page, "Roll (1 left)")).to_be_visible()

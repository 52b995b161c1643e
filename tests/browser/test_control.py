"""The control page, as an OBS dock and on a phone."""

import re
from dataclasses import astuple

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from bot.demo.wiring import open_demo
from bot.model.community import Connection, PlaceStatus
from bot.model.message import Role
from bot.store.audit import latest
from config.settings.tree import SETTINGS
from tests.browser.studio import until
from tests.shopping import rich

DOCK, PHONE = {"width": 300, "height": 640}, {"width": 390, "height": 844}
MARKUP = "<img src=x onerror=alert(1)>"
SPILLS = """() => [...document.querySelectorAll("body *")]
  .filter((element) => element.getBoundingClientRect().right > innerWidth + 0.5)
  .map((element) => element.outerHTML.slice(0, 80))"""


@pytest.fixture
async def boss(chat):
    """Has a shop in which two purchases wait."""
    boss = chat.viewer("Boss", Role.ADMIN)
    await boss.say("!admin shop add Poster 100")
    for name, user_id in (("W" * 32, "wide"), (MARKUP, "markup")):
        await (await rich(chat, name, user_id=user_id)).say("!buy poster")
    return boss


async def open_control(studio, size):
    await studio.page.set_viewport_size(size)
    await studio.page.goto(studio.chat.host.addresses.control(studio.chat.community))
    await expect(studio.page.locator("#event-status")).to_contain_text("No event is on")
    return studio.page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, key):
    return page.locator(f"[id='{key}']")


async def logged(chat):
    """What the page has done, oldest first."""
    entries = reversed(await latest(chat.host.db, chat.community.id, 50))
    return [f"{e.action} {e.detail}".strip() for e in entries if e.actor == "Control page"]


async def test_the_config_is_reloaded_and_a_mistake_in_it_is_named(studio, chat):
    page = await open_control(studio, PHONE)
    (chat.data_dir / "config.toml").write_text("[cota]\nrewrad = 7", "utf-8")
    await button(page, "Reload the config").click()
    await expect(page.locator("#toast")).to_contain_text("Did you mean cota.reward?")
    (chat.data_dir / "config.toml").write_text("[cota]\nreward = 7", "utf-8")
    await button(page, "Reload the config").click()
    await expect(page.locator("#toast")).to_contain_text("now follows the config")
    assert chat.community.settings.cota.reward == 7


async def test_a_stream_is_run_from_a_phone(studio, chat, boss):
    page = await open_control(studio, PHONE)
    chat.inbox("twitch").report(None, PlaceStatus(Connection.FAILED, "Sign in again."))
    await expect(page.locator("#connections li").first).to_have_text("TwitchDownSign in again.")
    await expect(page.locator("#connections li").last).to_contain_text("Not connected")

    await button(page, "Panic").dblclick()
    await expect(page.locator("#panicking")).to_be_visible()
    await button(page, "Start the event").click()
    await button(page, "Stop the event").click()
    await button(page, "Stop it").click()
    await page.get_by_label("Opponent in Yahtzee").select_option("streamer")
    await button(page, "Start Yahtzee").click()
    await expect(button(page, "Start Ride the Cota")).to_be_disabled()
    assert chat.host.crowds.table(chat.community).seats[1].player.id == "streamer"
    await button(page, "Stop Yahtzee").click()
    await button(page, "Stop it").click()

    await page.get_by_role("tab", name="Queue 2").click()
    await button(page, f"Refund Poster for {MARKUP}").click()
    await page.get_by_role("tab", name="Queue 1").click()
    assert await chat.viewer("", user_id="markup").points() == 1000

    await page.get_by_role("tab", name="History").click()
    await expect(page.locator("#results")).to_contain_text("Stopped · 0 players")
    await expect(page.locator("#log li").first).to_contain_text(f"mod refund {MARKUP} #2 Poster")
    assert await page.evaluate(SPILLS) == []
    assert await logged(chat) == [
        *("mod panic on", "event start barrage", "event stop"),
        *("yahtzee crowd start", "yahtzee crowd stop", "mod refund #2 Poster"),
    ]


async def test_a_dock_is_worked_by_keyboard_alone(studio, chat, boss):
    page = await open_control(studio, DOCK)

    async def reach(target, key="Tab"):
        for _ in range(40):
            await page.keyboard.press(key)
            if await target.evaluate("(element) => element === document.activeElement"):
                return
        raise AssertionError(f"{key} never reaches {target}")

    async def next_tab(showing):
        assert await page.evaluate(SPILLS) == []
        await reach(page.get_by_role("tab", selected=True), "Shift+Tab")
        while not await page.locator(showing.split()[0]).is_visible():
            await page.keyboard.press("ArrowRight")
        await expect(page.locator(showing).first).to_be_visible()

    await reach(button(page, "Start the event"))
    await page.keyboard.press("Enter")
    await expect(button(page, "Start the event")).to_be_disabled()
    await page.keyboard.press("Tab")
    await page.keyboard.press("Space")
    await expect(button(page, "Stop it")).to_be_enabled()
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.locator("#toast")).to_have_text("Stopping the event.")

    await next_tab("#purchases li")
    await reach(page.locator("#purchases button").first)
    await page.keyboard.press("Enter")
    await expect(page.locator("#purchases :focus")).to_have_text("Fulfilled")
    await next_tab("#log li")
    await page.keyboard.press("Tab")
    await next_tab("#sections summary")

    await reach(page.locator("summary", has_text="Twitch"))
    await page.keyboard.press("Enter")
    await page.keyboard.press("Tab")
    await page.keyboard.type("999\n")
    tables = field(page, "twitch.tables")
    await expect(tables).to_have_accessible_description(re.compile('from 0 to 50, not "999"'))
    await page.keyboard.press("Escape")
    await expect(tables).to_have_value("2")
    await page.keyboard.press("ControlOrMeta+A")
    await page.keyboard.type("7\n")
    await expect(button(page, "Reset twitch.tables")).to_be_visible()
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(tables).to_be_focused()
    await expect(tables).to_have_value("2")
    await reach(field(page, "twitch.shared_chat"))
    await page.keyboard.press("Space")
    await until(lambda: chat.community.settings.twitch.shared_chat)
    assert await logged(chat) == [
        *("event start barrage", "event stop", "mod fulfil #1 Poster"),
        *("admin set twitch.tables = 7", "admin reset twitch.tables"),
        "admin set twitch.shared_chat = on",
    ]

    await page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
    await expect(page.locator(".field")).to_have_count(len(SETTINGS))
    assert await page.evaluate(SPILLS) == []
    await field(page, "overlay.theme").select_option("frost")
    await page.get_by_label("overlay.volume slider").fill("25")
    await until(lambda: chat.community.settings.overlay.volume == 25)
    assert chat.community.settings.overlay.theme == "frost"

    await field(page, "chat.prefix").fill("")
    await page.keyboard.press("Enter")
    await expect(field(page, "chat.prefix-error")).to_contain_text("Enter one to three of")
    await expect(field(page, "barrage.reward-about")).to_contain_text("0\u2060–\u20601000000")

    # A change from chat shows, and leaves alone what is being typed.
    await field(page, "barrage.reward").fill("12")
    await boss.say("!admin set barrage.bonus 77")
    await expect(field(page, "barrage.bonus")).to_have_value("77")
    await field(page, "barrage.reward").blur()
    await until(lambda: chat.community.settings.barrage.reward == 12)


async def test_it_outlasts_a_restart_and_says_when_its_token_is_no_good(studio, chat, boss):
    page = await open_control(studio, DOCK)
    seen = page.url + await page.content()
    assert not [token for token in astuple(chat.community.tokens) if token in seen]

    await studio.stop_server()
    await button(page, "Panic").click()
    await expect(page.locator("#toast")).to_have_text("Chatcade isn't answering.")
    await expect(page.locator("#offline")).to_be_visible()
    await chat.restart()
    await studio.start_server()
    await expect(page.locator("#offline")).to_be_hidden()
    await page.reload()
    await expect(button(page, "Panic")).to_be_visible()

    await boss.say("!admin token control")
    await expect(page.locator("#why")).to_have_text("This page's token has been replaced.")
    for pasted, why in (
        (studio.address, "This is the overlay token"),
        ("nonsense", "This token is wrong"),
        (chat.community.tokens.bridge, "This is the bridge token"),
    ):
        await page.keyboard.insert_text(pasted)
        await page.keyboard.press("Enter")
        await expect(page.locator("#why")).to_contain_text(why)
        await expect(page.locator("main")).to_be_hidden()
    await page.goto(chat.host.addresses.control(chat.community))

    await page.get_by_role("tab", name="Settings").click()
    await button(page, "Forget the token on this device").click()
    await button(page, "Forget it").click()
    await page.reload()
    await expect(page.locator("#why")).to_have_text("This page has no token yet.")


async def test_the_test_button_puts_a_labelled_event_on_the_overlay(studio, chat, context):
    await studio.open()
    control = await context.new_page()
    await control.goto(chat.host.addresses.control(chat.community))
    await button(control, "Test the overlay").click()
    await expect(control.locator("#event-on")).to_have_text("Test")
    await studio.page.bring_to_front()
    await studio.play(3)
    await studio.shows("TEST: no points are paid", "Tester 1")


async def test_the_playground_links_to_it(tmp_path, page):
    async with open_demo(tmp_path, port=0, crowd=0, seed=1) as demo:
        await page.route("**/overlay", lambda route: route.fulfill(content_type="text/html"))
        await page.goto(demo.url)
        async with page.context.expect_page() as opened:
            await page.locator("#control[href*='#token=']").click()
        await expect(button(await opened.value, "Panic")).to_be_visible()


async def test_a_page_of_another_origin_gets_nowhere_even_with_the_token(studio, chat, page):
    async def blank(_):
        return web.Response(text="<body>", content_type="text/html")

    elsewhere = web.Application()
    elsewhere.router.add_get("/", blank)
    script = """async ([url, token]) => {
      const headers = { Authorization: `Bearer ${token}` };
      const body = JSON.stringify({ user: "x", role: "mod", text: "!mod panic" });
      const press = JSON.stringify({ command: "mod panic" });
      const tries = [
        fetch(`${url}/api/v1/status`, { headers }),
        fetch(`${url}/control/state`, { headers }),
        fetch(`${url}/api/v1/chat`, { method: "POST", headers, body }),
        fetch(`${url}/control/command`, { method: "POST", headers, body: press }),
        new Promise((onopen, onerror) =>
          Object.assign(new WebSocket(`ws${url.slice(4)}/overlay/socket`), { onopen, onerror })),
      ];
      return (await Promise.allSettled(tries)).map(({ status }) => status);
    }"""
    given = [studio.url, chat.community.tokens.control]
    async with TestServer(elsewhere) as server:
        await page.goto(str(server.make_url("/")))
        assert await page.evaluate(script, given) == ["rejected"] * 5
    assert not studio.chat.on_air.panic

    await page.goto(f"{studio.url}/overlay")
    assert await page.evaluate(script, given) == ["fulfilled"] * 5
    assert studio.chat.on_air.panic


async def test_a_buyers_text_is_shown_whole_and_as_text(studio, chat, boss):
    await boss.say("!admin shop add Song 100 ask: Which?")
    ann, texts = await rich(chat, "Ann"), [MARKUP, f"example.com/{'W' * 180}"]
    for text in texts:
        await ann.say(f"!buy song {text}")
    page = await open_control(studio, PHONE)
    await page.get_by_role("tab", name="Queue").click()
    await expect(page.locator(".answer:visible bdi")).to_have_text(texts)
    await expect(page.locator(".answer small:visible")).to_have_count(1)
    assert await page.evaluate(SPILLS) == []

"""Events of any mode, and the break, on the control page, the playground and the overlay."""

import pytest
from playwright.async_api import expect

from bot.demo.wiring import open_demo
from bot.features import FEATURES
from bot.model.message import Role
from games.events import PRIZE
from tests.browser.studio import until
from tests.browser.test_control import DOCK, SPILLS, button, logged, open_control
from tests.browser.test_control_presses import assert_still, places
from tests.browser.test_playground import ADA, open_without_overlay
from tests.chat import Chat
from tests.contracts.toy_mode import dice_feature
from tests.declared import MODES


@pytest.fixture
async def chat(tmp_path):
    async with Chat(tmp_path / "data", features=(*FEATURES, dice_feature)) as opened:
        yield opened


async def test_the_control_page_runs_a_mode_that_it_has_never_heard_of_and_a_break(studio, chat):
    page = await open_control(studio, DOCK)
    await page.get_by_label("Which event").select_option(label="Dice")
    await page.get_by_label("Length in seconds").fill("5")
    await button(page, "Start the event").click()
    await expect(page.locator("#toast")).to_contain_text("Choose a length from 20 to 180 seconds")
    await page.get_by_label("Length in seconds").fill("20")
    await button(page, "Start the event").click()
    await expect(page.locator("#event-status")).to_contain_text("The dice are rolling.")
    await chat.clock.advance(20)
    assert chat.host.events[chat.community].active
    await chat.clock.advance(2)
    await button(page, "Start a break").click()
    await expect(page.locator("#break-on")).to_be_visible()
    await button(page, "End the break").click()
    await expect(page.locator("#break-on")).to_be_hidden()
    assert await page.evaluate(SPILLS) == []
    assert await logged(chat) == ["event start dice", "brb on", "brb off"]
    await page.get_by_role("tab", name="History").click()
    await expect(page.locator("#results")).to_contain_text("The dice paid 0. · 0 players")


async def test_a_giveaway_is_started_with_its_prize(studio, chat):
    page = await open_control(studio, DOCK)
    await page.get_by_label("The prize").fill("A signed poster")
    await button(page, "Start the giveaway").click()
    await expect(page.get_by_label("The prize")).to_have_value("")
    assert chat.host.events[chat.community].report().details[PRIZE] == "A signed poster"
    await expect(button(page, "Start the giveaway")).to_be_disabled()


async def test_the_modes_are_ticked_and_one_must_stay(studio, chat):
    del chat.host.events.modes["dice"]
    page = await open_control(studio, DOCK)
    await page.get_by_role("tab", name="Settings").click()
    await page.locator("summary", has_text="Event").click()
    ticks = page.get_by_role("group", name="event.modes").get_by_role("checkbox")
    await expect(ticks).to_have_count(len(MODES))
    for number in range(len(MODES) - 1):
        await ticks.nth(number).click()
        await until(lambda n=number: chat.community.settings.event.modes == MODES[n + 1 :])
    await expect(page.locator(".ticks :checked")).to_have_count(1)
    await ticks.last.click()
    await expect(page.locator("[id='event.modes-error']")).to_have_text("Keep at least one ticked.")
    await expect(ticks.last).to_be_checked()


async def test_in_the_playground_each_mode_is_one_click_away_and_nothing_moves(tmp_path, page):
    async with open_demo(tmp_path, port=0, crowd=0, seed=1) as demo:
        host = demo.app.host
        main = host.communities.main
        runner = host.events[main]
        await open_without_overlay(demo, page)
        fixed = ".stream-side button:not(#own button)"
        before = await places(page, fixed)
        for mode in MODES:
            title = main.words(f"{mode}.title")
            await page.locator("#modes").get_by_role("button", name=title).click()
            await expect(page.locator("#phase")).to_contain_text(f"{title} is on")
            own = page.locator("#own button")
            await expect(own).to_have_text([each.label for each in runner.session.choices()])
            await own.first.click()
            await until(lambda: runner.session.is_played)
            await assert_still(page, fixed, before)
        await button(page, "Stop").click()
        await expect(page.locator("#phase")).to_contain_text("No event is on")
        await button(page, "Raid").click()
        await until(lambda: runner.active)
        assert runner.session.raiders.leader == ADA
        await button(page, "Break mode").click()
        await expect(button(page, "Break mode")).to_have_attribute("aria-pressed", "true")
        await assert_still(page, fixed, before)


async def test_the_overlay_has_a_card_or_a_demo_all_through_a_break(studio, chat):
    boss = chat.viewer("Boss", Role.ADMIN)
    await chat.set("event.modes", MODES[0])
    await chat.viewer("Ann").send("hello")
    await boss.say("!admin points Ann 1200")
    await studio.open()
    await boss.say("!brb")
    await studio.play(1)
    await studio.shows("BE RIGHT BACK", "Most points", "Ann", "1,200", "Get ready!")
    await chat.clock.advance(40)
    await studio.play(1)
    await studio.shows("Type ", "!fire", " to start now!")
    await chat.clock.advance(8)
    await studio.play(1)
    await studio.shows("DEMO: join in to play for real")

"""The pages in a made-up language, in which any English that is left stands out."""

import re

import pytest
from playwright.async_api import expect

from bot.model.message import Role
from tests.browser.owner import Owner
from tests.made_up_language import TAG, accented, installed, made_up_files

ENGLISH = re.compile(r"(?<![\w.!/-])[A-Za-z']*[aeiou][a-z']*(?: [a-z']*[aeiou][a-z']*\b){2,}")
ALL_TEXT = """() => [...document.querySelectorAll("body *:not(noscript)")].flatMap((element) => [
  ...[...element.childNodes].map((node) => node.nodeValue),
  ...["title", "placeholder", "aria-label"].map((name) => element.getAttribute(name)),
]).join("\\n")"""


@pytest.fixture(scope="module", autouse=True)
def _made_up(tmp_path_factory):
    with installed(tmp_path_factory.mktemp("language"), made_up_files()):
        yield


async def english_on(page):
    return ENGLISH.findall(await page.evaluate(ALL_TEXT))


async def test_a_new_install_starts_in_the_browsers_language_and_keeps_a_choice(
    tmp_path, page, monkeypatch
):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    languages = 'Object.defineProperty(navigator, "languages", {value: ["fi", "nl-BE", "en"]})'
    await page.add_init_script(languages)
    async with Owner(tmp_path / "data", page, opened) as owner:
        await owner.start()
        await owner.sees(accented("Let's get your chat playing"), accented("The Twitch channel"))
        assert await english_on(page) == []
        await page.select_option("#language", label="English")
        await owner.sees("The Twitch channel")
        await page.reload()
        await owner.sees("The Twitch channel")
        assert await english_on(page)


async def test_the_control_page_and_the_overlay_follow_a_change_of_language(studio, context):
    chat, control = studio.chat, await context.new_page()
    await studio.open()
    await control.goto(chat.host.addresses.control(chat.community))
    await expect(control.locator("#event-status")).to_contain_text("No event is on")
    await chat.viewer("Boss", Role.ADMIN).say(f"!admin set chat.language {TAG}")
    await expect(control.locator("#event-status")).to_contain_text(accented("No event is on"))
    await control.click("#tab-settings")
    await expect(control.locator("#sections")).to_contain_text(accented("What a typed command"))
    await control.click("#tab-tools")
    await expect(control.locator("#tools")).to_contain_text(accented("Backups"))
    await control.evaluate(
        "document.querySelectorAll('#tools details').forEach(d => d.open = true)"
    )
    await expect(control.locator("#tools")).to_contain_text(accented("Back up now"))
    assert await english_on(control) == []
    await control.route("**/control/state?*", lambda route: route.abort())
    await expect(control.locator("#offline")).to_contain_text(accented("Trying again"))
    await control.close()
    await studio.begin(reward=12_345, countdown=5)
    await studio.play(1)
    await studio.shows("!fireqé", "12.345")

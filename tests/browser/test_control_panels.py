"""The control page's panels, and that no command of mods, admins or the terminal lacks a place."""

import io
import zipfile

from PIL import Image
from playwright.async_api import expect

from bot.cli.program import program
from bot.model.message import Role
from tests.browser.studio import until
from tests.browser.test_control import DOCK, MARKUP, SPILLS, button, logged, open_control
from tests.browser.test_control import boss as boss

# The tab, and the control there that does the same. A new command needs a line here.
PLACES = {
    **dict.fromkeys(("event start", "barrage start"), ("live", "#start")),
    **dict.fromkeys(("event test", "barrage test"), ("live", "#test")),
    **dict.fromkeys(("event stop", "barrage stop"), ("live", "#stop")),
    "giveaway start": ("live", "#giveaway"),
    "giveaway next": ("live", "#runner-up"),
    "cota crowd": ("live", "[aria-label='Start Ride the Cota']"),
    "yahtzee crowd": ("live", "[aria-label='Start Yahtzee']"),
    "brb": ("live", "#break-start"),
    "mod panic": ("live", "#panic"),
    "mod status": ("live", "#connections"),
    **dict.fromkeys(("mod pause", "mod resume"), ("live", "#pause")),
    "mod queue": ("queue", "#purchases"),
    "mod fulfil": ("queue", "[aria-label^=Fulfil]"),
    "mod refund": ("queue", "[aria-label^=Refund]"),
    "mod reopen": ("queue", "[aria-label^=Undo]"),
    "mod end": ("chat", "#panel-tables [aria-label^=End]"),
    "mod show": ("chat", "#panel-tables [aria-label^=Show]"),
    "admin points": ("chat", "#panel-players [aria-label^=Points]"),
    **dict.fromkeys(("admin bar", "mod bar"), ("chat", "#panel-players [aria-label^=Bar]")),
    **dict.fromkeys(("admin unbar", "mod unbar"), ("chat", "#panel-players [aria-label^=Unbar]")),
    "mod block": ("chat", "#panel-mod-words input"),
    "mod unblock": ("chat", "#panel-mod-words button:text('Show the list')"),
    "admin add": ("chat", "#panel-word-lists textarea"),
    "admin remove": ("chat", "#panel-word-lists [aria-label='Look in the list']"),
    "admin command": ("chat", "#panel-command-names [aria-label='Typed as']"),
    "admin log": ("history", "#log li"),
    "admin shop": ("shop", "#panel-rewards [aria-label^=Edit]"),
    "admin roles": ("shop", "#panel-earned-roles [aria-label='Earned by']"),
    **dict.fromkeys(("admin set", "admin show"), ("settings", "#sections input")),
    "admin reset": ("settings", "#reset-all"),
    "admin overlay": ("tools", "[aria-label='Copy: Overlay']"),
    "admin control": ("tools", "[aria-label='Copy: This page']"),
    "admin token": ("tools", "[aria-label^=Replace]"),
    "chatcade doctor": ("tools", "#panel-doctor button"),
    "chatcade backup": ("tools", "#panel-backups button.main"),
    "chatcade restore": ("tools", "#panel-backups [type=file]"),
    "chatcade export": ("tools", "#panel-export button"),
    "chatcade import": ("tools", "#panel-import [type=file]"),
    "chatcade setup": ("live", "#to-home"),
}
# These open a page or stand in for it.
NO_PLACE = {"mod panel", "chatcade demo", "chatcade run", "chatcade start", "chatcade tray"}


async def test_every_command_of_mods_admins_and_the_terminal_has_a_place(chat):
    commands = {
        parent.name if command is parent else f"{parent.name} {command.name}"
        for parent in chat.host.commands
        for command in (parent, *parent.actions)
        if max(parent.role, command.role) > Role.VIEWER and (command.run or command.instant)
    }
    commands |= {f"chatcade {c.name or c.callback.__name__}" for c in program.registered_commands}
    assert commands == PLACES.keys() | NO_PLACE


async def open_tab(page, tab):
    await page.click(f"#tab-{tab}")
    for card in await page.locator(f"#{tab} > details:not([open]) > summary").element_handles():
        await card.click()


async def test_a_community_is_run_from_a_dock(studio, chat, boss):
    await chat.viewer("Ann").say("!cota play")
    await chat.viewer("Troll").say("!rewards")
    await boss.say("!admin bar troll")
    await boss.say("!mod block darn")
    page = await open_control(studio, DOCK)
    for tab in dict.fromkeys(tab for tab, _ in PLACES.values()):
        await open_tab(page, tab)
        for control in (control for place, control in PLACES.values() if place == tab):
            await expect(page.locator(control).first).to_be_attached()
        assert await page.evaluate(SPILLS) == [], tab
    assert "token=" not in await page.content()

    for step in (use_the_tools, edit_the_shop, deal_with_chat, change_the_overlay):
        await step(page, chat, boss)
        assert await page.evaluate(SPILLS) == []
    actions = [" ".join(entry.split()[:3]) for entry in await logged(chat)]
    assert actions[2:11] == [
        *("admin token control", "admin shop add", "admin shop change", "admin shop remove"),
        *("admin unbar", "admin points +1000", "admin bar", "erase a player", "mod end"),
    ]


async def use_the_tools(page, chat, _boss):
    await button(page, "Back up now").click()
    await expect(page.locator("#panel-backups li")).to_contain_text("Made by hand")
    async with page.expect_download() as download:
        await button(page, "For a spreadsheet").click()
    assert "points.csv" in zipfile.ZipFile(await (await download.value).path()).namelist()

    old = chat.community.tokens.control
    await button(page, "Replace: This page").click()
    await button(page, "Replace it").click()
    await expect(page.locator("#toast")).to_contain_text("no longer works")
    await button(page, "Show: This page").click()
    await expect(page.locator(".secret")).to_contain_text(chat.community.tokens.control)
    assert chat.community.tokens.control != old
    await button(page, "Close").click()


async def edit_the_shop(page, chat, boss):
    await page.click("#tab-shop")
    await button(page, "Add a reward").click()
    form = page.locator(".editor")
    await form.get_by_role("textbox", name="Name").fill(MARKUP)
    await form.get_by_role("textbox", name="Price in points").fill("2 5")
    await form.get_by_role("textbox", name="Left in stock").fill("5")
    await form.get_by_role("textbox", name="Wait for the same viewer").fill("90")
    place = await button(form, "Save").bounding_box()
    await page.keyboard.press("Enter")
    await expect(form.locator(".foot")).to_contain_text("the price must be a whole number")
    assert await button(form, "Save").bounding_box() == place
    await form.get_by_role("textbox", name="Price in points").fill("25")
    await button(form, "Save").click()

    await button(page, f"Edit: {MARKUP}").click()
    await chat.viewer("", user_id="wide").say("!buy 8")
    await form.get_by_role("textbox", name="Price in points").fill("30")
    await button(form, "Save").click()
    await expect(page.locator("#toast")).to_contain_text("30 points, 4 left, 90 minutes")
    await button(page, "Edit: Poster").click()
    await button(form, "Remove").click()
    await button(page, "Remove it").click()
    await expect(button(page, "Edit: Poster")).to_be_disabled()
    removed = page.locator("#panel-rewards .lines", has_text="Poster")
    await expect(removed).to_have_css("opacity", "0.5")
    assert "Poster" not in (await boss.say("!shop")).text


async def deal_with_chat(page, chat, _boss):
    async with page.expect_response("**/players?*"):
        await page.click("#tab-chat")
    await expect(button(page, "Bar: Ann")).to_be_enabled()
    for number in range(40):
        await chat.viewer(f"Fan{number}").send("hello")
    await button(page, "Unbar: Troll").click()
    await expect(button(page, "Bar: Troll")).to_be_visible()
    await expect(button(page, "Bar: Ann")).to_be_enabled()
    await page.get_by_label("Name, login or id").fill("onerror")
    await page.keyboard.press("Enter")
    await expect(page.locator("#panel-players li")).to_have_count(1)
    await button(page, f"Points…: {MARKUP}").click()
    await page.keyboard.type("1k")
    await button(page, "Give").dblclick()
    await expect(page.locator(".editor")).to_contain_text("who now has 1,900")
    await page.keyboard.press("Escape")
    await button(page, f"Bar: {MARKUP}").click()
    await expect(button(page, f"Unbar: {MARKUP}")).to_be_visible()
    await button(page, f"Erase…: {MARKUP}").click()
    await button(page, "Erase them").click()
    await expect(page.locator("#toast")).to_contain_text("has been erased")
    await button(page, "End: Ride the Cota, Ann").click()
    await button(page, "End it").click()
    await until(lambda: not chat.viewer("Ann").table("cota"))

    words = page.locator("#panel-word-lists")
    await words.locator("textarea").fill("1. spoiler\n2. none\n")
    await button(words, "Add").click()
    await expect(words).to_contain_text("Added 2 words.")
    await expect(words).not_to_contain_text("spoiler")
    await words.get_by_role("textbox", name="Try a phrase").fill("a sp0iler")
    await page.keyboard.press("Enter")
    await expect(words).to_contain_text("It would be dropped")
    await button(words, "Show the list").click()
    await button(words, "Remove: none").click()
    await expect(button(words, "Undo: none")).to_be_visible()
    assert chat.community.settings.barrage.blocked_words == ("spoiler",)

    names = page.locator("#panel-command-names")
    await names.get_by_role("textbox", name="Typed as").fill("!pew, огонь")
    await page.keyboard.press("Enter")
    await expect(names.locator("li")).to_have_text("!fireNow typed !pew, !огонь")
    await button(names, "Usual name").click()
    await until(lambda: not chat.community.settings.chat.commands)


async def change_the_overlay(page, chat, _boss):
    await open_tab(page, "overlay")
    gift = page.locator("#panel-gift")
    await expect(gift).to_contain_text("up to 10 MB")
    Image.new("RGB", (40, 20), "red").save(png := io.BytesIO(), "PNG")
    file = {"name": f"{MARKUP}.png", "mimeType": "image/png", "buffer": png.getvalue()}
    await gift.locator("input").set_input_files(file)
    await expect(gift).to_contain_text(f"The gift is now {MARKUP}.png.")
    await expect(gift.locator("canvas")).to_be_visible()
    await button(gift, "Undo").click()
    await expect(gift).to_contain_text("Viewers shoot at the car.")

    async def boxes_are(*boxes):
        await until(lambda: chat.community.settings.overlay.keep_clear == boxes)

    editor = page.locator("#panel-keep-clear")
    await button(editor, "Add a box").click()
    await boxes_are("5 60 25 30")
    await editor.locator(".preview").evaluate("(e) => e.scrollIntoView({ block: 'center' })")
    stage = await editor.locator(".preview").bounding_box()

    def at(across, down):
        x, y = stage["x"] + stage["width"] * across / 100, stage["y"] + stage["height"] * down / 100
        return {"x": x, "y": y}

    await page.mouse.move(**at(17, 75))
    await page.mouse.down()
    await page.mouse.move(**at(99, 25))
    await page.mouse.up()
    await boxes_are("75 10 25 30")
    finger = await page.context.new_cdp_session(page)
    for kind, points in (("Start", [at(75, 40)]), ("Move", [at(55, 70)]), ("End", [])):
        await finger.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )
    await boxes_are("55 10 45 60")
    for key in ("ArrowLeft", "ArrowUp", "Shift+ArrowDown"):
        await page.keyboard.press(key)
    await boxes_are("54 9 45 61")
    await page.keyboard.press("Delete")
    await boxes_are()
    await page.keyboard.press("Enter")  # Undo has the focus.
    await boxes_are("54 9 45 61")
    await expect(editor.frame_locator("iframe").locator("canvas")).to_be_attached()
    assert not chat.overlay.pages

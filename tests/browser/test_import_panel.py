"""The import panel, on the control page in a dock."""

from playwright.async_api import expect

from tests.browser.test_control import DOCK, MARKUP, SPILLS, button, open_control
from tests.chat import TWITCH
from tests.shopping import rich


async def test_from_a_file_through_its_preview_to_an_undo(studio, chat):
    ann = await rich(chat, "Ann", 1, channel=TWITCH)
    text = f"Username\tGold\tGems\nann\t1,200\t3\n{MARKUP}\t50\t1\n{'W' * 90}\tlots\t1\n"
    file = {
        "name": f"{MARKUP}.csv",
        "mimeType": "text/csv",
        "buffer": (text + "cy\t0\n" * 60).encode(),
    }
    page = await open_control(studio, DOCK)
    await page.get_by_role("tab", name="Tools").click()
    panel, dialog = page.locator("#panel-import"), page.locator("dialog.editor")
    await panel.locator("summary").click()
    await expect(panel).to_contain_text("You see a preview first.")
    await panel.locator("input[type=file]").set_input_files(file)
    await expect(dialog).to_contain_text("More than one column could be", timeout=60_000)
    await expect(button(dialog, "Import")).to_be_disabled()
    await dialog.get_by_label("The points are in").select_option("Gold")
    await expect(dialog).to_contain_text("2 viewers on Twitch get 1,250 points", timeout=60_000)
    await dialog.get_by_label("Rate").fill("0.1")
    await expect(dialog).to_contain_text("get 125 points", timeout=60_000)
    await expect(dialog.locator("td").nth(3)).to_contain_text(MARKUP[:30])
    await expect(dialog).to_contain_text("“lots” is not a number")
    assert await page.evaluate(SPILLS) == []
    async with page.expect_download() as saving:
        await button(dialog, "Save the whole list").click()
    assert len((await (await saving.value).path()).read_bytes().splitlines()) == 61
    assert await ann.points() == 1

    await button(dialog, "Import").click()
    await expect(panel.locator("li")).to_contain_text("1 balance is waiting")
    await expect(panel.locator("li")).to_contain_text(MARKUP[:30])
    assert (await ann.points(), await page.evaluate(SPILLS)) == (121, [])
    await panel.get_by_role("button", name="Undo").click()
    await expect(page.locator("#question")).to_contain_text("What they bought stays theirs.")
    await button(page, "Undo the import").click()
    await expect(panel.locator("li")).to_contain_text("120 points were taken back")
    assert await ann.points() == 1

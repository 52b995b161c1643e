"""The OBS panel, on the control page in a dock."""

from playwright.async_api import expect

from tests.bot.adapters.obs.conftest import obs as obs
from tests.browser.studio import until
from tests.browser.test_control import DOCK, MARKUP, SPILLS, button, logged, open_control
from tests.standins.obs import PASSWORD, write_settings


async def test_from_consent_through_each_hitch_to_a_break(studio, chat, obs, obs_folder):
    awkward = f"[{MARKUP}] {{port}} {'W' * 40}"
    obs.scenes[awkward], obs.password = [], "given-at-Start"
    await obs.stop()
    write_settings(obs_folder, obs.port, enabled=False)
    page = await open_control(studio, DOCK)
    await page.context.grant_permissions(["clipboard-read"])
    await page.get_by_role("tab", name="Overlay").click()
    panel = page.locator(".obs")

    async def says(text):
        await expect(panel.locator(".obs-status")).to_contain_text(text)
        assert await page.evaluate(SPILLS) == []
        shown = await page.content()
        assert not any(each in shown for each in (PASSWORD, obs.password, chat.data_dir.as_posix()))
        assert chat.community.tokens.overlay not in shown

    await says("It reads the port and the password")
    await button(page, "Connect to OBS and add the overlay").click()
    await says("Tick Enable WebSocket server and press OK. Leave the password on.")

    await panel.get_by_text("Add the overlay by hand").click()
    for label, copied in (
        ("Copy the address", studio.address),
        ("Copy the file's path", str(chat.data_dir.resolve() / "overlay.html")),
    ):
        await button(page, label).click()
        await expect(panel).to_contain_text("Copied.")
        assert await page.evaluate("navigator.clipboard.readText()") == copied
    await says("switched off")
    await panel.get_by_text("Add the overlay by hand").click()

    await obs.start()
    await studio.play_until(lambda: obs.knocks, 3)
    await says("OBS didn't accept the password.")
    await expect(panel.get_by_label("Port", exact=True)).to_have_value(str(obs.port))
    await panel.get_by_label("Password", exact=True).fill(f"{obs.password} ")  # As pasted.
    await page.keyboard.press("Enter")
    await says("The overlay is in the scene “Game”, as the source “Chatcade”.")

    await obs.switch(awkward)
    await says(f"The overlay isn't in the scene “{awkward}”.")
    await panel.get_by_label("“BRB” starts a break").check()
    await button(page, "Add the overlay").click()
    await says(f"The overlay is in the scene “{awkward}”")
    await button(page, "Add overlay: Chatting").click()
    await until(lambda: all(obs.scenes.values()))
    await obs.switch("BRB")
    await until(lambda: chat.host.breaks[chat.community].is_on)

    await obs.hang_up(4011)
    await says("kicked out")
    await button(page, "Connect again").click()
    await says("The overlay is in the scene “BRB”")
    await button(page, "Disconnect and forget OBS").click()
    await says("It reads the port and the password")
    await until(lambda: not obs.sessions)
    assert await logged(chat) == ["obs allow", "obs allow", "obs forget"]

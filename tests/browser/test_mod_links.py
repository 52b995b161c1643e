"""A mod's link, from the streamer's page to the mod's, and until it is revoked."""

from playwright.async_api import expect

from tests.browser.test_control import DOCK, MARKUP, PHONE, SPILLS, button, open_control


async def test_a_mod_helps_from_a_link_until_it_is_revoked(studio, chat, context, monkeypatch):
    await context.grant_permissions(["clipboard-read", "clipboard-write"])
    page = await open_control(studio, DOCK)
    await page.get_by_role("tab", name="Tools").click()
    await page.get_by_text("Links for mods").click()
    await expect(page.locator(".reach")).to_contain_text("only on the computer that runs")
    monkeypatch.setattr("bot.adapters.web.local_network.network_address", lambda: None)
    await button(page, "Let in my home network").click()
    await expect(page.locator("#question")).to_contain_text("It isn't encrypted")
    await button(page, "Let them in").click()
    await expect(page.locator(".reach")).to_contain_text("this computer isn't on one now")
    await button(page, "Only this computer").click()
    await expect(button(page, "Let in my home network")).to_be_visible()
    await page.get_by_label("The mod's name").fill(MARKUP)
    await page.keyboard.press("Enter")
    await button(page, f"Copy the link of {MARKUP}").click()
    await expect(page.locator("#toast")).to_contain_text("is copied")
    address = await page.evaluate("navigator.clipboard.readText()")
    assert address == f"{studio.url}/control#token={chat.community.mod_links[0].token}"
    assert "token=" not in await page.content()
    await button(page, f"Show the link of {MARKUP}").click()
    await expect(page.locator(".secret")).to_have_text(address)
    assert await page.evaluate(SPILLS) == []
    await button(page, "Close").click()

    mod = await context.new_page()
    await mod.set_viewport_size(PHONE)
    await mod.goto(address)
    await expect(mod.locator("#community")).to_contain_text(MARKUP)
    await expect(mod.get_by_role("tab")).to_contain_text(["Live", "Queue", "Chat", "History"])
    await expect(mod.get_by_role("tab")).to_have_count(4)
    await button(mod, "Pause the schedule").click()
    await expect(mod.locator("#event-status")).to_contain_text("The schedule is paused.")
    await mod.get_by_role("tab", name="History").click()
    await expect(mod.get_by_text("Audit log")).to_be_hidden()
    await chat.viewer("Troll").send("hello")
    await mod.get_by_role("tab", name="Chat").click()
    troll = mod.locator("#panel-players li", has_text="Troll").get_by_role("button")
    await troll.click()  # Its only button.
    await expect(mod.locator("#toast")).to_contain_text("Troll is barred")
    await mod.get_by_text("Words blocked by mods").click()
    await mod.locator("#panel-mod-words input").fill("butler")
    await mod.keyboard.press("Enter")
    await expect(mod.locator("#toast")).to_contain_text("butler")
    await mod.locator("#panel-mod-words").get_by_role("button", name="Show").click()
    word = mod.locator("#panel-mod-words li button")
    for action in ("Remove", "Undo"):
        await expect(word).to_have_text(action)
        await word.click()
    await expect(word).to_have_text("Remove")
    assert not chat.on_air.is_fit("butler")
    # Tried in the streamer's own browser, the link has not taken the place of their token.
    kept = await mod.evaluate("localStorage.getItem('chatcade control token')")
    assert kept == chat.community.tokens.control

    await button(page, f"Revoke the link of {MARKUP}").click()
    await button(page, "Revoke it").click()
    await expect(mod.locator("#why")).to_contain_text("has been revoked")
    await expect(mod.locator("main")).to_be_hidden()

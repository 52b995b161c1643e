"""OBS and Chatcade may start, stop and reload in any order."""

from bot.features.barrage.report import barrage_report
from render.loader import loader_html
from tests.browser.studio import until


async def test_a_reload_in_mid_event_picks_it_up(studio):
    await studio.open()
    await studio.begin(hits=100)
    for name in ("Alice", "Bob", "Cleo"):
        await studio.chat.viewer(name).send("!fire")
    await studio.play(21.5)
    report = barrage_report(studio.runner)
    assert report.hits

    await studio.page.reload()
    await studio.shows(f"{report.hp:,} / 2,000", "40", "Alice", "Bob", "Cleo")
    assert not await studio.has("CHAT BARRAGE")

    await studio.mod.send("!barrage stop")
    await studio.play(3)
    await studio.page.reload()
    await studio.shows("Barrage stopped", f"Chat keeps {report.hits * 10} points")


async def test_the_loader_waits_for_chatcade_and_the_page_outlives_a_restart(studio):
    await studio.stop_server()
    loader = studio.chat.data_dir / "overlay.html"
    loader.write_text(loader_html(studio.address), encoding="utf-8")
    async with studio.page.expect_event("requestfailed"):
        await studio.page.goto(loader.as_uri())
    assert studio.page.url == loader.as_uri()

    await studio.start_server()
    await studio.page.wait_for_url(studio.address)
    await studio.begin()
    await studio.shows("CHAT BARRAGE")

    await studio.stop_server()
    await studio.page.wait_for_url(loader.as_uri())
    await studio.page.reload()
    await studio.chat.restart()
    await studio.start_server()
    await studio.page.wait_for_url(studio.address)
    await studio.runner.start("barrage")
    await studio.shows("Type !fire to shoot")


async def test_the_page_loads_anew_after_an_upgrade_and_only_then(studio, monkeypatch):
    await studio.open()
    await studio.begin()
    await studio.shows("CHAT BARRAGE")
    await studio.page.evaluate("window.old = true")
    await studio.stop_server()
    await until(studio.is_blank)
    await studio.start_server()
    await studio.shows("CHAT BARRAGE")
    assert await studio.page.evaluate("window.old")

    await studio.stop_server()
    monkeypatch.setattr("bot.adapters.web.overlay.page_digest", lambda _: "newer")
    async with studio.page.expect_event("load"):
        await studio.start_server()
    await studio.shows("CHAT BARRAGE")
    assert await studio.page.evaluate("window.old") is None


async def test_a_connection_that_leaves_its_heartbeats_unanswered_is_replaced(studio):
    await studio.page.add_init_script("window.setInterval = (beat) => { window.beat = beat; };")
    await studio.open()
    async with studio.page.expect_websocket():
        await studio.page.evaluate("for (let beats = 0; beats < 4; beats++) beat();")
    await studio.begin()
    await studio.shows("CHAT BARRAGE")


async def test_a_wrong_token_is_told_why_and_sees_nothing_of_the_event(studio):
    await studio.begin()
    await studio.page.goto(f"{studio.url}/overlay#token=wrong")
    await studio.shows("wrong or missing token")
    assert not await studio.has("CHAT BARRAGE")

    async with studio.page.expect_event("load"):
        await studio.page.goto(studio.address)
    await studio.shows("CHAT BARRAGE")


async def test_the_policy_stops_any_script_but_ours(studio, page_faults):
    await studio.open()
    await studio.page.evaluate(
        """() => {
          const button = document.body.appendChild(document.createElement("button"));
          try { button.setAttribute("onclick", "window.ran = true"); } catch {}
          button.click();
        }"""
    )
    await until(lambda: page_faults)
    assert await studio.page.evaluate("window.ran") is None
    page_faults.clear()

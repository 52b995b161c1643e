"""OBS and Chatcade may start, stop and reload in any order."""

import pytest

from bot.features.barrage.report import barrage_report
from render.loader import loader_html
from tests.browser.chromium import ARGUMENTS
from tests.browser.studio import until

# OBS's Chromium lets any page open a socket to this PC. Chrome itself stopped that in 147.
AS_IN_OBS = (*ARGUMENTS, "--disable-features=LocalNetworkAccessChecksWebSockets")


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
    await until(studio.is_blank)
    await studio.chat.restart()
    await studio.start_server()
    await studio.runner.start("barrage")
    await studio.shows("CHAT BARRAGE")


@pytest.mark.parametrize("browser_arguments", [AS_IN_OBS])
async def test_the_loader_works_from_the_origin_that_obs_gives_local_files(studio):
    loader = "http://absolute/C:/Users/Sam/overlay.html"
    html = loader_html(studio.address)
    await studio.page.route(
        "http://absolute/**", lambda route: route.fulfill(body=html, content_type="text/html")
    )
    await studio.stop_server()
    async with studio.page.expect_console_message(lambda note: "REFUSED" in note.text):
        await studio.page.goto(loader)
    assert await studio.page.evaluate("origin") == "http://absolute"

    await studio.start_server()
    await studio.page.wait_for_url(studio.address)
    await studio.begin()
    await studio.shows("CHAT BARRAGE")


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


async def test_the_page_passes_on_what_obs_says(studio):
    async def obs_says(name, detail=None):
        script = "([name, detail]) => dispatchEvent(new CustomEvent(name, { detail }))"
        await studio.page.evaluate(script, [name, detail])

    await studio.open()
    assert studio.screen.showing
    assert studio.screen.streaming is None
    for event, key in (
        ("obsSourceVisibleChanged", "visible"),
        ("obsSourceActiveChanged", "active"),
    ):
        await obs_says(event, {key: False})
        await until(lambda: not studio.screen.showing)
        await obs_says(event, {key: True})
        await until(lambda: studio.screen.showing)
    await obs_says("obsStreamingStarted")
    await until(lambda: studio.screen.streaming)
    await obs_says("obsStreamingStopped")
    await until(lambda: studio.screen.streaming is False)


async def test_a_source_that_obs_hid_before_it_loaded_says_so(studio):
    await studio.page.add_init_script(
        "window.obsstudio = {}; Object.defineProperty(document, 'hidden', { value: true });"
    )
    await studio.open()
    await until(lambda: not studio.screen.showing)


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

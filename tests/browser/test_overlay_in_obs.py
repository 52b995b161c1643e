"""The local file, and what the overlay and OBS tell each other."""

import asyncio

import numpy as np
import pytest

from bot.cli.loaders import pulsing, write_loaders
from bot.demo.wiring import open_demo
from bot.model.message import Role
from bot.store.folder import loader_path
from render.loader import PULSE_FILE
from tests.browser.obs import EVERY_WAY, NO_WAY, SOCKETS_ONLY, Obs, captured
from tests.browser.studio import until


@pytest.fixture
def browser_arguments():
    return SOCKETS_ONLY


@pytest.fixture
def obs(studio):
    return Obs(studio.page)


@pytest.fixture
def loader(studio, chat):
    write_loaders(chat.app)
    return loader_path(chat.data_dir, "main")


async def knocks(page, times):
    for _ in range(times):
        await page.wait_for_event("request", lambda request: "overlay/ready" in request.url)


@pytest.mark.parametrize("browser_arguments", [EVERY_WAY, SOCKETS_ONLY])
async def test_a_refresh_while_chatcade_is_down_leaves_the_stream_clear(studio, obs, loader):
    address = await obs.open_local_file(loader)
    await until(lambda: studio.screen.pages)
    await obs.refresh()
    await studio.begin()
    await studio.shows("CHAT BARRAGE")

    await studio.stop_server()
    await studio.page.wait_for_url(address)
    await obs.refresh()
    assert await studio.page.evaluate("[origin, document.body.innerText]") == [
        "http://absolute",
        "",
    ]

    await studio.start_server()
    await until(lambda: studio.screen.pages)
    await studio.shows("CHAT BARRAGE")


@pytest.mark.parametrize("browser_arguments", [NO_WAY])
async def test_where_no_request_gets_through_a_file_tells_of_chatcade(studio, chat, obs, loader):
    (chat.data_dir / PULSE_FILE).write_text(f"{studio.url} left by a crash", "utf-8")
    address = await obs.open_local_file(loader)
    await knocks(studio.page, 3)
    assert studio.page.url == address

    async with pulsing(chat.app):
        await until(lambda: studio.screen.pages)
    await studio.begin()
    await studio.shows("CHAT BARRAGE")


async def test_a_new_token_is_taken_from_the_file(studio, chat, obs, loader):
    chat.host.communities.on_change(lambda _: write_loaders(chat.app))
    await obs.open_local_file(loader)
    await until(lambda: studio.screen.pages)
    await chat.viewer("Boss", Role.ADMIN).say("!admin token overlay")
    await studio.page.wait_for_url(studio.address)
    await studio.begin()
    await studio.shows("CHAT BARRAGE")


async def test_the_demo_on_the_same_port_puts_nothing_on_the_stream(studio, chat, obs, loader):
    await studio.open()
    await studio.stop_server()
    async with open_demo(chat.data_dir, port=studio.port, crowd=0, seed=1):
        for _ in range(3):
            await studio.page.wait_for_event("websocket")
        assert await studio.is_blank()

        address = await obs.open_local_file(loader)
        await knocks(studio.page, 3)
        assert studio.page.url == address
    await studio.start_server()
    await until(lambda: studio.screen.pages)


async def test_the_page_passes_on_what_obs_says(studio, obs):
    await obs.start(streaming=None)
    await studio.open()
    assert studio.screen.showing
    assert studio.screen.streaming is None
    for event, key in (
        ("obsSourceVisibleChanged", "visible"),
        ("obsSourceActiveChanged", "active"),
    ):
        await obs.says(event, {key: False})
        await until(lambda: not studio.screen.showing)
        await obs.says(event, {key: True})
        await until(lambda: studio.screen.showing)
    await obs.says("obsStreamingStarted")
    await until(lambda: studio.screen.streaming)
    await obs.says("obsStreamingStopped")
    await until(lambda: studio.screen.streaming is False)


@pytest.mark.parametrize(("streaming", "hidden"), [(True, False), (False, True)])
async def test_it_finds_out_how_things_stood_before_it_loaded(studio, obs, streaming, hidden):
    await obs.start(streaming=streaming, hidden=hidden)
    await studio.open()
    await until(lambda: studio.screen.streaming is streaming)
    assert studio.screen.showing is not hidden


async def test_short_effects_keep_their_start_in_the_mixer(studio, obs):
    rate = 16000
    script = """async ([rate, volume]) => {
      const { Sound } = await import("/static/overlay/core/sound.js");
      const context = new OfflineAudioContext(1, 5 * rate, rate);
      const sound = new Sound(context);
      sound.volume = volume;
      sound.play("hit");
      context.suspend(4).then(() => {
        sound.play("hit");
        context.resume();
      });
      return [...(await context.startRendering()).getChannelData(0)];
    }"""
    await obs.start()
    await studio.open()
    played, muted = map(
        np.array, await asyncio.gather(*(studio.page.evaluate(script, [rate, v]) for v in (60, 0)))
    )
    loud = np.abs(played) > 0.002
    assert loud[:rate].any()
    assert loud[4 * rate : int(4.02 * rate)].any()  # On time, once OBS is listening.
    assert np.array_equal(captured(played, rate)[loud], played[loud])
    assert np.abs(played[2 * rate : 3 * rate]).max() < 0.001  # Under the floor of OBS's meter.
    assert not muted.any()

"""A streamer's life with the installer, in order. `python scripts/dev.py wine` runs this file."""

import json
import os
import shutil
import socket
import sqlite3
from contextlib import closing
from itertools import count

import pytest
from playwright.async_api import expect

from bot.cli.windowless import TOLD
from scripts.windows.bundle import ROOT
from scripts.windows.package import version
from tests import EMOTES_URL
from tests.bot.cli.conftest import free_port, twitch  # noqa: F401
from tests.bot.store.folders import points_in
from tests.browser.conftest import (  # noqa: F401
    _function_scoped_runner,
    browser,
    browser_arguments,
    context,
    page,
    page_faults,
    shared,
)
from tests.standins.obs import ObsStandIn, write_settings
from tests.windows.pc import Pc, until
from tests.windows.wine import running_wine, windows_path

# ruff: noqa: F811

RELEASED = ROOT / "tests" / "released" / "0.1.0"
QUICKLY = {"CHATCADE_BARRAGE_COUNTDOWN": "1", "CHATCADE_STREAM_DELAY": "0"}


@pytest.fixture(scope="module")
def _wine(tmp_path_factory):
    with running_wine(tmp_path_factory.mktemp("wine")) as wine:
        yield wine


@pytest.fixture
def pc(_wine, twitch, free_port):
    _wine.environ |= twitch.environ | QUICKLY | {EMOTES_URL: os.environ[EMOTES_URL]}
    return Pc(_wine, os.environ["CHATCADE_TEST_INSTALLER"], free_port)


async def hit_the_gift(pc, twitch):
    """New viewers fire until one has hit. The event is still on then."""
    viewers = count()

    async def has_hit():
        await twitch.chat(f"viewer{next(viewers)}", "!fire")
        return (await pc.api("barrage"))["hits"]

    await until(has_hit)


async def test_it_installs_silently_for_one_user(pc):
    assert await pc.install() == 0
    assert pc.shortcut.exists()
    assert pc.listed_version() == version()
    assert not pc.data.exists()
    assert not pc.wine.pages_opened()
    assert (pc.files / "Licences" / "pystray 0.19.5").is_dir()
    assert await pc.command("--version") == f"chatcade {version()}"
    records = [path for path in pc.files.glob("Lib/site-packages/*-info/*") if path.is_file()]
    assert [path for path in records if f"file://{ROOT}".encode() in path.read_bytes()] == []


async def test_from_the_start_menu_through_the_page_to_a_paid_event(pc, twitch, page):
    obs = ObsStandIn()
    await obs.start()
    write_settings(pc.wine.home / "AppData" / "Roaming" / "obs-studio", obs.port)

    def press(name):
        return page.get_by_role("button", name=name, exact=True).click()

    await page.goto(await pc.opens(pc.start_from_the_menu()))
    await page.get_by_label("The Twitch channel").fill("Streamer")
    await press("Continue")
    await twitch.heard()
    await press("Connect to OBS and add the overlay")
    await press("Next")
    twitch.oauth.approve_as = "streamer"
    await page.route("**/activate*", lambda route: route.fulfill(body=""))
    await press("Sign in to Twitch")  # One button, as the installer has a client id.
    await expect(page.locator("body")).to_contain_text("Signed in as streamer")
    await press("Done")
    await until(lambda: twitch.eventsub.listeners("streamer"))
    await press("Start my first event")
    await hit_the_gift(pc, twitch)
    await twitch.chat("streamer", "!barrage stop")
    await until(lambda: points_in(pc.data / "chatcade.db"))
    assert twitch.said
    assert "Zoë Ann" in json.dumps(obs.inputs, ensure_ascii=False)

    assert await pc.opens(pc.click_the_icon())
    second = await pc.start()
    assert await pc.opens(second.wait())
    assert second.returncode == 0
    await page.goto(pc.wine.pages_opened()[-1])
    await expect(page.locator("body")).to_contain_text("streamer")
    await page.close()

    await pc.quit_from_the_icon()
    await until(pc.stopped_cleanly)
    await obs.stop()


async def test_an_upgrade_during_an_event_pays_it_and_replaces_the_program(pc, twitch):
    before, stale = points_in(pc.data / "chatcade.db"), pc.files / "Lib" / "of_the_old_version.py"
    stale.touch()
    async with pc.running() as program:
        await twitch.heard()
        await twitch.chat("streamer", "!barrage start 600")
        await hit_the_gift(pc, twitch)
        assert await pc.install() == 0
        assert await program.wait() == 0
    assert pc.stopped_cleanly()
    assert sum(points_in(pc.data / "chatcade.db").values()) > sum(before.values())
    assert not stale.exists()
    assert sorted(path.name for path in pc.program.iterdir()) == [
        "Chatcade.exe",
        "Uninstall.exe",
        "chatcade-files",
    ]


async def test_a_folder_of_the_first_release_is_upgraded(pc):
    pc.data = pc.wine.drive / "山田's data"
    pc.data.mkdir()
    shutil.copy(RELEASED / "chatcade.db", pc.data)
    people = json.loads((RELEASED / "expected.json").read_bytes())["found"]["people"]
    async with pc.running("--data-dir", windows_path(pc.data)) as program:
        assert (await pc.api("players/bob"))["points"] == people["api:Bob"]["points"] > 0
        await pc.quit_from_the_icon()
        assert await program.wait() == 0
    assert pc.stopped_cleanly()
    assert schema(pc.data) > schema(RELEASED)


def schema(folder):
    address = f"{(folder / 'chatcade.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as database:
        return database.execute("PRAGMA user_version").fetchone()


async def test_a_start_that_fails_says_why(pc):
    unharmed = shutil.ignore_patterns("site-packages")
    shutil.copytree(pc.files, pc.wine.folder / "python", ignore=unharmed)  # To read the boxes.
    with socket.create_server(("127.0.0.1", pc.port)):
        assert await pc.fails_with(f"Port {pc.port} is already in use") == TOLD
    log = pc.data / "logs" / "chatcade.log"
    assert "is already in use" in log.read_text(encoding="utf-8")
    log.unlink()  # Later tests look for errors in it.
    for missing, told in (
        ("Lib/site-packages/typer", "Chatcade's own files are damaged"),
        ("python311.dll", "Chatcade stopped unexpectedly"),
        ("pythonw.exe", "perhaps by an antivirus program"),
    ):
        (pc.files / missing).rename(pc.files / "away")
        assert await pc.fails_with(told) != 0
        (pc.files / "away").rename(pc.files / missing)


async def test_a_copy_in_a_terminal_is_never_killed_or_half_replaced(pc):
    (pc.files / "mark").touch()
    python = await pc.wine.start(pc.files / "python.exe", "-c", "print(flush=True); input()")
    await python.stdout.readline()
    assert await pc.install() == 2
    await python.communicate(b"\n")
    assert python.returncode == 0
    assert (pc.files / "mark").exists()
    assert len(list(pc.program.iterdir())) == 3


async def test_removing_it_while_it_runs_leaves_only_the_data(pc):
    before = points_in(pc.data / "chatcade.db")
    async with pc.running() as program:
        await pc.uninstall()
        assert await program.wait() == 0
    await until(lambda: not pc.program.exists() and not pc.listed_version())
    assert not pc.shortcut.exists()
    assert pc.stopped_cleanly()
    assert points_in(pc.data / "chatcade.db") == before != {}


async def test_even_installed_into_the_data_folder_it_leaves_the_data(pc):
    before = sorted(pc.data.rglob("*"))
    pc.program = pc.data
    assert await pc.install(r"/D=C:\users\Zoë", r"Ann\AppData\Local\chatcade") == 0
    assert await pc.command("--version") == f"chatcade {version()}"
    await pc.uninstall()
    await until(lambda: not pc.listed_version())
    assert sorted(pc.data.rglob("*")) == before

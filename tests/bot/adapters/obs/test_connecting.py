"""Consent, OBS's settings, and each thing that keeps Chatcade from OBS."""

import logging
import os

import pytest
from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer

from bot.adapters.obs import settings
from bot.adapters.obs.settings import read_server, settings_folders
from bot.demo.wiring import open_demo
from bot.host.redaction import redact
from tests.standins.obs import PASSWORD, write_settings


def files_with(folder, text):
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"]
    return [path.name for path in files if text.encode() in path.read_bytes()]


async def test_nothing_is_read_or_reached_without_consent(streamer, obs, chat, monkeypatch):
    looks = []
    folders = settings.settings_folders()
    monkeypatch.setattr(settings, "settings_folders", lambda: looks.append(1) or folders)

    async def tries_all_else():
        await streamer.press("retry")
        await streamer.tick("BRB", False)
        assert (await streamer.ask("POST", "/overlay", {"scene": "Game"}))[0] == 409
        assert (await streamer.ask("GET", "/by-hand"))[0] == 200
        await chat.clock.advance(120)
        await streamer.restart()
        await chat.clock.advance(120)
        assert (await streamer.look())["state"] == "off"

    await tries_all_else()
    assert (len(looks), obs.knocks) == (0, 0)
    await streamer.connect()
    assert (await streamer.press("forget"))["state"] == "off"
    await streamer.until(lambda: not obs.sessions)
    await tries_all_else()
    assert (len(looks), obs.knocks) == (1, 1)
    assert not (chat.data_dir / "tokens" / "obs.json").exists()
    assert obs.sources_in("Game") == ["Chatcade"]


async def test_a_server_that_is_off_is_waited_for_and_its_settings_are_only_read(
    streamer, obs, obs_folder
):
    await obs.stop()
    path = write_settings(obs_folder, obs.port, enabled=False)
    before = path.read_bytes()
    assert (await streamer.press("allow"))["state"] == "server_off"
    await streamer.restart()
    await streamer.sees(state="server_off")
    assert path.read_bytes() == before
    write_settings(obs_folder, obs.port)
    await streamer.sees(state="not_running", port=obs.port, waiting=3)
    await obs.start()
    await streamer.sees(overlay="ready", waiting=3)


async def test_a_password_from_the_command_line_is_asked_for_and_never_given_away(
    streamer, obs, chat, caplog
):
    caplog.set_level(logging.DEBUG)
    obs.password = "given-at-Start"
    assert (await streamer.press("allow"))["state"] == "wrong_password"
    for _ in range(10):
        await chat.clock.advance(3)
        await streamer.look()
    assert obs.knocks == 1
    assert (await streamer.connect(port=obs.port, password=obs.password))["typed"]
    await streamer.restart()
    await streamer.sees(state="connected")
    for secret in (PASSWORD, obs.password):
        assert secret not in caplog.text + "".join(streamer.heard)
        assert redact(secret) == "[hidden]"
    assert files_with(chat.data_dir, PASSWORD) == []
    assert files_with(chat.data_dir, obs.password) == ["obs.json"]
    await streamer.press("forget")
    assert files_with(chat.data_dir, obs.password) == []


async def test_a_new_password_in_the_settings_is_followed(streamer, obs, obs_folder):
    await streamer.connect()
    obs.password = "another-One"
    await obs.hang_up(1001)
    await streamer.sees(state="wrong_password", waiting=3)
    write_settings(obs_folder, obs.port, obs.password)
    await streamer.sees(state="connected", waiting=3)


async def test_with_no_settings_no_port_is_guessed(streamer, obs, obs_folder):
    write_settings(obs_folder, obs.port).unlink()
    view = await streamer.press("allow")
    assert (view["state"], view["port"], obs.knocks) == ("no_settings", None, 0)
    obs.password = ""
    await streamer.connect(port=obs.port)


async def test_once_kicked_it_stays_away_until_it_is_asked_back(streamer, obs, chat):
    await streamer.connect()
    await obs.hang_up(4011)
    await streamer.sees(state="kicked")
    await chat.clock.advance(600)
    await streamer.restart()
    await chat.clock.advance(600)
    assert ((await streamer.look())["state"], obs.knocks) == ("kicked", 1)
    assert (await streamer.press("retry"))["state"] == "connected"


async def test_another_program_on_the_port_is_named_as_that(streamer):
    greetings = [None, "hello", '{"op": 0, "d": {}}', '{"op": 9, "d": {}}']

    async def serve(request):
        if (greeting := greetings.pop()) is None:
            return web.Response(text="Some other program")
        peer = web.WebSocketResponse()
        await peer.prepare(request)
        await peer.send_str(greeting)
        await peer.receive()
        return peer

    app = web.Application()
    app.router.add_get("/", serve)
    async with TestServer(app) as other:
        while greetings:
            assert (await streamer.press("allow", port=other.port))["state"] == "not_obs"


async def test_an_obs_that_is_starting_or_frozen_is_waited_for(streamer, obs, monkeypatch):
    monkeypatch.setattr("bot.adapters.obs.link.FIRST_TRY", 0)
    obs.failing["GetSceneList"] = 207
    await streamer.press("allow")
    await streamer.sees(state="busy")
    obs.failing.clear()
    await streamer.sees(overlay="ready", waiting=3)
    obs.frozen = True
    with monkeypatch.context() as patch:
        patch.setattr("bot.adapters.obs.client.PATIENCE", 0.01)
        assert (await streamer.look())["state"] == "busy"
    obs.frozen = False
    await streamer.sees(overlay="ready")


async def test_nothing_is_asked_while_obs_changes_its_scene_collection_or_quits(streamer, obs):
    await streamer.connect()
    await obs.tell("CurrentSceneCollectionChanging")
    await streamer.sees(state="busy")
    obs.asked.clear()
    await streamer.catches_up()
    assert obs.asked == []
    await obs.tell("CurrentSceneCollectionChanged")
    await streamer.sees(state="connected")
    await obs.tell("ExitStarted")
    await streamer.sees(state="busy")


async def test_a_damaged_file_of_choices_is_no_consent(streamer, obs, chat, caplog):
    await streamer.connect()

    async def damage():
        (chat.data_dir / "tokens" / "obs.json").write_text('{"typed": "my-Secret"', "utf-8")

    await streamer.restart(damage())
    assert ((await streamer.look())["state"], obs.knocks) == ("off", 1)
    assert "obs.json can't be read" in caplog.text
    assert "my-Secret" not in caplog.text


async def test_a_bad_request_is_explained_and_gives_no_consent(streamer):
    for route, body, says in (
        ("/allow", {"port": 0}, "'port' is wrong"),
        ("/allow", {"port": "my-Secret"}, "'port' must be a whole number"),
        ("/allow", {"password": "my-Secret"}, "Give the port"),
        ("/allow", {"password": "my-Secret" * 30}, "at most 200"),
        ("/allow", {"password": "my-Secret\ud800"}, "'password' is wrong"),
        ("/allow", {"host": "elsewhere"}, "There is no field 'host'"),
        ("/overlay", {"scene": ""}, "at least 1"),
        ("/scenes", {"scene": "BRB"}, "'starts_break' is missing"),
    ):
        status, answer = await streamer.ask("POST", route, body)
        assert status == 400
        assert says in answer["error"]
        assert "my-Secret" not in answer["error"]
    assert (await streamer.look())["state"] == "off"


async def test_the_demo_never_reaches_obs(obs, tmp_path):
    async with open_demo(tmp_path, port=0, crowd=0, seed=1) as demo, ClientSession() as session:
        session.headers["Authorization"] = f"Bearer {demo.url.rpartition('=')[2]}"
        async with session.post(f"{demo.site.url}/control/obs/allow", json={}) as answer:
            assert answer.status == 409
        async with session.get(f"{demo.site.url}/control/obs") as answer:
            assert ((await answer.json())["state"], obs.knocks) == ("demo", 0)


@pytest.mark.parametrize("old", [False, True])
def test_both_kinds_of_settings_file_are_read(obs_folder, old):
    write_settings(obs_folder, 50123, r"a=b%c;d#\n", enabled=False, old=old)
    assert dict(read_server()) == {
        "server_port": 50123,
        "server_password": r"a=b%c;d#\n",
        "server_enabled": False,
    }


def test_the_install_that_was_used_last_wins(tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "settings_folders", lambda: [tmp_path / "a", tmp_path / "b"])
    write_settings(tmp_path / "a", 50001, old=True)
    upgraded = write_settings(tmp_path / "a", 50002)
    os.utime(write_settings(tmp_path / "b", 50003), (1e9, 1e9))
    assert read_server().server_port == 50002
    os.utime(upgraded, (9e8, 9e8))
    assert read_server().server_port == 50003


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe\0", b"[]", b'{"server_port": 99999}', b"[OBSWebSocket]\nServerPort"]
)
def test_damaged_settings_are_as_good_as_none(obs_folder, old, content):
    write_settings(obs_folder, 50123, old=old).write_bytes(content)
    assert read_server() is None


def test_the_settings_are_looked_for_in_obs_own_folder():
    assert [folder.name for folder in settings_folders()] == ["obs-studio", "obs-studio"]

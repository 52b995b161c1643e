"""Chatcade against a real OBS under Xvfb: `python scripts/dev.py obs`. Not part of the tests.

It starts an OBS of its own, with its own settings folder and port. Debian's has no browser
source, so a colour source stands in: it has a width and a height, and keeps any other setting.
"""

import asyncio
import os
import secrets
import shutil
import signal
import socket
from contextlib import AsyncExitStack, suppress

import pytest

from bot.adapters.obs.client import ObsAway, ObsRefused, connect
from bot.adapters.obs.scenes import read_scenes
from bot.adapters.obs.settings import read_server
from tests.bot.adapters.obs.streamer import Streamer
from tests.standins.obs import BROWSER, free_port, write_settings

COLOUR = "color_source_v3"
PROFILE = "[General]\nName=Untitled\n[Video]\nBaseCX=640\nBaseCY=360\nFPSType=1\nFPSInt=5\n"


class RealObs:
    def __init__(self, folder, environment):
        self.folder = folder
        self.port, self.password = free_port(), secrets.token_urlsafe()
        self._environment = environment
        self._process = None
        self._stack = AsyncExitStack()

    async def start(self, *flags, password=None):
        """Also connects, for the test's own requests."""
        with (self.folder.parent / "obs.log").open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                "obs", "--multi", *flags, env=self._environment, stdout=log, stderr=log
            )
        async with asyncio.timeout(180):
            while not await self._is_ready(password or self.password):
                assert self._process.returncode is None, f"OBS has stopped. See {log.name}"
                await self._stack.aclose()
                await asyncio.sleep(1)

    async def _is_ready(self, password):
        with suppress(ObsAway):
            client = await self._stack.enter_async_context(connect(self.port, password))
            self._stack.callback(asyncio.create_task(client.listen(lambda _: None)).cancel)
            self.do = client.do
            return bool((await read_scenes(client)).current_program_scene_name)
        return False

    async def stop(self, how=signal.SIGINT):
        """On SIGINT it saves its scenes, as when its window is closed."""
        await self._stack.aclose()
        if self._process and self._process.returncode is None:
            self._process.send_signal(how)
            await asyncio.wait_for(self._process.wait(), 60)

    async def items(self, scene):
        return (await self.do("GetSceneItemList", sceneName=scene))["sceneItems"]

    async def switch(self, scene):
        await self.do("SetCurrentProgramScene", sceneName=scene)


@pytest.fixture
async def obs(obs_folder):
    if not (shutil.which("obs") and shutil.which("Xvfb")):
        pytest.fail("This needs OBS and Xvfb: apt install obs-studio obs-plugins xvfb")
    screen = await asyncio.create_subprocess_exec(
        *("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1100x760x24"),
        stdout=asyncio.subprocess.PIPE,
    )
    with socket.socket() as dead_end:  # For OBS's own look for updates.
        dead_end.bind(("127.0.0.1", 0))
        home = str(obs_folder.parent)
        obs = RealObs(
            obs_folder,
            {
                **dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), home),
                "PATH": os.environ["PATH"],
                "DISPLAY": f":{int(await screen.stdout.readline())}",
                "all_proxy": f"http://127.0.0.1:{dead_end.getsockname()[1]}",
            },
        )
        # A newer OBS moves these keys to its own file.
        write_settings(obs_folder, obs.port, obs.password, old=True)
        profile = obs_folder / "basic" / "profiles" / "Untitled"
        profile.mkdir(parents=True)
        (profile / "basic.ini").write_text(PROFILE, "utf-8")
        try:
            yield obs
        finally:
            await obs.stop(signal.SIGKILL)
            screen.terminate()
            await screen.wait()


async def test_against_a_real_obs(obs, chat, monkeypatch):
    async with Streamer(chat) as streamer:
        assert (await streamer.press("allow"))["state"] == "not_running"
        await obs.start()
        await streamer.sees(state="connected", waiting=3)
        if BROWSER not in (await obs.do("GetInputKindList"))["inputKinds"]:
            await streamer.sees(overlay="no_browser")
            with pytest.raises(ObsRefused, match="605"):
                await obs.do("CreateInput", sceneName="Scene", inputName="B", inputKind=BROWSER)
            monkeypatch.setattr("bot.adapters.obs.source.KIND", COLOUR)
        await adds_and_mends(streamer, obs)
        await follows_scenes(streamer, obs)
        await outlasts_a_restart_with_another_password(streamer, obs)


async def adds_and_mends(streamer, obs):
    await obs.do("CreateInput", sceneName="Scene", inputName="Chatcade", inputKind=COLOUR)
    await streamer.sees(overlay="missing")
    for _ in range(2):
        view = await streamer.press("overlay", scene="Scene")
        assert (view["overlay"], view["source"], view["failure"]) == ("ready", "Chatcade 2", None)
    _, item = await obs.items("Scene")
    assert (item["sceneItemLocked"], item["sceneItemTransform"]["boundsWidth"]) == (True, 640)
    assert (await obs.do("GetInputSettings", inputName="Chatcade"))["inputSettings"] == {}

    await obs.do("SetInputName", inputName="Chatcade 2", newInputName="Games")
    await obs.do("SetVideoSettings", baseWidth=360, baseHeight=640)
    await streamer.sees(overlay="outdated", source="Games")
    which = {"sceneName": "Scene", "sceneItemId": item["sceneItemId"]}
    await obs.do("SetSceneItemEnabled", sceneItemEnabled=False, **which)
    await obs.do("SetSceneItemTransform", sceneItemTransform={"positionX": 99}, **which)
    await streamer.sees(overlay="hidden")
    assert (await streamer.press("overlay", scene="Scene"))["overlay"] == "ready"
    placed = (await obs.items("Scene"))[1]["sceneItemTransform"]
    assert [placed[key] for key in ("positionX", "boundsWidth", "boundsHeight")] == [0, 360, 640]


async def follows_scenes(streamer, obs):
    for name in ("BRB", "Outer"):
        await obs.do("CreateScene", sceneName=name)
    await obs.do("CreateSceneItem", sceneName="Outer", sourceName="Scene")
    rows = [(each["name"], each["overlay"]) for each in (await streamer.tick("BRB"))["scenes"]]
    assert sorted(rows) == [("BRB", "ready"), ("Outer", "ready"), ("Scene", "ready")]
    await obs.switch("BRB")
    await streamer.until(lambda: streamer.in_break)
    await obs.do("SetSceneName", sceneName="BRB", newSceneName="Tea ☕")
    await streamer.sees(scene="Tea ☕")
    await streamer.catches_up()
    assert streamer.in_break

    collection = (await obs.do("GetSceneCollectionList"))["currentSceneCollectionName"]
    with suppress(ObsAway):  # OBS answers late.
        await obs.do("CreateSceneCollection", sceneCollectionName="Other")
    await streamer.sees(overlay="missing")
    await streamer.until(lambda: not streamer.in_break)
    with suppress(ObsAway):
        await obs.do("SetCurrentSceneCollection", sceneCollectionName=collection)
    await streamer.until(lambda: streamer.in_break)

    await streamer.restart(obs.switch("Scene"))
    await streamer.until(lambda: not streamer.in_break)


async def outlasts_a_restart_with_another_password(streamer, obs):
    await obs.stop()
    await streamer.sees(state="not_running")
    assert read_server().server_password == obs.password  # From the file as OBS has saved it.
    await obs.start("--websocket_password", "for-this-run", password="for-this-run")
    await streamer.sees(state="wrong_password", waiting=3)
    assert (await streamer.connect(port=obs.port, password="for-this-run"))["source"] == "Games"
    await obs.switch("Tea ☕")
    await streamer.until(lambda: streamer.in_break)

"""What OBS sends and saves: the overlay is added, or Chatcade knows that OBS is away or refused."""

import asyncio
import json
from contextlib import suppress
from types import SimpleNamespace
from unittest.mock import Mock, patch

from aiohttp import WSMsgType
from pydantic import ValidationError

from bot.adapters.obs import settings
from bot.adapters.obs.break_scenes import BreakScenes
from bot.adapters.obs.client import ObsAway, ObsClient, ObsRefused
from bot.adapters.obs.recognise import OverlayTarget
from bot.adapters.obs.scenes import read_scenes
from bot.adapters.obs.source import OverlaySources
from tests.fuzz.target import Target, edited
from tests.standins.obs import ObsStandIn, write_settings

_LOCAL = "http://127.0.0.1:8787"
_HELLO = {"op": 0, "d": {"rpcVersion": 1, "authentication": {"challenge": "c", "salt": "s"}}}
_RENAMED = {"eventType": "SceneNameChanged", "eventData": {"oldSceneName": "BRB", "sceneName": "B"}}
_FRAMES = 16  # About as many as one visit takes.


class _Socket:
    """To the stand-in, with no network. The first byte picks the frame that the rest spoils."""

    def __init__(self, data):
        self._data, self._count = data, 0
        self._frames = asyncio.Queue()
        self._obs = obs = ObsStandIn()
        obs.groups["Group"] = []
        obs.place("Game", "Group")
        obs.add("Group", "Old", url=f"{_LOCAL}/overlay#token=old")
        obs.add(
            "BRB", "Moved", is_local_file=True, local_file="gone.html", chatcade_file="gone.html"
        )
        for frame in (_HELLO, {"op": 2, "d": {}}, {"op": 5, "d": _RENAMED}):
            self._put(frame)

    def _put(self, frame):
        data, texts = self._data, [json.dumps(frame)]
        if data and data[0] % _FRAMES == self._count:
            # The true one follows, so that no request is left to wait for its time to run out.
            texts.insert(0, data[2:] if data[1:2] == b"!" else json.dumps(edited([frame], data)))
        self._count += 1
        for text in texts:
            self._frames.put_nowait(SimpleNamespace(type=WSMsgType.TEXT, data=text))

    async def send_json(self, frame):
        json.dumps(frame, allow_nan=False)
        if frame["op"] == 6:
            try:
                answer = self._obs._answer(frame["d"])
            except (LookupError, ValueError):  # It asks about something that was made up.
                answer = frame["d"] | {"requestStatus": {"result": False, "code": 600}}
            self._put({"op": 7, "d": answer})

    async def receive(self):
        return await self._frames.get()


async def _visit(rig):
    target = OverlayTarget(rig.folder / "overlay.html", _LOCAL, "new", lambda _: False)

    async def check(data):
        client = ObsClient(_Socket(data))
        consent = SimpleNamespace(choices=SimpleNamespace(break_scenes={"BRB": None}))
        breaks = BreakScenes(consent, Mock(), Mock(), Mock())
        try:
            await client.sign_in("password")
        except (ObsAway, ValidationError):  # `connect` makes the one into the other.
            return
        listening = asyncio.create_task(client.listen(breaks.hear))
        with suppress(ObsAway, ObsRefused):
            breaks.match(scenes := await read_scenes(client))
            sources = await OverlaySources.look(client, target)
            for scene in scenes.uuids:
                await sources.placing(scene)
            await sources.mend_in(scenes.current_program_scene_name or "Game")
        listening.cancel()
        with suppress(asyncio.CancelledError):
            await listening

    return check


async def _files(rig):
    folders = [rig.folder / "new", rig.folder / "old"]
    paths = [write_settings(folder, 1, old=folder.name == "old") for folder in folders]

    async def check(data):
        for path in paths:
            path.write_bytes(data)
        with patch.object(settings, "settings_folders", lambda: folders):
            server = settings.read_server()
        assert server is None or 1 <= server.server_port <= 65535

    return check


WEBSOCKET = Target(
    _visit,
    [
        *(f"{chr(64 + frame)}{place}1" for frame in range(_FRAMES) for place in "0369<?"),
        '@!{"op": 0, "d": {"rpcVersion": 1}}',
    ],
    [
        "\n",
        '"Game"',
        '"Group"',
        "OBS_SOURCE_TYPE_SCENE",
        f"{_LOCAL}/overlay#token=",
        "http://[",
        "207",
    ],
)
SETTINGS_FILES = Target(
    _files,
    [
        '{"server_enabled": true, "server_password": "a\\\\b", "server_port": 1}',
        "[General]\nA=1\n\n[OBSWebSocket]\nServerEnabled=true\nServerPort=1\nServerPassword=a\n",
    ],
    ["\n", "\n ", "[DEFAULT]", "ServerPort", "\ufeff"],
)

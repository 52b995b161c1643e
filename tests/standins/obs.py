"""A stand-in for OBS and its obs-websocket 5, on a free loopback port."""
# ruff: noqa: N802

import asyncio
import base64
import hashlib
import itertools
import json
import socket
import uuid

from aiohttp import web

PASSWORD = "tiger-Lily%42"
BROWSER = "browser_source"

_INTENTS = {
    "ExitStarted": 1,
    "CurrentSceneCollectionChanging": 2,
    "CurrentSceneCollectionChanged": 2,
    "CurrentProgramSceneChanged": 4,
    "SceneNameChanged": 4,
    "StreamStateChanged": 64,
}
_SIZE = {"width", "height"}


class Failed(Exception):
    pass


def write_settings(folder, port, password=PASSWORD, *, enabled=True, old=False):
    """As OBS does: `old` is before 30.2."""
    if old:
        path, password = folder / "global.ini", password.replace("\\", "\\\\")
        text = (
            "\ufeff[General]\nFirstRun=true\n\n[OBSWebSocket]\nFirstLoad=false\n"
            f"ServerEnabled={json.dumps(enabled)}\nServerPort={port}\nAlertsEnabled=false\n"
            f"AuthRequired=true\nServerPassword={password}\n"
        )
    else:
        path = folder / "plugin_config" / "obs-websocket" / "config.json"
        server = {"server_enabled": enabled, "server_password": password, "server_port": port}
        text = json.dumps({"auth_required": True, "first_load": False, **server})
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _hashed(text):
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


class ObsStandIn:
    def __init__(self):
        self.port = 0
        self.password = PASSWORD
        self.has_uuids = True  # From obs-websocket 5.4.
        self.kinds = ["image_source", BROWSER]
        self.canvas = (2560, 1440)
        self.scenes = {"Game": [], "BRB": [], "Chatting": []}
        self.groups = {}
        self.uuids = {}
        self.inputs = {}
        self.program = "Game"
        self.failing = {}  # A code for each request that fails.
        self.frozen = False
        self.asked = []
        self.knocks = 0
        self.restarts = 0  # Of a browser source's page.
        self.sessions = {}
        self._numbers = itertools.count(1)
        self._runner = None

    async def start(self):
        app = web.Application()
        app.router.add_get("/", self._serve)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self.hang_up(1001)
        await self._runner.cleanup()

    async def hang_up(self, code):
        await asyncio.gather(*(each.close(code=code) for each in list(self.sessions)))

    async def tell(self, event, **data):
        for each, intents in list(self.sessions.items()):
            if intents & _INTENTS[event]:
                await each.send_json({"op": 5, "d": {"eventType": event, "eventData": data}})

    async def switch(self, scene):
        self.program = scene
        await self.tell("CurrentProgramSceneChanged", sceneName=scene)

    async def rename(self, old, new):
        self.scenes = {new if name == old else name: items for name, items in self.scenes.items()}
        self.uuids[new] = self.uuids.pop(old, None) or str(uuid.uuid4())
        self.program = new if self.program == old else self.program
        await self.tell("SceneNameChanged", oldSceneName=old, sceneName=new)

    def add(self, scene, name, kind=BROWSER, **settings):
        self.inputs[name] = {"kind": kind, "settings": settings}
        return self.place(scene, name)

    def place(self, scene, name):
        item = {"sceneItemId": next(self._numbers), "sourceName": name, "sceneItemEnabled": True}
        self._items(scene).append(item)
        return item

    def sources_in(self, scene):
        return [item["sourceName"] for item in self.scenes[scene]]

    @property
    def changes(self):
        return [request for request in self.asked if not request.startswith("Get")]

    async def _serve(self, request):
        self.knocks += 1
        peer = web.WebSocketResponse()
        await peer.prepare(request)
        salt, challenge = uuid.uuid4().hex, uuid.uuid4().hex
        asks = {"authentication": {"challenge": challenge, "salt": salt}} if self.password else {}
        proof = _hashed(_hashed(self.password + salt) + challenge) if self.password else None
        await peer.send_json({"op": 0, "d": {"rpcVersion": 1, **asks}})
        async for message in peer:
            op, data = message.json()["op"], message.json()["d"]
            if op == 1 and data.get("authentication") != proof:
                await peer.close(code=4009)
            elif op == 1:
                self.sessions[peer] = data["eventSubscriptions"]
                await peer.send_json({"op": 2, "d": {"negotiatedRpcVersion": 1}})
            elif peer not in self.sessions:
                await peer.close(code=4007)
            elif not self.frozen:
                await peer.send_json({"op": 7, "d": self._answer(data)})
        self.sessions.pop(peer, None)
        return peer

    def _answer(self, asked):
        request = asked["requestType"]
        self.asked.append(request)
        answer = {"requestType": request, "requestId": asked["requestId"]}
        try:
            if request in self.failing:
                raise Failed(self.failing[request])
            data = getattr(self, f"_on_{request}")(asked["requestData"])
        except Failed as failed:
            return answer | {"requestStatus": {"result": False, "code": failed.args[0]}}
        answer["requestStatus"] = {"result": True, "code": 100}
        return answer | ({"responseData": data} if data else {})

    def _items(self, scene):
        if scene not in self.scenes | self.groups:
            raise Failed(600)
        return (self.scenes | self.groups)[scene]

    def _item(self, data):
        (item,) = [
            each
            for each in self._items(data["sceneName"])
            if each["sceneItemId"] == data["sceneItemId"]
        ]
        return item

    def _listed(self, scene):
        def listed(item):
            name = item["sourceName"]
            kind = "INPUT" if name in self.inputs else "SCENE"
            is_group = None if name in self.inputs else name in self.groups
            return item | {"sourceType": f"OBS_SOURCE_TYPE_{kind}", "isGroup": is_group}

        return {"sceneItems": [listed(item) for item in self._items(scene)]}

    def _on_GetInputKindList(self, _):
        return {"inputKinds": self.kinds}

    def _on_GetVideoSettings(self, _):
        width, height = self.canvas
        return {"baseWidth": width, "baseHeight": height, "outputWidth": 1280, "outputHeight": 720}

    def _on_GetSceneList(self, _):
        scenes = [{"sceneName": name} for name in reversed(self.scenes)]
        for scene in scenes if self.has_uuids else ():
            scene["sceneUuid"] = self.uuids.setdefault(scene["sceneName"], str(uuid.uuid4()))
        return {"currentProgramSceneName": self.program, "scenes": scenes}

    def _on_GetInputList(self, data):
        names = [name for name, each in self.inputs.items() if each["kind"] == data["inputKind"]]
        return {"inputs": [{"inputName": name} for name in names]}

    def _on_GetInputSettings(self, data):
        return {"inputSettings": self.inputs[data["inputName"]]["settings"]}

    def _on_GetSceneItemList(self, data):
        if data["sceneName"] in self.groups:
            raise Failed(602)
        return self._listed(data["sceneName"])

    def _on_GetGroupSceneItemList(self, data):
        if data["sceneName"] not in self.groups:
            raise Failed(602)
        return self._listed(data["sceneName"])

    def _on_CreateInput(self, data):
        self._items(data["sceneName"])
        if data["inputName"] in self.inputs | self.scenes | self.groups:
            raise Failed(601)
        if data["inputKind"] not in self.kinds:
            raise Failed(605)
        parts = data["sceneName"], data["inputName"], data["inputKind"]
        return {"sceneItemId": self.add(*parts, **data["inputSettings"])["sceneItemId"]}

    def _on_CreateSceneItem(self, data):
        return {"sceneItemId": self.place(data["sceneName"], data["sourceName"])["sceneItemId"]}

    def _on_SetInputSettings(self, data):
        source, given = self.inputs[data["inputName"]], data["inputSettings"]
        self.restarts += bool(given.keys() - _SIZE)
        source["settings"] = source["settings"] | given if data["overlay"] else given

    def _on_SetSceneItemTransform(self, data):
        self._item(data)["transform"] = data["sceneItemTransform"]

    def _on_SetSceneItemEnabled(self, data):
        self._item(data)["sceneItemEnabled"] = data["sceneItemEnabled"]

    def _on_SetSceneItemLocked(self, data):
        self._item(data)["sceneItemLocked"] = data["sceneItemLocked"]

    def _on_PressInputPropertiesButton(self, data):
        if data["propertyName"] != "refreshnocache":
            raise Failed(600)
        self.restarts += 1

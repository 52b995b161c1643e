"""Finds the overlay's source in OBS, adds it and mends it. Each step is safe to repeat."""

import asyncio

from pydantic import JsonValue

from bot.adapters.obs.client import NAME_TAKEN, ObsClient, ObsData, ObsRefused
from bot.adapters.obs.recognise import BrowserSettings, OverlayTarget
from bot.adapters.obs.scenes import SceneContents, SceneItem
from bot.adapters.obs.view import InScene

KIND = "browser_source"
NAMES = ("Chatcade", *(f"Chatcade {number}" for number in range(2, 21)))

_TOP_LEFT = 5
_NEVER_SIZED = BrowserSettings().width, BrowserSettings().height


class _Kinds(ObsData):
    input_kinds: list[str]


class _Canvas(ObsData):
    base_width: int
    base_height: int


class _Input(ObsData):
    input_name: str


class _Inputs(ObsData):
    inputs: list[_Input]


class _Settings(ObsData):
    input_settings: BrowserSettings


class _Added(ObsData):
    scene_item_id: int


class OverlaySources:
    """The sources that show this overlay, as `look` found them. Look again after a change."""

    def __init__(self, client: ObsClient, target: OverlayTarget) -> None:
        self.has_browser = False
        self._client = client
        self._target = target
        self._contents = SceneContents(client)
        self._canvas = (0, 0)
        self._found: dict[str, BrowserSettings] = {}
        self._stale: set[str] = set()

    @classmethod
    async def look(cls, client: ObsClient, target: OverlayTarget) -> "OverlaySources":
        self = cls(client, target)
        self.has_browser = KIND in (await client.get(_Kinds, "GetInputKindList")).input_kinds
        canvas = await client.get(_Canvas, "GetVideoSettings")
        self._canvas = canvas.base_width, canvas.base_height
        for each in (await client.get(_Inputs, "GetInputList", inputKind=KIND)).inputs:
            name = each.input_name
            source = (
                await client.get(_Settings, "GetInputSettings", inputName=name)
            ).input_settings
            opens = await asyncio.to_thread(target.is_opened_by, source)
            if opens is not None:
                self._found[name] = source
            if opens is False:
                self._stale.add(name)
        return self

    async def placing(self, scene: str) -> tuple[InScene, str | None]:
        """With the source's name."""
        if not self.has_browser:
            return InScene.NO_BROWSER, None
        if not (item := await self._item_in(scene)):
            return InScene.MISSING, None
        if not item.is_shown:
            return InScene.HIDDEN, item.source
        return InScene.OUTDATED if self._changes(item.source) else InScene.READY, item.source

    async def put_in(self, scene: str) -> None:
        """Only if it isn't there. One that the streamer has hidden or moved stays so."""
        if not self.has_browser or await self._item_in(scene):
            return
        if name := self._best():
            await self._mend_source(name)
            added = await self._client.get(
                _Added, "CreateSceneItem", sceneName=scene, sourceName=name
            )
        else:
            added = await self._create(scene)
        await self._fit(scene, added.scene_item_id)
        # Else it would take every click in OBS's preview from the sources under it.
        await self._client.do(
            "SetSceneItemLocked",
            sceneName=scene,
            sceneItemId=added.scene_item_id,
            sceneItemLocked=True,
        )

    async def mend_in(self, scene: str) -> None:
        if not (item := await self._item_in(scene)):
            await self.put_in(scene)
            return
        is_resized = "width" in await self._mend_source(item.source)
        if item.scene == scene and (is_resized or self._found[item.source].is_made_by_us):
            await self._fit(scene, item.number)
        if not item.is_shown:
            await self._client.do(
                "SetSceneItemEnabled",
                sceneName=item.scene,
                sceneItemId=item.number,
                sceneItemEnabled=True,
            )

    async def reload_files(self) -> None:
        """A file that OBS opened before Chatcade moved to another port would wait for ever."""
        for name, source in self._found.items():
            if source.is_local_file and name not in self._stale:
                await self._client.do(
                    "PressInputPropertiesButton", inputName=name, propertyName="refreshnocache"
                )

    async def _item_in(self, scene: str) -> SceneItem | None:
        items = [each for each in await self._contents.of(scene) if each.source in self._found]
        return max(items, key=lambda each: each.is_shown, default=None)

    def _best(self) -> str | None:
        """Not a tall one that the streamer has made for another canvas."""
        is_wide = self._canvas[0] >= self._canvas[1]
        fitting = [
            name
            for name, source in self._found.items()
            if (source.width >= source.height) == is_wide or self._may_resize(source)
        ]
        return min(fitting, key=lambda name: len(self._changes(name)), default=None)

    def _may_resize(self, source: BrowserSettings) -> bool:
        return source.is_made_by_us or (source.width, source.height) == _NEVER_SIZED

    def _changes(self, name: str) -> dict[str, JsonValue]:
        """No more than is wrong, as most changes make OBS restart the page in mid-game."""
        source = self._found[name]
        changes = self._target.settings() if name in self._stale else {}
        if not source.is_made_by_us:
            changes.pop("chatcade_file", None)  # Its size stays the streamer's to choose.
        if self._may_resize(source) and (source.width, source.height) != self._canvas:
            changes["width"], changes["height"] = self._canvas
        return changes

    async def _mend_source(self, name: str) -> dict[str, JsonValue]:
        if changes := self._changes(name):
            await self._client.do(
                "SetInputSettings", inputName=name, inputSettings=changes, overlay=True
            )
        return changes

    async def _create(self, scene: str) -> _Added:
        width, height = self._canvas
        settings = self._target.settings()
        settings |= {"width": width, "height": height, "reroute_audio": True}
        for name in NAMES:
            try:
                return await self._client.get(
                    _Added,
                    "CreateInput",
                    sceneName=scene,
                    inputName=name,
                    inputKind=KIND,
                    inputSettings=settings,
                )
            except ObsRefused as refusal:
                if refusal.code != NAME_TAKEN:
                    raise
        raise ObsRefused("CreateInput", NAME_TAKEN)

    async def _fit(self, scene: str, item: int) -> None:
        zeros = ("positionX", "positionY", "rotation", "boundsAlignment")
        crops = ("cropLeft", "cropTop", "cropRight", "cropBottom")
        transform: dict[str, JsonValue] = {
            **dict.fromkeys((*zeros, *crops), 0),
            "alignment": _TOP_LEFT,
            "boundsType": "OBS_BOUNDS_SCALE_INNER",
            "boundsWidth": self._canvas[0],
            "boundsHeight": self._canvas[1],
        }
        await self._client.do(
            "SetSceneItemTransform", sceneName=scene, sceneItemId=item, sceneItemTransform=transform
        )

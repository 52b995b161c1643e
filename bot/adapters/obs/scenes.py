"""OBS's scenes, and what is in them."""

from dataclasses import dataclass

from bot.adapters.obs.client import ObsClient, ObsData


class _Scene(ObsData):
    scene_name: str
    scene_uuid: str | None = None


class ObsScenes(ObsData):
    current_program_scene_name: str | None = None
    scenes: list[_Scene]

    @property
    def uuids(self) -> dict[str, str | None]:
        """By name, from the top of OBS's own list. It sends them from the bottom."""
        return {scene.scene_name: scene.scene_uuid for scene in reversed(self.scenes)}


class _Item(ObsData):
    scene_item_id: int
    scene_item_enabled: bool
    source_name: str
    source_type: str
    is_group: bool | None = None


class _Items(ObsData):
    scene_items: list[_Item]


@dataclass(frozen=True)
class SceneItem:
    scene: str  # Or the group or the inner scene that holds it.
    number: int
    source: str
    is_shown: bool


class SceneContents:
    """Asks for each scene once, as many may hold the same inner one."""

    def __init__(self, client: ObsClient) -> None:
        self._client = client
        self._known: dict[str, list[SceneItem]] = {}

    async def of(self, scene: str, *, is_group: bool = False) -> list[SceneItem]:
        """With what its groups and inner scenes hold, unless the streamer has hidden those."""
        if scene not in self._known:
            found = self._known[scene] = []
            request = "GetGroupSceneItemList" if is_group else "GetSceneItemList"
            for item in (await self._client.get(_Items, request, sceneName=scene)).scene_items:
                name, is_shown = item.source_name, item.scene_item_enabled
                if item.source_type != "OBS_SOURCE_TYPE_SCENE":
                    found.append(SceneItem(scene, item.scene_item_id, name, is_shown))
                elif is_shown:
                    found += await self.of(name, is_group=bool(item.is_group))
        return self._known[scene]


async def read_scenes(client: ObsClient) -> ObsScenes:
    return await client.get(ObsScenes, "GetSceneList")

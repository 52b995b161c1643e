"""How things stand with OBS, for the panel and `doctor`. Each puts it in its own words."""

from enum import StrEnum, auto

from pydantic import BaseModel


class ObsState(StrEnum):
    OFF = auto()  # The streamer hasn't agreed.
    DEMO = auto()
    CONNECTING = auto()
    CONNECTED = auto()
    BUSY = auto()  # Starting, changing its scene collection, or frozen.
    NO_SETTINGS = auto()
    SERVER_OFF = auto()
    NOT_RUNNING = auto()
    WRONG_PASSWORD = auto()
    NOT_OBS = auto()
    KICKED = auto()


class InScene(StrEnum):
    """Of the overlay in one scene."""

    READY = auto()
    MISSING = auto()
    HIDDEN = auto()
    OUTDATED = auto()
    NO_BROWSER = auto()
    GONE = auto()  # The scene itself.


class ObsFailure(StrEnum):
    REFUSED = auto()
    EVENTS_OFF = auto()
    NOT_SAVED = auto()


class SceneView(BaseModel):
    name: str
    starts_break: bool
    on_air: bool = False
    overlay: InScene | None = None


class ObsView(BaseModel):
    state: ObsState
    port: int | None = None
    typed: bool = False
    scene: str | None = None  # The one on air, which the next two are about.
    overlay: InScene | None = None
    source: str | None = None
    scenes: list[SceneView] = []
    failure: ObsFailure | None = None

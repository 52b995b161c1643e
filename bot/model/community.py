"""A community has settings and wallets of its own, and a place on each of its platforms."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.model.people import People
from bot.model.tokens import Tokens
from bot.model.traits import ChatTraits
from config.model import CommunityConfig
from config.settings.tree import Settings
from config.words import Words

_UNKNOWN = ChatTraits()  # For a saved table or purchase of a platform that this version lacks.


class Connection(StrEnum):
    OFF = "off"
    CONNECTING = "connecting"
    CONNECTED = "connected"
    READ_ONLY = "read_only"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class PlaceStatus:
    """What an adapter last said of a place. Mods read `detail` in chat, so it holds no secret."""

    state: Connection = Connection.OFF
    detail: str = ""
    live: bool | None = None  # Whether the stream is on air; None while nobody has said.
    # Those in force that would spoil an event: "emote_only", "slow", "unique".
    chat_modes: frozenset[str] = frozenset()


@dataclass(eq=False)
class Place:
    """A community's home on one platform, such as a channel or a server."""

    community: "Community" = field(repr=False)
    platform: str
    id: str
    status: PlaceStatus | None = None


@dataclass(eq=False)
class Community:
    id: int
    config: CommunityConfig
    tokens: Tokens
    people: People
    settings: Settings  # Replaced on each change, like `words`: read it anew, don't keep it.
    words: Words
    platforms: Mapping[str, ChatTraits]  # All that there are, whether or not it has a place there.
    places: dict[str, Place] = field(default_factory=dict)  # By platform.
    is_served: bool = (
        True  # False once it is taken out of the config, for commands still under way.
    )

    @property
    def name(self) -> str:
        return self.config.name

    @property
    def live(self) -> bool | None:
        """True if any of its streams is on air, and False if all are known to be off."""
        said = {status.live for status in self._streams()}
        if True in said:
            return True
        return False if said == {False} else None

    @property
    def chat_modes(self) -> frozenset[str]:
        return frozenset(mode for status in self._streams() for mode in status.chat_modes)

    def traits(self, platform: str) -> ChatTraits:
        return self.platforms.get(platform, _UNKNOWN)

    def title_of(self, platform: str) -> str:
        """A platform's name as viewers read it."""
        key = f"mod.name.{platform}"
        return self.words(key) if key in self.words.lines else platform.title()

    def _streams(self) -> list[PlaceStatus]:
        return [
            place.status or PlaceStatus()
            for place in self.places.values()
            if self.traits(place.platform).on_stream
        ]

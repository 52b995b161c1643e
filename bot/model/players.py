"""Who is playing, and where."""

from dataclasses import dataclass, field
from typing import Final

API = "api"  # The platform of whatever calls the HTTP API.
SYSTEM = "house"  # In place of a platform, for computer players, the crowd and the control page.


# Final, not frozen: one is made for each line of chat, and freezing would triple the cost.
@dataclass(slots=True, unsafe_hash=True)
class Player:
    """A platform's user id. Names change, so two players are equal whatever they are called."""

    platform: Final[str]
    id: Final[str]
    name: Final[str] = field(compare=False)
    login: Final[str] = field(default="", compare=False)
    colour: Final[str | None] = field(default=None, compare=False)  # As "#rrggbb".
    source: Final[str] = field(default="", compare=False)  # A bridged chat's label: "tiktok".


@dataclass(frozen=True, slots=True)
class Channel:
    """Where a line is said. A stream's chat is one channel, and a server has many."""

    platform: str
    id: str


API_CHANNEL = Channel(API, API)

"""Who is playing, and where."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final


class Platform(StrEnum):
    TWITCH = "twitch"
    DISCORD = "discord"
    API = "api"
    HOUSE = "house"  # Computer players, the crowd and the control page. No chat is here.


# Final, not frozen: one is made for each line of chat, and freezing would triple the cost.
@dataclass(slots=True, unsafe_hash=True)
class Player:
    """A platform's user id. Names change, so two players are equal whatever they are called."""

    platform: Final[Platform]
    id: Final[str]
    name: Final[str] = field(compare=False)
    login: Final[str] = field(default="", compare=False)
    colour: Final[str | None] = field(default=None, compare=False)  # As "#rrggbb".


@dataclass(frozen=True, slots=True)
class Channel:
    platform: Platform
    id: str  # Twitch: the channel's login. Discord: the channel's id. The API has just one.


API_CHANNEL = Channel(Platform.API, "api")

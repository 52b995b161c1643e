"""Who is playing, and where."""

from dataclasses import dataclass, field
from enum import StrEnum


class Platform(StrEnum):
    TWITCH = "twitch"
    DISCORD = "discord"
    API = "api"
    HOUSE = "house"  # Computer players, the crowd and the control page. No chat is here.


@dataclass(frozen=True, slots=True)
class Player:
    """A platform's user id. Names change, so two players are equal whatever they are called."""

    platform: Platform
    id: str
    name: str = field(compare=False)
    login: str = field(default="", compare=False)
    colour: str | None = field(default=None, compare=False)  # As "#rrggbb".


@dataclass(frozen=True, slots=True)
class Channel:
    platform: Platform
    id: str  # Twitch: the channel's login. Discord: the channel's id. The API has just one.


API_CHANNEL = Channel(Platform.API, "api")

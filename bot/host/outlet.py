"""What the host needs of an adapter in order to speak unasked."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from bot.host.community import Community
from bot.host.reply import Reply
from bot.model.players import Channel


class Sender(Protocol):
    """Both methods only queue: they never wait and never raise."""

    def say(self, community: Community, channel: Channel, reply: Reply) -> None:
        """Speak in one channel of this platform, as when a turn times out."""

    def announce(self, community: Community, reply: Reply, origin: Channel | None) -> None:
        """Tell the whole community. `origin` is where the event was started, on any platform."""


class Connection(StrEnum):
    OFF = "off"
    CONNECTING = "connecting"
    CONNECTED = "connected"
    READ_ONLY = "read_only"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Health:
    """How a platform's connection stands. Mods read `detail` in chat, so it holds no secret."""

    state: Connection = Connection.OFF
    detail: str = ""

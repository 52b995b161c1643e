"""What the host needs of an adapter in order to speak unasked."""

from typing import Protocol

from bot.model.community import Community
from bot.model.players import Channel
from bot.model.reply import Reply


class Sender(Protocol):
    """Both methods only queue: they never wait and never raise."""

    def say(self, community: Community, channel: Channel, reply: Reply) -> None:
        """Speak in one channel of this platform, as when a turn times out."""

    def announce(self, community: Community, reply: Reply, origin: Channel | None) -> None:
        """Tell the whole community. `origin` is where the event was started, on any platform.

        On a platform with buttons, an empty reply only closes the announcement before it.
        """

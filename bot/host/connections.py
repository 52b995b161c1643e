"""What the running adapters have handed the host: a way to speak, their status, and roles."""

from collections.abc import Callable, Sequence

from bot.model.community import Community, Connection, Place, PlaceStatus
from bot.model.message import Message
from bot.model.players import Channel
from bot.model.reply import Reply
from bot.model.roles import RoleProvider
from bot.model.sender import Sender


class Connections:
    def __init__(self, platforms: Sequence[str]) -> None:
        """`platforms` are those that Chatcade has to connect to, which have a status."""
        self.listener: Callable[[Message], None] | None = None  # While a page shows the chat.
        self._senders: dict[str, Sender] = {}
        self._status = dict.fromkeys(platforms, PlaceStatus())  # Of a platform as a whole.
        self._roles: dict[str, RoleProvider] = {}
        self._openings: set[int] = set()  # By community.
        self._role_listeners: list[Callable[[], None]] = []
        self._connected_listeners: list[Callable[[], None]] = []

    def attach(self, platform: str, sender: Sender) -> None:
        self._senders[platform] = sender

    def attach_roles(self, platform: str, roles: RoleProvider) -> None:
        self._roles[platform] = roles
        for listener in self._role_listeners:
            listener()

    def detach(self, platform: str) -> None:
        self._senders.pop(platform, None)
        self._roles.pop(platform, None)

    def say(self, community: Community, channel: Channel, reply: Reply) -> None:
        if (sender := self._senders.get(channel.platform)) and (spoken := reply.spoken()):
            sender.say(community, channel, spoken)

    def announce(self, community: Community, reply: Reply, origin: Channel | None = None) -> None:
        """Boards aside, one with choices is an opening, and the next one closes it."""
        closes = reply.board is None and self.has_opening(community)
        if reply.board is None:
            (self._openings.add if reply.choices else self._openings.discard)(community.id)
        spoken = reply.spoken()
        for platform, sender in self._senders.items():
            traits = community.traits(platform)
            if reply.live and traits.on_stream and not community.live:
                continue  # Nobody is there, and its chat couldn't show the event.
            if spoken or (closes and traits.buttons):
                sender.announce(community, spoken or Reply(""), origin)

    def has_opening(self, community: Community) -> bool:
        return community.id in self._openings

    @property
    def roles(self) -> RoleProvider | None:
        return next(iter(self._roles.values()), None)

    def on_roles(self, listener: Callable[[], None]) -> None:
        """Call `listener` whenever a platform that has roles has logged in."""
        self._role_listeners.append(listener)

    def report(self, platform: str, places: Sequence[Place], status: PlaceStatus) -> None:
        """Of a whole platform, in place of what was said of its `places`."""
        self._status[platform] = status
        for place in places:
            place.status = None
        if status.state is Connection.CONNECTED:
            for listener in self._connected_listeners:
                listener()

    def on_connected(self, listener: Callable[[], None]) -> None:
        """Call `listener` whenever a whole platform reports that it is connected."""
        self._connected_listeners.append(listener)

    def status(self, community: Community) -> dict[str, PlaceStatus]:
        """On each platform. A community never learns how another's place stands.

        A platform that is only read is an extra, and is left out until it is set up.
        """
        return {
            platform: (place.status if (place := community.places.get(platform)) else None) or whole
            for platform, whole in self._status.items()
            if community.traits(platform).speaks or platform in community.places
        }

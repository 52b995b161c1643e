"""How an adapter tells the host what happens on its platform."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bot.host.connections import Connections
from bot.host.events.runners import Events
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.router import Job, Router
from bot.host.tables.crowds import Crowds
from bot.model.community import Place, PlaceStatus
from bot.model.message import Message
from bot.model.moderation import Moderation
from bot.model.reply import Reply
from bot.model.roles import RoleProvider
from bot.model.sender import Sender
from bot.model.support import Support

log = logging.getLogger(__name__)


class Inbox:
    """One platform's. Only `handle` ever waits."""

    def __init__(
        self,
        platform: str,
        places: Iterable[Place],
        router: Router,
        on_air: OnAirs,
        events: Events,
        connections: Connections,
        crowds: Crowds,
        overlays: Overlays,
    ) -> None:
        self._platform = platform
        self._places = places
        self._router = router
        self._on_air = on_air
        self._events = events
        self._connections = connections
        self._crowds = crowds
        self._overlays = overlays
        self._is_closed = False

    def receive(self, message: Message) -> Job | None:
        """Chat, shots and votes are dealt with here. Any other command gives a job to await.

        A job gives the replies, after all that it changed is saved, and never raises.
        """
        if listener := self._connections.listener:
            listener(message)
        return self._router.receive(message)

    async def handle(self, message: Message) -> list[Reply]:
        """`receive`, for a reader that can wait."""
        job = self.receive(message)
        return await job if job else []

    def is_request(self, message: Message) -> bool:
        return self._router.is_request(message)

    def moderate(self, place: Place, act: Moderation) -> None:
        with _contained(place):
            self._on_air[place.community].moderate(place.platform, act)

    def support(self, place: Place, support: Support) -> None:
        with _contained(place):
            self._events[place.community].support(support)

    def has_opening(self, place: Place) -> bool:
        """Whether the choices of its community's last announcement still stand."""
        return self._connections.has_opening(place.community)

    def is_playing(self, place: Place) -> bool:
        """Whether an event or a crowd game waits for its chat, for a platform that is rationed."""
        community = place.community
        return community.is_served and (
            self._events[community].active or self._crowds.table(community) is not None
        )

    def is_on_screen(self, place: Place) -> bool:
        """Whether its community's overlay is open somewhere, as it is just before a stream."""
        return place.community.is_served and self._overlays[place.community].pages > 0

    def report(self, place: Place | None, status: PlaceStatus) -> None:
        """How the connection to a place stands, or without one, to the whole platform."""
        if self._is_closed:
            return
        if place:
            place.status = status
        else:
            self._connections.report(self._platform, list(self._places), status)

    def identify(self, place: Place, streamer_id: str) -> None:
        """By this id, other services know the channel's emotes."""
        place.streamer_id = streamer_id

    def attach(self, sender: Sender) -> None:
        """Let the host speak unasked, until the adapter ends."""
        if not self._is_closed:
            self._connections.attach(self._platform, sender)

    def attach_roles(self, roles: RoleProvider) -> None:
        """Let the shop give roles. Call it after each login."""
        if not self._is_closed:
            self._connections.attach_roles(self._platform, roles)

    def close(self) -> None:
        """Not for the adapter. One that is slow to end can then not undo what the next has said."""
        if not self._is_closed:
            self._is_closed = True
            self._connections.detach(self._platform)


@contextmanager
def _contained(place: Place) -> Iterator[None]:
    """One community's fault must not end a connection that others share."""
    try:
        yield
    except Exception:
        log.exception("Something that happened in %s could not be handled", place.id)

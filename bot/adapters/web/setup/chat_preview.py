"""The last lines of a stream's chat, to show that they arrive. The page may be on stream too."""

from collections import deque
from itertools import count

from bot.adapters.web.replies import Json
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.on_air.filter import clean
from bot.host.on_air.moderation import OnAirs
from bot.model.message import Message

KEPT = 12
LONGEST = 160  # Characters.
UNWATCHED = 90  # Seconds. A browser lets a tab in the background ask only once a minute.


class ChatPreview:
    """It listens only while a page asks, and filters only then, so a racing chat costs little."""

    def __init__(
        self, connections: Connections, communities: Communities, on_air: OnAirs, clock: Clock
    ) -> None:
        self._connections = connections
        self._communities = communities
        self._on_air = on_air
        self._clock = clock
        self._heard: deque[tuple[int, Message, int]] = deque(maxlen=KEPT)
        self._numbers = count()
        self._until = 0.0

    def lines(self) -> list[Json]:
        self._connections.listener = self._hear
        self._until = self._clock.monotonic() + UNWATCHED
        main = self._communities.main
        on_air, places = self._on_air[main], {(p.platform, p.id) for p in main.places.values()}
        has_several = sum(main.traits(platform).on_stream for platform in main.places) > 1
        return [
            {
                "id": number,
                "name": name,
                "text": clean(message.text)[:LONGEST],
                "chat": main.title_of(message.channel.platform) * has_several,
            }
            for number, message, since in self._heard
            if (message.channel.platform, message.channel.id) in places
            and not on_air.is_withdrawn(message, since)
            and (name := on_air.name(message.player, message.player.name, since))
            and on_air.is_fit(message.text)
        ]

    def _hear(self, message: Message) -> None:
        community = message.community
        if self._clock.monotonic() > self._until:
            self._connections.listener = None
            self._heard.clear()
        elif message.traits.on_stream and community is self._communities.main:
            self._heard.append((next(self._numbers), message, self._on_air[community].moment))

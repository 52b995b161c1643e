"""Keeps each community's emote words up to date, for as long as its overlay is open."""

import asyncio
import hashlib
import logging
import math
import secrets
from collections import defaultdict
from dataclasses import dataclass, field

from bot.adapters.emotes.client import EmoteClient, EmoteError, NoSuchEmotes
from bot.adapters.emotes.services import EVERYONE, SERVICES, Listed, Owner, is_id
from bot.host.clock import Clock
from bot.model.community import Community
from bot.model.emotes import WordEmote

log = logging.getLogger(__name__)

REFRESH, RETRY = 600, 60  # Seconds until a list is asked for again: after an answer, and a fault.
LOOK = 1.0  # Seconds between looks at the settings and the channels.

_Source = tuple[str, Owner]  # With the name of the service.


@dataclass
class _List:
    emotes: list[tuple[Listed, WordEmote]] = field(default_factory=list)
    due: float = -math.inf
    asking: asyncio.Task[None] | None = None
    is_down: bool = False


class EmoteLists:
    def __init__(self, client: EmoteClient, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._secret = secrets.token_bytes(16)
        self._lists: defaultdict[_Source, _List] = defaultdict(_List)
        self._addresses: dict[int, dict[str, str]] = {}  # By community, then by the emote's key.

    def address(self, key: str) -> str | None:
        return next((each[key] for each in self._addresses.values() if key in each), None)

    async def follow(self, community: Community) -> None:
        """Until it is cancelled. Each list is asked for by itself, so none waits for another."""
        used: list[object] | None = None
        async with asyncio.TaskGroup() as group:
            while True:
                lists = {source: self._lists[source] for source in _sources(community)}
                for source, each in lists.items():
                    is_asked = each.asking and not each.asking.done()  # Maybe for another page.
                    if not is_asked and each.due <= self._clock.monotonic():
                        each.asking = group.create_task(self._refresh(source, each))
                if used != (used := [(source, each.due) for source, each in lists.items()]):
                    self._use(community, list(lists.values()))
                await asyncio.sleep(LOOK)

    def _use(self, community: Community, lists: list[_List]) -> None:
        emotes = [pair for each in reversed(lists) for pair in each.emotes]
        community.emotes = {listed.word: emote for listed, emote in emotes}
        self._addresses[community.id] = {emote.key: listed.address for listed, emote in emotes}

    async def _refresh(self, source: _Source, kept: _List) -> None:
        """While the service is down, the list stays as it last was."""
        service, wait = SERVICES[source[0]], REFRESH
        try:
            found = await service.ask(self._client, source[1])
            kept.emotes = [(listed, self._keyed(listed)) for listed in found]
        except NoSuchEmotes:
            kept.emotes = []
        except Exception as error:  # noqa: BLE001 Whatever it is, the overlay's socket must outlive it.
            wait = RETRY
            if not any(
                each.is_down for (name, _), each in self._lists.items() if name == source[0]
            ):
                why = error if isinstance(error, EmoteError) else f"gave a fault ({error!r})"
                log.warning("%s %s. Its emotes may show as words for now.", service.title, why)
        kept.due, kept.is_down = self._clock.monotonic() + wait, wait == RETRY

    def _keyed(self, listed: Listed) -> WordEmote:
        """The key can't be guessed, so only an overlay page can make Chatcade fetch a picture."""
        key = hashlib.blake2s(listed.address.encode(), digest_size=12, key=self._secret)
        return WordEmote(key.hexdigest(), listed.kind, listed.width)


def _sources(community: Community) -> list[_Source]:
    """Where two have one word, the first wins: so a channel's own come before everyone's."""
    own, common = [], []
    for name in community.settings.overlay.emotes:
        places = [p for p in community.places.values() if p.platform in SERVICES[name].platforms]
        own += [(name, (p.platform, p.streamer_id)) for p in places if is_id(p.streamer_id)]
        common += [(name, EVERYONE)] if places else []
    return own + common

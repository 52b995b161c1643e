"""What one EventSub session is subscribed to. Only chat messages are essential."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from twitchio.http import Route

from bot.adapters.twitch import events
from bot.adapters.twitch.account import Account
from bot.adapters.twitch.api import TwitchError, reading_answer
from bot.adapters.twitch.chat import TwitchChat
from bot.adapters.twitch.events import Json
from bot.adapters.twitch.token import REWARD_SCOPE

log = logging.getLogger(__name__)

_PATH = "eventsub/subscriptions"
_AS_CHATTER = (events.MESSAGE, events.DELETE, events.BAN, events.CLEAR, events.NOTICE, events.MODES)
_STREAM = (events.ONLINE, events.OFFLINE)
_MAX_PAGES = 20


@dataclass(frozen=True)
class Topic:
    kind: str
    channel_id: str

    @classmethod
    def of(cls, subscription: Json) -> "Topic":
        return cls(subscription["type"], subscription["condition"].get("broadcaster_user_id"))


@dataclass(frozen=True)
class _Listed:
    id: str
    topic: Topic
    session: str | None


class Subscriptions:
    def __init__(self, account: Account) -> None:
        self.session = ""  # Its id, once Twitch has said welcome.
        self.active: set[Topic] = set()
        self._account = account
        self._web = account.api.web
        self._refused: set[Topic] = set()
        self._missed: set[Topic] = set()

    def has(self, chat: TwitchChat, kind: str = events.MESSAGE) -> bool:
        return Topic(kind, chat.id or "") in self.active

    async def add_chat(self, chat: TwitchChat) -> None:
        if chat.id and not self.has(chat):
            await self._add(Topic(events.MESSAGE, chat.id))

    async def add_extras(self, chats: Sequence[TwitchChat]) -> None:
        """Try for each that is still missing. One that Twitch refuses is done without."""
        token = self._account.token
        own = Topic(events.REWARD, token.user_id)
        wanted = [
            Topic(kind, chat.id)
            for kind in (*_AS_CHATTER[1:], *_STREAM, events.REWARD)
            for chat in chats
            if chat.id and self.has(chat)
        ]
        for topic in wanted:
            if topic.kind == events.REWARD and (topic != own or REWARD_SCOPE not in token.scopes):
                continue
            if topic in self.active or topic in self._refused:
                continue
            try:
                await self._add(topic)
            except TwitchError as error:
                log.debug("Twitch did not grant %s: %s", topic.kind, error)
                over_budget = error.status == 429 and topic.kind in _STREAM
                if over_budget or (error.is_refusal and error.status != 409):
                    self._refused.add(topic)
                elif not error.status:
                    return  # The rest would each wait in vain too.

    async def lost(self) -> set[Topic]:
        """What Twitch has twice running failed to list, though the socket seems well."""
        try:
            listed = {s.topic for s in await self._list() if s.session in (self.session, None)}
        except TwitchError:
            return set()
        missing = self.active - listed
        lost, self._missed = missing & self._missed, missing
        self.active -= lost
        return lost

    async def _add(self, topic: Topic) -> None:
        # Not `subscribe_websocket`, which takes a 409 for success and leaves the socket deaf.
        try:
            await self._create(topic)
        except TwitchError as error:
            if error.status != 409:
                raise
            rivals = [listed for listed in await self._list() if listed.topic == topic]
            if not any(rival.session == self.session for rival in rivals):
                for orphan in rivals:
                    with suppress(TwitchError):
                        await self._web.request(Route("DELETE", _PATH, params={"id": orphan.id}))
                await self._create(topic)
        self.active.add(topic)

    async def _create(self, topic: Topic) -> None:
        condition = {"broadcaster_user_id": topic.channel_id}
        if topic.kind in _AS_CHATTER:
            condition["user_id"] = self._account.token.user_id
        transport = {"method": "websocket", "session_id": self.session}
        body = {"type": topic.kind, "version": "1", "condition": condition, "transport": transport}
        await self._web.request_json(Route("POST", _PATH, json=body))

    async def _list(self) -> list[_Listed]:
        found, cursor = [], None
        for _ in range(_MAX_PAGES):
            route = Route("GET", _PATH, params={"status": "enabled", "after": cursor})
            page = await self._web.request_json(route)
            with reading_answer():
                found += [
                    _Listed(each["id"], Topic.of(each), each["transport"].get("session_id"))
                    for each in page["data"]
                    if each["status"] == "enabled"
                ]
                cursor = (page.get("pagination") or {}).get("cursor")
            if not cursor:
                break
        return found

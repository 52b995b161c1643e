"""One EventSub session, from its welcome through any handovers until it fails."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from yarl import URL

from bot.adapters.twitch import events
from bot.adapters.twitch.account import Account
from bot.adapters.twitch.api import MISSHAPEN, TwitchError
from bot.adapters.twitch.events import Json
from bot.adapters.twitch.race import race
from bot.adapters.twitch.room import Room
from bot.adapters.twitch.socket import Socket
from bot.adapters.twitch.status import Status
from bot.adapters.twitch.subscriptions import Subscriptions, Topic
from bot.adapters.twitch.survey import survey
from bot.adapters.twitch.timing import Timing

log = logging.getLogger(__name__)


class Session:
    def __init__(
        self,
        account: Account,
        rooms: Sequence[Room],
        status: Status,
        timing: Timing,
        hearing: Callable[[Sequence[Room]], None],
    ) -> None:
        self._account = account
        self._rooms = rooms
        self._status = status
        self._timing = timing
        self._hearing = hearing
        self._by_id: dict[str, Room] = {}
        self._sockets: list[Socket] = []  # Two during a handover, the newer last.
        self._subs = Subscriptions(account, "")
        self._unreadable: set[str] = set()

    async def run(self, url: str) -> None:
        """Never returns: it raises what ended the session."""
        try:
            await self._account.tend()
            await self._find_rooms()  # First: Twitch closes a socket that idles for 10 s.
            if not self._by_id:
                raise TwitchError("there is no channel to read")
            socket = await self._open(str(URL(url).update_query(keepalive_timeout_seconds=10)))
            self._subs.session = socket.session_id or ""
            await race(self._follow(), self._keep_subscribed())
        finally:
            for room in self._rooms:
                room.community.live, room.live_told = None, -math.inf
            await asyncio.gather(*(socket.leave() for socket in self._sockets))

    async def _open(self, url: str) -> Socket:
        account = self._account
        socket = Socket(
            account.api, account.token.user_id, self._timing, self._notified, self._revoked
        )
        self._sockets.append(socket)
        await socket.open(url)
        return socket

    async def _follow(self) -> NoReturn:
        while True:
            old = self._sockets[-1]
            await old.stirred.wait()
            if old.move_to is None:
                raise TwitchError(old.why)
            # Twitch goes on using the old socket until the new one is welcomed, so read both.
            new = await self._open(old.move_to)
            self._subs.session = new.session_id or ""
            with suppress(TimeoutError):
                await asyncio.wait_for(old.ended.wait(), self._timing.goodbye)
            await old.leave()
            self._sockets.remove(old)

    async def _keep_subscribed(self) -> NoReturn:
        surveyed = -math.inf
        while True:
            await self._subscribe_to_chat()
            await self._subs.add_extras(self._rooms)
            if time.monotonic() - surveyed >= self._timing.survey:
                await survey(self._account.api, self._rooms, self._subs, self._timing)
                surveyed = time.monotonic()
            await asyncio.sleep(self._timing.check)
            await self._account.tend()
            if any(topic.kind == events.MESSAGE for topic in await self._subs.lost()):
                raise TwitchError("the subscription to chat was lost")
            with suppress(TwitchError):
                await self._find_rooms()

    async def _find_rooms(self) -> None:
        speaker = self._account.token.user_id
        for room in self._rooms:
            room.id = room.id or await self._account.api.user_id(room.login)
            self._status.found(room, room.id is not None)
            if room.id:
                self._by_id[room.id] = room
                room.speaker = speaker
                room.has_role = room.has_role or room.id == speaker

    async def _subscribe_to_chat(self) -> None:
        """One channel that turns the account away doesn't stop the others."""
        failure = None
        for room in self._rooms:
            try:
                await self._subs.add_chat(room)
            except TwitchError as error:
                failure = error
                if error.status == 403:
                    self._status.barred(room, True)
        heard = [room for room in self._rooms if self._subs.has(room)]
        if failure and not heard:
            raise failure
        for room in heard:
            self._status.barred(room, False)
        self._hearing(heard)

    def _notified(self, data: Json) -> bool:
        kind = data["metadata"]["subscription_type"]
        try:
            event = data["payload"]["event"]
            room = self._by_id.get(event["broadcaster_user_id"])
            if room is None:
                return False
            if kind == events.MESSAGE:
                return events.read_message(room, event)
            if room.is_new(f"event:{data['metadata']['message_id']}"):
                events.read_other(room, kind, event)
        except MISSHAPEN as error:
            if kind not in self._unreadable and len(self._unreadable) < 20:
                self._unreadable.add(kind)
                log.warning(
                    "Twitch sent a %s that Chatcade can't read (%s). Look for a newer Chatcade.",
                    kind,
                    type(error).__name__,
                )
        return False

    def _revoked(self, subscription: Json) -> None:
        topic = Topic.of(subscription)
        self._subs.active.discard(topic)
        if topic.kind == events.MESSAGE:  # Starting afresh shows whether the token went with it.
            self._sockets[-1].end(f"Twitch ended the subscription ({subscription.get('status')})")

"""One EventSub session, from its welcome through any handovers until it fails."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from yarl import URL

from bot.adapters.stream_chat.json_values import MISSHAPEN
from bot.adapters.stream_chat.race import race
from bot.adapters.twitch import events
from bot.adapters.twitch.account import Account
from bot.adapters.twitch.api import TwitchError
from bot.adapters.twitch.chat import TwitchChat
from bot.adapters.twitch.events import Json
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
        chats: Sequence[TwitchChat],
        status: Status,
        timing: Timing,
        hearing: Callable[[Sequence[TwitchChat]], None],
    ) -> None:
        self._account = account
        self._chats = chats
        self._status = status
        self._timing = timing
        self._hearing = hearing
        self._by_id: dict[str, TwitchChat] = {}
        self._sockets: list[Socket] = []  # Two during a handover, the newer last.
        self._subs = Subscriptions(account)
        self._unreadable: set[str] = set()

    async def run(self, url: str) -> None:
        """Never returns: it raises what ended the session."""
        try:
            await self._account.tend()
            await self._find_chats()  # First: Twitch closes a socket that idles for 10 s.
            if not self._by_id:
                raise TwitchError("there is no channel to read")
            socket = await self._open(str(URL(url).update_query(keepalive_timeout_seconds=10)))
            self._subs.session = socket.session_id or ""
            await race(self._follow(), self._keep_subscribed())
        finally:
            for chat in self._chats:
                chat.set_live(None)
                chat.live_told = -math.inf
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
            await self._subs.add_extras(self._chats)
            if time.monotonic() - surveyed >= self._timing.survey:
                await survey(self._account.api, self._chats, self._subs, self._timing)
                surveyed = time.monotonic()
            await asyncio.sleep(self._timing.check)
            await self._account.tend()
            if any(topic.kind == events.MESSAGE for topic in await self._subs.lost()):
                raise TwitchError("the subscription to chat was lost")
            with suppress(TwitchError):
                await self._find_chats()

    async def _find_chats(self) -> None:
        speaker = self._account.token.user_id
        for chat in self._chats:
            chat.id = chat.id or await self._account.api.user_id(chat.login)
            self._status.found(chat, chat.id is not None)
            if chat.id:
                self._by_id[chat.id] = chat
                chat.identify(chat.id)
                chat.speaker = speaker
                chat.has_role = chat.has_role or chat.id == speaker

    async def _subscribe_to_chat(self) -> None:
        """One channel that turns the account away doesn't stop the others."""
        failure = None
        for chat in self._chats:
            try:
                await self._subs.add_chat(chat)
            except TwitchError as error:
                failure = error
                if error.status == 403:
                    self._status.barred(chat, True)
        heard = [chat for chat in self._chats if self._subs.has(chat)]
        if failure and not heard:
            raise failure
        for chat in heard:
            self._status.barred(chat, False)
        self._hearing(heard)

    def _notified(self, data: Json) -> bool:
        kind = data["metadata"]["subscription_type"]
        try:
            event = data["payload"]["event"]
            chat = self._by_id.get(event["broadcaster_user_id"])
            if chat is None:
                return False
            if kind == events.MESSAGE:
                return events.read_message(chat, event)
            if chat.is_new(f"event:{data['metadata']['message_id']}"):
                events.read_other(chat, kind, event)
        except MISSHAPEN as error:
            if kind not in self._unreadable and len(self._unreadable) < 20:
                self._unreadable.add(kind)
                log.warning(
                    "Twitch sent a %a that Chatcade can't read (%s). Look for a newer Chatcade.",
                    kind,
                    type(error).__name__,
                )
        return False

    def _revoked(self, subscription: Json) -> None:
        topic = Topic.of(subscription)
        self._subs.active.discard(topic)
        if topic.kind == events.MESSAGE:  # Starting afresh shows whether the token went with it.
            self._sockets[-1].end(f"Twitch ended the subscription ({subscription.get('status')})")

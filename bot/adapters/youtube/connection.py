"""Follows each YouTube channel from stream to stream, within one key's quota."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from functools import partial

from bot.adapters.youtube.api import (
    DataApi,
    KeyRefused,
    NotPublic,
    NotThere,
    QuotaUsedUp,
    YouTubeError,
    open_api,
)
from bot.adapters.youtube.chat import YouTubeChat
from bot.adapters.youtube.config import YouTubeConfig
from bot.adapters.youtube.quota import DAILY, READ, Quota
from bot.adapters.youtube.reading import Reading
from bot.adapters.youtube.streams import MAX_CHATS, StreamFinder, find_channel
from bot.adapters.youtube.timing import YouTubeTiming
from bot.host.backoff import Backoff
from bot.host.clock import Clock
from bot.host.inbox import Inbox
from bot.host.platform import Places, Tools
from bot.model.community import Connection
from config.errors import Problem

log = logging.getLogger(__name__)

NO_KEY = "YouTube needs an API key. Choose YouTube on the home page, which shows how to get one."
SAVE_SECONDS = 60


async def run_youtube(
    inbox: Inbox, places: Places, tools: Tools, timing: YouTubeTiming | None = None
) -> None:
    config, timing = tools.config.of(YouTubeConfig), timing or YouTubeTiming()
    if not config.api_key:
        raise Problem(NO_KEY)
    quota = Quota(tools.state, tools.clock, config.api_key)
    await quota.load()
    followers: list[Follower] = []

    def idle() -> float:
        """The seconds between two reads of one chat, while no game needs it."""
        chats = sum(len(each.readers) for each in followers)
        lasting = timing.horizon * READ / max(quota.left, 1)
        return min(max(timing.idle, lasting) * chats, timing.slowest)

    try:
        async with open_api(config, timing, quota.spend) as api, asyncio.TaskGroup() as group:
            for place in places:
                chat = YouTubeChat(place, inbox, tools.tasks)
                followers.append(Follower(api, quota, chat, inbox, tools.clock, timing, idle))
                group.create_task(followers[-1].run(group))
            while True:
                await tools.clock.sleep(SAVE_SECONDS)
                await quota.save()
    except* KeyRefused as refusals:
        raise Problem(f"{refusals.exceptions[0]}.") from None
    finally:
        await quota.save()


class Follower:
    def __init__(
        self,
        api: DataApi,
        quota: Quota,
        chat: YouTubeChat,
        inbox: Inbox,
        clock: Clock,
        timing: YouTubeTiming,
        idle: Callable[[], float],
    ) -> None:
        self.readers: set[str] = set()  # The ids of the chats that are being read.
        self._api = api
        self._quota = quota
        self._chat = chat
        self._clock = clock
        self._timing = timing
        self._idle = idle
        self._is_needed = partial(inbox.is_playing, chat.place)
        self._is_on_screen = partial(inbox.is_on_screen, chat.place)
        self._private: dict[str, str] = {}  # What is told of each chat that a key can't read.
        self._likely_until = clock.monotonic() + timing.likely
        self._looked = self._searched = -math.inf

    async def run(self, group: asyncio.TaskGroup) -> None:
        """Ends only if there is no such channel."""
        self._chat.set_state(Connection.CONNECTING)
        backoff, finder = self._backoff(), None
        while True:
            try:
                if finder is None:
                    channel = await find_channel(self._api, self._chat.place.id)
                    finder = StreamFinder(self._api, channel)
                    self._chat.identify(channel.id)
                await self._look(finder, group)
                backoff.reset()
            except NotThere as error:
                if finder is None:
                    return self._tell(Connection.FAILED, f"{error}. Check it on the home page.")
                await self._rest(error, backoff)
            except YouTubeError as error:
                await self._rest(error, backoff)
            else:
                while self._clock.monotonic() - self._looked < self._between_looks():
                    await self._clock.sleep(min(1, self._timing.glance * 4))

    async def _look(self, finder: StreamFinder, group: asyncio.TaskGroup) -> None:
        now = self._clock.monotonic()
        search = (
            not self.readers and self._is_likely() and now >= self._searched + self._timing.search
        )
        self._searched = now if search else self._searched
        chats = await finder.chats(search=search)
        self._looked, self._quota.is_used_up = now, False
        self._private = {each: why for each, why in self._private.items() if each in chats}
        for chat_id in chats:
            if chat_id not in {*self.readers, *self._private} and len(self.readers) < MAX_CHATS:
                self.readers.add(chat_id)
                group.create_task(self._read(chat_id))
        if self.readers:
            return
        if self._private:  # Else a fault that has passed would be shown in its place.
            self._chat.set_live(True)
            self._tell(Connection.FAILED, min(self._private.values()))
        else:
            self._all_is_well()

    def _is_likely(self) -> bool:
        """Whether a stream may be about to start."""
        is_soon = self._clock.monotonic() < self._likely_until
        return is_soon or self._is_on_screen() or bool(self._chat.community.live)

    def _between_looks(self) -> float:
        is_worth_it = self._is_needed() or (self._is_likely() and self._quota.may_look_often)
        return self._timing.look if is_worth_it and not self.readers else self._timing.slow_look

    async def _read(self, chat_id: str) -> None:
        reading = Reading(self._api, chat_id, self._chat, self._clock, self._timing)
        backoff = self._backoff()
        self._chat.set_live(True)
        while chat_id in self.readers:
            try:
                await reading.read(self._is_needed, self._idle)
            except NotThere:
                self.readers.remove(chat_id)
            except NotPublic as error:
                self.readers.remove(chat_id)
                self._private[chat_id] = f"Chat isn't heard: {error}."
                self._tell(Connection.FAILED, self._private[chat_id])
            except YouTubeError as error:
                await self._rest(error, backoff)
            else:
                self._quota.is_used_up = False
                backoff.reset()
                self._all_is_well()
        self._likely_until = self._clock.monotonic() + self._timing.likely

    async def _rest(self, error: YouTubeError, backoff: Backoff) -> None:
        if isinstance(error, KeyRefused):
            raise error
        pause = backoff.failed()
        if isinstance(error, QuotaUsedUp):
            self._quota.is_used_up, renewed = True, self._quota.renewed_at
            pause = min(self._timing.used_up, renewed - self._clock.now() + self._timing.idle)
            hour = time.strftime("%H:%M", time.localtime(renewed))
            self._chat.set_live(None)
            self._tell(Connection.FAILED, f"{error}. Chat is heard again from {hour}.")
        else:
            self._tell(Connection.CONNECTING, f"{error}. Trying again.")
        await self._clock.sleep(pause)

    def _all_is_well(self) -> None:
        left = f"about {self._quota.left:,} of today's {DAILY:,} units are left"
        self._chat.set_live(bool(self.readers))
        self._chat.set_state(Connection.READ_ONLY, left if self.readers else f"no stream; {left}")

    def _tell(self, state: Connection, detail: str) -> None:
        if detail != self._chat.status.detail:
            log.warning("YouTube, %s: %s", self._chat.place.id, detail)
        self._chat.set_state(state, detail)

    def _backoff(self) -> Backoff:
        return Backoff(self._timing.first_retry, self._timing.last_retry)

"""Keeps each Kick channel's chat coming. Each has its own socket, and fails alone."""

import asyncio
import logging
import time
from contextlib import suppress

from bot.adapters.kick.chat import QUIET, KickChat
from bot.adapters.kick.config import KICK, KickConfig, KickIds
from bot.adapters.kick.feeds import feed_for
from bot.adapters.kick.site import (
    KickError,
    KickRefusal,
    KickSite,
    NoSuchChannel,
    Service,
    open_site,
)
from bot.adapters.kick.timing import KickTiming
from bot.host.backoff import Backoff
from bot.host.inbox import Inbox
from bot.host.platform import Places, Tools
from bot.model.community import Connection
from bot.store.database import StoreError

log = logging.getLogger(__name__)

_PASTE = "Kick refused to tell the channel's ids. Choose Kick on the home page, and paste them."


async def run_kick(
    inbox: Inbox, places: Places, tools: Tools, timing: KickTiming | None = None
) -> None:
    async with asyncio.TaskGroup() as group:
        for place in places:
            chat = KickChat(place, inbox, tools.tasks)
            group.create_task(KickConnection(chat, tools, timing or KickTiming()).run())


class KickConnection:
    def __init__(self, chat: KickChat, tools: Tools, timing: KickTiming) -> None:
        self._chat = chat
        self._slug = chat.place.id
        self._config = tools.config.of(KickConfig)
        self._state = tools.state
        self._timing = timing
        self._backoff = Backoff(timing.first_retry, timing.last_retry)

    async def run(self) -> None:
        """Ends only if the channel's ids can't be had."""
        self._chat.set_state(Connection.CONNECTING)
        async with open_site(self._config, self._timing) as site:
            while self._chat.status.state is not Connection.FAILED:
                try:
                    await self._stay(site, await self._ids(site))
                except NoSuchChannel:
                    self._fail(f"Kick has no channel called {self._slug}.")
                except KickRefusal:
                    self._fail(_PASTE)  # It is Kick's block, so it isn't tried again.
                except KickError as error:
                    await self._pause(error, self._backoff.failed())

    async def _ids(self, site: KickSite) -> KickIds:
        """Kept once they are known, since Kick may refuse the next look-up."""
        if ids := self._config.ids_of(self._slug):
            return ids
        key = f"{KICK}.ids.{self._slug}"
        with suppress(StoreError):
            if saved := await self._state.read(key):
                return KickIds.read(saved)
        ids = await site.look_up(self._slug)
        with suppress(StoreError):
            await self._state.write(key, str(ids))
        return ids

    async def _stay(self, site: KickSite, ids: KickIds) -> None:
        chat, timing = self._chat, self._timing
        chat.room = ids.room
        chat.identify(str(ids.user or ""))
        refused: list[Service | None] = []  # The last that was, if the last try ended so.
        while True:
            service, began = None, time.monotonic()
            try:
                service = await site.service(ids)
                await feed_for(service)(site, ids, timing, chat.take, self._joined).read(service)
            except KickError as error:
                if time.monotonic() - began > timing.last_retry + timing.request:
                    self._backoff.reset()
                is_refused = isinstance(error, KickRefusal)
                pause = timing.refused if is_refused and service in refused else None
                refused = [service] if is_refused else []
                chat.set_live(None)  # It may end while nobody listens.
                await self._pause(error, pause or self._backoff.failed())

    def _joined(self) -> None:
        self._chat.set_state(Connection.READ_ONLY, "" if self._chat.has_heard else QUIET)

    async def _pause(self, error: KickError, seconds: float) -> None:
        if self._chat.status.detail != str(error):
            log.warning("%s's chat on Kick isn't heard: %s. Trying again.", self._slug, error)
        self._chat.set_state(Connection.CONNECTING, str(error))
        await asyncio.sleep(seconds)

    def _fail(self, why: str) -> None:
        log.warning("%s's chat on Kick isn't heard. %s", self._slug, why)
        self._chat.set_state(Connection.FAILED, why)

"""Reads one stream's chat: as it comes while a game needs it, and slowly in between."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress

from bot.adapters.stream_chat.json_values import MISSHAPEN, Json
from bot.adapters.youtube.api import DataApi, NotThere, PlaceLost
from bot.adapters.youtube.chat import YouTubeChat
from bot.adapters.youtube.timing import YouTubeTiming
from bot.host.clock import Clock


class Reading:
    """Its place in the chat outlasts a fault, so nothing that was said meanwhile is lost."""

    def __init__(
        self, api: DataApi, chat_id: str, chat: YouTubeChat, clock: Clock, timing: YouTubeTiming
    ) -> None:
        self._api = api
        self._id = chat_id
        self._chat = chat
        self._clock = clock
        self._timing = timing
        self._token: str | None = None
        self._heard_at = -math.inf  # By the wall clock, which counts a computer's sleep.
        self._began = -math.inf
        self._listed = -math.inf
        self._interval = 0.0  # That YouTube asks for between two single reads.
        self._stream_failed = False

    async def read(self, is_needed: Callable[[], bool], idle: Callable[[], float]) -> None:
        """Waits until a call is due, and makes it. Raises `NotThere` once the stream is over."""
        clock, timing = self._clock, self._timing
        while True:
            if abs(clock.now() - self._heard_at) > timing.stale:
                self._token = None
            is_urgent, since = is_needed(), clock.monotonic() - self._began
            streams = is_urgent and self._token is not None and not self._stream_failed
            may_list = clock.monotonic() - self._listed >= self._interval
            if streams and since >= timing.reopen:
                break
            if may_list and not streams and (is_urgent or not self._token or since >= idle()):
                break
            await clock.sleep(timing.glance)
        try:
            await (self._stream(is_needed) if streams else self._list())
        except PlaceLost:
            self._token = None
            raise

    async def _list(self) -> None:
        self._stream_failed = False
        page = await self._api.read(self._id, self._token)
        self._listed = self._clock.monotonic()
        # The first stream needn't wait for this.
        self._began = self._listed - self._timing.reopen
        self._interval = self._timing.reopen
        with suppress(*MISSHAPEN):
            self._interval = min(int(page["pollingIntervalMillis"]) / 1000, self._timing.slowest)
        await self._take(page)

    async def _stream(self, is_needed: Callable[[], bool]) -> None:
        # Google doesn't document how a stream is framed, so after a fault a single read follows.
        self._stream_failed, self._began = True, self._clock.monotonic()
        async with self._api.stream(self._id, self._token) as pages:
            async for page in pages:
                await self._take(page)
                if not is_needed():
                    break
        self._stream_failed = False

    async def _take(self, page: Json) -> None:
        """A chat opens with its history, which isn't played."""
        items, token = page.get("items"), page.get("nextPageToken")
        for item in items if isinstance(items, list) else ():
            with suppress(*MISSHAPEN):
                if self._token is None:
                    self._chat.is_new(item["id"])
                elif self._chat.take(item):
                    await asyncio.sleep(0)
        self._token = token if token and isinstance(token, str) else self._token
        self._heard_at = self._clock.now()
        if page.get("offlineAt"):
            raise NotThere("the stream is over")

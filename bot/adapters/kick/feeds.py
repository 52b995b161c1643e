"""The two services that carry Kick's chat. Both give the same events on the same channels."""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

import aiohttp

from bot.adapters.kick.config import KickIds
from bot.adapters.kick.site import (
    CENTRIFUGO,
    MAX_ANSWER,
    KickError,
    KickRefusal,
    KickSite,
    Service,
    not_connected,
)
from bot.adapters.kick.timing import KickTiming
from bot.adapters.stream_chat.json_values import MISSHAPEN, Json
from bot.adapters.stream_chat.race import race

log = logging.getLogger(__name__)

# Is given an event's name and its data, and tells whether that started a command.
Hear = Callable[[str, Json], bool]

_CONNECT, _CHAT, _REFRESH = 1, 2, 9  # The ids of commands. The other channels follow `_CHAT`.
_NO_RETRY = range(4000, 4100)  # Pusher's codes.


def channels_of(ids: KickIds) -> tuple[str, ...]:
    """Chat comes on the first. Gifted subs, going live and tips each have their own."""
    room, channel = ids.room, ids.channel
    return f"chatrooms.{room}.v2", f"chatroom_{room}", f"channel.{channel}", f"channel_{channel}"


class Feed:
    """One socket. Whatever goes wrong with it is raised as a `KickError`."""

    def __init__(
        self,
        site: KickSite,
        ids: KickIds,
        timing: KickTiming,
        hear: Hear,
        joined: Callable[[], None],
    ) -> None:
        self._site = site
        self._channels = channels_of(ids)
        self._timing = timing
        self._hear = hear
        self._joined = joined
        self._has_joined = False
        self._frames = 0
        self._patience = timing.request  # Seconds of silence that end it.

    async def read(self, service: Service) -> None:
        """Never returns."""
        timing = self._timing
        try:
            async with asyncio.timeout(timing.request):
                self._socket = await self._site.session.ws_connect(
                    service.url,
                    origin="https://kick.com",
                    heartbeat=timing.idle,
                    max_msg_size=MAX_ANSWER,
                    timeout=aiohttp.ClientWSTimeout(ws_close=timing.goodbye),
                )
        except (aiohttp.ClientError, OSError) as error:
            raise not_connected(error) from None
        async with self._socket:
            await race(self._listen(), self._watch(), self._keep())

    async def take(self, text: str) -> None:
        """A frame may hold several objects, a line each. One that can't be read is skipped."""
        for line in text.split("\n"):
            with suppress(*MISSHAPEN):
                if await self._understand(json.loads(line)):
                    await asyncio.sleep(0)

    async def _understand(self, item: Json) -> bool:
        raise NotImplementedError

    async def _keep(self) -> NoReturn:
        """Whatever must be sent unasked."""
        raise NotImplementedError

    def _join(self) -> None:
        self._has_joined = True
        self._joined()

    async def _listen(self) -> NoReturn:
        async for frame in self._socket:
            self._frames += 1
            if frame.type is aiohttp.WSMsgType.TEXT:
                await self.take(frame.data)
        refused = self._socket.close_code in _NO_RETRY and not self._has_joined
        raise (KickRefusal if refused else KickError)("Kick closed the connection")

    async def _watch(self) -> NoReturn:
        last, quiet = self._frames, 0.0
        while quiet < (self._patience if self._has_joined else self._timing.request):
            await asyncio.sleep(self._timing.glance)
            is_alive = self._has_joined and self._frames != last
            last, quiet = self._frames, 0 if is_alive else quiet + self._timing.glance
        raise KickError("Kick fell silent")

    async def _send(self, item: object) -> None:
        try:
            await self._socket.send_json(item)
        except (aiohttp.ClientError, OSError):
            raise KickError("Kick closed the connection") from None


class Centrifugo(Feed):
    async def _keep(self) -> NoReturn:
        self._lives: asyncio.Queue[float] = asyncio.Queue(1)  # How long the pass is good for.
        command = {"token": await self._site.token(), "name": "js"}
        await self._send({"id": _CONNECT, "connect": command})
        while True:
            await asyncio.sleep(await self._lives.get() * 0.8)
            await self._send({"id": _REFRESH, "refresh": {"token": await self._site.token()}})

    async def _understand(self, item: Json) -> bool:
        if push := item.get("push"):
            if "disconnect" in push or "unsubscribe" in push:
                raise KickError("Kick ended the feed")
            data = push["pub"]["data"]
            return self._hear(data["event"], data["data"])
        if item == {}:
            await self._send({})
        elif "error" in item:
            if item.get("id") in (_CONNECT, _CHAT, _REFRESH):
                raise KickRefusal("Kick wouldn't let Chatcade into the chat")
            log.info("Kick won't tell of all that happens beside chat, such as gifts.")
        elif item["id"] == _CHAT:
            self._join()
        elif item["id"] == _REFRESH:
            self._renew_in_time(item["refresh"])
        elif item["id"] == _CONNECT:
            await self._subscribe(item["connect"])
        return False

    async def _subscribe(self, welcome: Json) -> None:
        self._renew_in_time(welcome)
        self._patience = float(welcome.get("ping") or "inf") + self._timing.late
        for number, channel in enumerate(self._channels, _CHAT):
            await self._send({"id": number, "subscribe": {"channel": channel}})

    def _renew_in_time(self, answer: Json) -> None:
        if answer.get("expires") and not self._lives.full():
            self._lives.put_nowait(max(self._timing.last_retry, float(answer["ttl"])))


class Pusher(Feed):
    async def _keep(self) -> NoReturn:
        self._patience = 2 * self._timing.idle
        while True:
            last = self._frames
            await asyncio.sleep(self._timing.idle / 2)
            if self._frames == last:
                await self._send({"event": "pusher:ping", "data": {}})

    async def _understand(self, item: Json) -> bool:
        match item["event"]:
            case "pusher:connection_established":
                for channel in self._channels:
                    wish = {"auth": "", "channel": channel}
                    await self._send({"event": "pusher:subscribe", "data": wish})
            case "pusher_internal:subscription_succeeded":
                if item["channel"] == self._channels[0]:
                    self._join()
            case "pusher:ping":
                await self._send({"event": "pusher:pong", "data": {}})
            case "pusher:error" if (code := item["data"]["code"]) is not None:
                fault = KickRefusal if code in _NO_RETRY else KickError
                raise fault("Kick wouldn't let Chatcade into the chat")
            case name:
                return self._hear(name, item["data"])
        return False


def feed_for(service: Service) -> type[Feed]:
    return Centrifugo if service.provider == CENTRIFUGO else Pusher

"""twitchio's EventSub socket, made to report what befalls it and not to mend it.

Left to itself it goes deaf for good after one failed resubscribe, a missing welcome or a refused
handover, and it stops reading while a handover is under way.
"""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType
from twitchio import WebsocketConnectionException
from twitchio.eventsub.websockets import Websocket

from bot.adapters.twitch.api import Helix, TwitchError
from bot.adapters.twitch.events import Json
from bot.adapters.twitch.timing import Timing

log = logging.getLogger(__name__)

_GLANCES = 10
_TEXT = WSMsgType.TEXT


class Socket(Websocket):
    def __init__(
        self,
        api: Helix,
        user_id: str,
        timing: Timing,
        notified: Callable[[Json], bool],
        revoked: Callable[[Json], None],
    ) -> None:
        super().__init__(client=api, token_for=user_id, http=api.web)
        self.ended = asyncio.Event()
        self.stirred = asyncio.Event()  # It has ended, or Twitch has asked us to move.
        self.move_to: str | None = None
        self.why = "the connection was closed"
        self._frames = 0
        self._timing = timing
        self._notified = notified
        self._revoked = revoked

    async def open(self, url: str) -> None:
        """Returns once Twitch has said welcome."""
        connecting = asyncio.create_task(self.connect(url=url, fail_once=True))
        ending = asyncio.create_task(self.ended.wait())
        try:
            await asyncio.wait(
                [connecting, ending],
                timeout=self._timing.welcome,
                return_when=asyncio.FIRST_COMPLETED,
            )
            if not connecting.done():
                raise TwitchError(self.why if self.ended.is_set() else "no welcome in time")
            connecting.result()
        except WebsocketConnectionException:
            raise TwitchError("no connection to EventSub") from None
        finally:
            connecting.cancel()
            ending.cancel()

    def end(self, why: str) -> None:
        if not self.ended.is_set():
            self.why = why
        self.ended.set()
        self.stirred.set()

    async def leave(self) -> None:
        for task in (self._listen_task, self._keep_alive_task):
            if task:
                task.cancel()
        with suppress(TimeoutError):  # A dead peer never answers the goodbye.
            async with asyncio.timeout(self._timing.goodbye):
                await self.close()

    async def _listen(self) -> None:
        socket = self._socket
        assert socket
        try:
            async for frame in socket:
                self._frames += 1
                if frame.type is _TEXT:
                    await self._read(frame.data)
        except Exception as error:  # noqa: BLE001 - A new socket is made from nothing.
            self.end(f"a frame could not be read ({type(error).__name__})")
        finally:
            self.end(f"the connection was closed ({socket.close_code})")

    async def _read(self, text: str) -> None:
        try:
            data = json.loads(text)
        except ValueError:
            log.warning("Twitch sent a frame that isn't JSON. It was skipped.")
            return
        kind = data["metadata"]["message_type"]
        if kind == "notification":
            try:
                if self._notified(data):
                    await asyncio.sleep(0)
            except Exception:  # A new socket would lose everybody's chat for a while.
                log.exception("Something from Twitch couldn't be handled. It was skipped.")
        elif kind == "session_welcome":
            await self._process_welcome(data)
        elif kind == "session_reconnect":
            self.move_to = data["payload"]["session"]["reconnect_url"]
            self.stirred.set()
        elif kind == "revocation":
            self._revoked(data["payload"]["subscription"])

    async def _process_keepalive(self) -> None:
        # Counts glances, not time: neither a stall of ours nor a change of the clocks is silence.
        last, quiet = self._frames, 0
        while quiet < _GLANCES:
            await asyncio.sleep(self._timing.silence / _GLANCES)
            quiet = quiet + 1 if self._frames == last else 0
            last = self._frames
        self.end("Twitch fell silent")

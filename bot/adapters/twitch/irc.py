"""Twitch chat without an account: IRC over a WebSocket, which can read but not speak."""

import asyncio
import random
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from typing import NoReturn, Self

import aiohttp
from irctokens.line import Line, build

from bot.adapters.certificates import certificate_watch
from bot.adapters.stream_chat.race import race
from bot.adapters.twitch import lines
from bot.adapters.twitch.api import TwitchError, not_connected
from bot.adapters.twitch.chat import TwitchChat
from bot.adapters.twitch.timing import Timing

_JOINS_AT_ONCE = 20
_GLANCES = 10
_SIGNS_OF_A_CHANNEL = ("JOIN", "ROOMSTATE", "PRIVMSG")


class Irc:
    """One connection. Whatever goes wrong with it is raised as a `TwitchError`."""

    def __init__(self, url: str, timing: Timing) -> None:
        self._url = url
        self._timing = timing
        self._stack = AsyncExitStack()
        self._frames = 0
        self._moved = False

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            session = await stack.enter_async_context(
                aiohttp.ClientSession(trace_configs=[certificate_watch()])
            )
            patience = aiohttp.ClientWSTimeout(ws_close=self._timing.goodbye)
            try:
                async with asyncio.timeout(self._timing.welcome):
                    self._socket = await session.ws_connect(self._url, timeout=patience)
                    stack.push_async_callback(self._socket.close)
                    await self._greet()
            except TimeoutError:
                raise TwitchError("no welcome in time") from None
            except (aiohttp.ClientError, OSError) as error:
                raise not_connected(error) from None
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def can_join(self, login: str) -> bool:
        """Twitch answers a join to a channel that doesn't exist with a notice, or not at all."""
        await self._send("JOIN", f"#{login}")
        with suppress(TimeoutError):
            async with asyncio.timeout(self._timing.joins / 2):
                while True:
                    for line in await self._lines():
                        if line.command in (*_SIGNS_OF_A_CHANNEL, "NOTICE"):
                            return line.command != "NOTICE"
        return False

    async def read(
        self, chats: Sequence[TwitchChat], found: Callable[[TwitchChat, bool], None]
    ) -> None:
        """Never returns. `found` is told of each channel whether it could be joined."""
        unjoined = set(chats)
        await race(
            self._listen(chats, unjoined, found), self._join(unjoined, found), self._keep_alive()
        )

    async def _greet(self) -> None:
        await self._send("CAP", "REQ", "twitch.tv/tags twitch.tv/commands")
        await self._send("NICK", f"justinfan{random.randrange(10_000, 100_000)}")
        while not any(line.command == "001" for line in await self._lines()):
            pass

    async def _listen(
        self,
        chats: Sequence[TwitchChat],
        unjoined: set[TwitchChat],
        found: Callable[[TwitchChat, bool], None],
    ) -> NoReturn:
        by_name = {f"#{chat.login}": chat for chat in chats}
        while True:
            for raw in await self._receive():
                line = await self._understand(raw)
                if not line or not line.params or not (chat := by_name.get(line.params[0])):
                    continue
                if chat in unjoined and line.command in _SIGNS_OF_A_CHANNEL:
                    unjoined.remove(chat)
                    found(chat, True)
                if line.command != "PRIVMSG":
                    lines.read_other(chat, line)
                elif lines.read_message(chat, line):
                    await asyncio.sleep(0)

    async def _join(
        self, unjoined: set[TwitchChat], found: Callable[[TwitchChat, bool], None]
    ) -> NoReturn:
        """Keeps asking for a channel that is missing: it may be back from a suspension."""
        while True:
            chats = sorted(unjoined, key=lambda chat: chat.login)
            for first in range(0, len(chats), _JOINS_AT_ONCE):
                batch = chats[first : first + _JOINS_AT_ONCE]
                for chat in batch:
                    await self._send("JOIN", f"#{chat.login}")
                await asyncio.sleep(self._timing.joins)
                for chat in unjoined.intersection(batch):
                    found(chat, False)
            await asyncio.sleep(self._timing.check)

    async def _keep_alive(self) -> NoReturn:
        last, quiet = self._frames, 0
        while quiet < _GLANCES:
            await asyncio.sleep(self._timing.silence / _GLANCES)
            quiet = quiet + 1 if self._frames == last else 0
            last = self._frames
            if quiet == _GLANCES // 2:
                await self._send("PING", "tmi.twitch.tv")
        raise TwitchError("Twitch fell silent")

    async def _receive(self) -> list[str]:
        if self._moved:
            raise TwitchError("Twitch asked for a new connection")
        frame = await self._socket.receive()
        self._frames += 1
        text: str | bytes = frame.data
        if not isinstance(text, str):
            if frame.type is not aiohttp.WSMsgType.BINARY:
                raise TwitchError("the connection was closed")
            text = text.decode(errors="replace")
        return text.removesuffix("\r\n").split("\r\n")

    async def _lines(self) -> list[Line]:
        return [line for raw in await self._receive() if (line := await self._understand(raw))]

    async def _understand(self, raw: str) -> Line | None:
        """Also sees to the lines that are about the connection."""
        line = lines.parse(raw) if raw else None
        if line and line.command == "PING":
            await self._send("PONG", *line.params[-1:])
        elif line and line.command == "RECONNECT":
            self._moved = True
        return line

    async def _send(self, command: str, *params: str) -> None:
        line = build(command, list(params)).format()
        if command == "PONG":  # Twitch documents only the form with a colon.
            line = f"PONG :{' '.join(params)}"
        try:
            await self._socket.send_str(f"{line}\r\n")
        except (aiohttp.ClientError, OSError):
            raise TwitchError("the connection was closed") from None

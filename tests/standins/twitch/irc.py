"""Anonymous IRC over a WebSocket."""

from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web
from irctokens import tokenise

from tests.standins.twitch.payloads import irc_line


@dataclass(eq=False)
class Reader:
    socket: web.WebSocketResponse
    request: web.Request
    nick: str = ""
    wants_tags: bool = False
    channels: set = field(default_factory=set)
    silent: bool = False

    async def send(self, *lines):
        if not self.silent:
            with suppress(ConnectionError):
                await self.socket.send_str("".join(f"{line}\r\n" for line in lines))


class Irc:
    def __init__(self, missing, modes):
        self.readers = []
        self.connections = 0
        self.received = []
        self.unwelcomed = 0
        self._missing = missing
        self._modes = modes

    def routes(self):
        return [web.get("/irc{slash:/?}", self._serve)]

    def listeners(self, channel):
        return [reader for reader in self.readers if channel in reader.channels]

    async def send(self, channel, *lines):
        for reader in self.listeners(channel):
            bare = (line.partition(" ")[2] if line.startswith("@") else line for line in lines)
            await reader.send(*(lines if reader.wants_tags else bare))

    def cut(self):
        for reader in self.readers:
            reader.request.transport.abort()
        self.readers = []

    def fall_silent(self):
        for reader in self.readers:
            reader.silent = True

    async def _serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=0.1)
        await socket.prepare(request)
        reader = Reader(socket, request, silent=self.unwelcomed > 0)
        self.unwelcomed -= reader.silent
        self.connections += 1
        self.readers.append(reader)
        try:
            async for frame in socket:
                for raw in frame.data.splitlines():
                    self.received.append(raw)
                    await self._obey(reader, tokenise(raw))
        finally:
            if reader in self.readers:
                self.readers.remove(reader)
        return socket

    async def _obey(self, reader, line):
        match line.command, *line.params:
            case "CAP", "REQ", wanted:
                reader.wants_tags = {"twitch.tv/tags", "twitch.tv/commands"} <= set(wanted.split())
                await reader.send(f":tmi.twitch.tv CAP * ACK :{wanted}")
            case "NICK", nick if nick.startswith("justinfan"):
                reader.nick = nick
                await reader.send(f":tmi.twitch.tv 001 {nick} :Welcome, GLHF!")
            case "PING", token:
                await reader.send(f":tmi.twitch.tv PONG tmi.twitch.tv :{token}")
            case "JOIN", name if reader.nick and name[1:] not in self._missing:
                reader.channels.add(name[1:])
                await reader.send(
                    f":{reader.nick}!{reader.nick}@{reader.nick}.tmi.twitch.tv JOIN {name}",
                    irc_line("ROOMSTATE", name[1:], tags=self._modes.tags()),
                )

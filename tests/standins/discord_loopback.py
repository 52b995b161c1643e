"""Discord's REST login and gateway on loopback, for what simcord has none of: real sockets."""

import asyncio
import json
import zlib
from contextlib import AsyncExitStack
from unittest.mock import patch

import discord
import yarl
from aiohttp import WSMsgType, web
from discord.gateway import DiscordWebSocket
from discord.http import Route

TOKEN = "a-good.bot.token"
APPLICATION = 4242
ENOUGH = 274878024704
_MESSAGE_CONTENT_FLAG = 1 << 19
_EMPTY = {"attachments": [], "embeds": [], "mentions": [], "mention_roles": []}
_USER = {"id": str(APPLICATION), "username": "Arcade", "discriminator": "0", "avatar": None}


class LoopbackDiscord:
    """While it is open, discord.py in this process talks to it. Change its fields at any time."""

    def __init__(self):
        self.token = TOKEN
        self.message_content = False
        self.servers = [(1001, "The Den", ENOUGH)]  # Id, name and the bot's permissions.
        self.status = None  # Answer every REST call with this.
        self.gateway_status = None  # Refuse the socket with this.
        self.close_code = None  # Close each socket with this when it logs in or resumes.
        self.refuse_sessions = False
        self.hangs = False
        self.hangs_up_after_login = False
        self.commands = []
        self.requests = []
        self.logins = []  # The intents of each.
        self.resumes = 0
        self.posts = []
        self._sockets = []
        self._sequence = 0
        self._stack = AsyncExitStack()
        self._closing = asyncio.Event()

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/gateway", self._gateway)
        app.router.add_route("*", "/api/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        self._stack.push_async_callback(self._runner.cleanup)
        self._stack.callback(self._closing.set)
        self._site = web.TCPSite(self._runner, "127.0.0.1", 0)
        await self._site.start()
        self._port = self._runner.addresses[0][1]
        self._gateway_url = f"ws://127.0.0.1:{self._port}/gateway"
        self._stack.enter_context(patch.object(Route, "BASE", f"http://127.0.0.1:{self._port}/api"))
        gateway = yarl.URL(self._gateway_url)
        self._stack.enter_context(patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", gateway))
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def go_down(self):
        """Refuse connections, and cut those there are."""
        await self._site.stop()
        for handler in self._runner.server.connections:
            if handler.transport:
                handler.transport.abort()

    async def come_back(self):
        self._site = web.TCPSite(self._runner, "127.0.0.1", self._port)
        await self._site.start()

    async def drop(self, code=4000):
        await self._sockets[-1].close(code=code)

    async def dispatch(self, event, data):
        self._sequence += 1
        await self._sockets[-1].send_json({"op": 0, "t": event, "s": self._sequence, "d": data})

    async def reveal(self, server, *, channel, role):
        """Until then a server is unavailable. Everybody may speak in its one channel."""
        roles = [
            {"id": str(n), "name": "A role", "permissions": str(ENOUGH)} for n in (server, role)
        ]
        text = {"id": str(channel), "type": 0, "name": "games", "position": 0}
        members = [{"user": _USER, "roles": [], "flags": 0}]
        parts = {"roles": roles, "channels": [text], "members": members, "member_count": 1}
        await self.dispatch(
            "GUILD_CREATE", {"id": str(server), "name": "The Den", "unavailable": False, **parts}
        )

    async def type(self, server, channel, message, name, text, roles=()):
        author = _USER | {"id": str(zlib.crc32(name.encode())), "username": name}
        where = {"id": str(message), "guild_id": str(server), "channel_id": str(channel)}
        member = {"roles": list(map(str, roles)), "flags": 0}
        said = {"type": 0, "content": text, "author": author, "member": member}
        await self.dispatch("MESSAGE_CREATE", where | said | _EMPTY)

    async def _rest(self, request):
        path = request.match_info["path"]
        self.requests.append((request.method, path))
        if self.hangs:
            await self._closing.wait()
        if self.status:
            return _json({"message": "Trouble", "code": 0}, self.status)
        if request.headers.get("Authorization") != f"Bot {self.token}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        match request.method, path.split("/"):
            case "GET", ["users", "@me"]:
                return _json(_USER)
            case "GET", ["oauth2", "applications", "@me"]:
                return _json(self._application())
            case "GET", ["users", "@me", "guilds"]:
                after, limit = int(request.query.get("after", 0)), int(request.query["limit"])
                page = [server for server in sorted(self.servers) if server[0] > after][:limit]
                return _json([{"id": str(i), "name": n, "permissions": str(p)} for i, n, p in page])
            case "PUT", ["applications", _, "commands"]:
                self.commands = [_as_stored(command) for command in await request.json()]
                return _json(self.commands)
            case "GET", ["applications", _, "commands"]:
                whole = request.query.get("with_localizations") == "true"
                return _json([_as_stored(each, translated=whole) for each in self.commands[::-1]])
            case "POST", ["channels", channel, "messages"]:
                return _json(await self._post(channel, request))
        return _json({"message": "404: Not Found", "code": 0}, 404)

    async def _post(self, channel, request):
        multipart = request.content_type.startswith("multipart")
        body = (await request.post())["payload_json"] if multipart else await request.text()
        self.posts.append(json.loads(body))
        message = {"id": str(len(self.posts)), "channel_id": channel, "author": _USER, "type": 0}
        return {**message, **_EMPTY, "content": self.posts[-1]["content"]}

    def _application(self):
        return {
            "id": str(APPLICATION),
            "name": "Arcade",
            "description": "",
            "icon": None,
            "bot_public": False,
            "bot_require_code_grant": False,
            "owner": _USER,
            "verify_key": "",
            "flags": _MESSAGE_CONTENT_FLAG if self.message_content else 0,
        }

    async def _gateway(self, request):
        if self.gateway_status:
            return web.Response(status=self.gateway_status)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self._sockets.append(socket)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is WSMsgType.TEXT:
                await self._hear(socket, **frame.json())
            if self.hangs:
                await self._closing.wait()
        return socket

    async def _hear(self, socket, op, d):
        if op == 1:
            await socket.send_json({"op": 11})
            return
        denied = False
        if op == 2:
            self.logins.append(intents := discord.Intents._from_value(d["intents"]))
            denied = intents.message_content and not self.message_content
        self.resumes += op == 6
        if code := 4004 if d["token"] != self.token else 4014 if denied else self.close_code:
            await socket.close(code=code)
        elif self.refuse_sessions:
            await socket.send_json({"op": 9, "d": False})
        elif op == 6:
            await self.dispatch("RESUMED", {})
        else:
            servers = [{"id": str(server[0]), "unavailable": True} for server in self.servers]
            session = {"session_id": "session", "resume_gateway_url": self._gateway_url}
            await self.dispatch("READY", {"user": _USER, "guilds": servers, **session})
            if self.hangs_up_after_login:
                await socket.send_json({"op": 9, "d": False})


def _as_stored(part, translated=True):
    """Discord gives commands back with more fields, and without those that are false or empty."""
    kept = {key: value for key, value in part.items() if value not in (False, [])}
    if "options" in kept:
        kept["options"] = [_as_stored(option, translated) for option in kept["options"]]
    extras = {"id": "7", "version": "8", "nsfw": False} if "contexts" in part else {}
    kept = {key: value for key, value in kept.items() if translated or "localizations" not in key}
    return {"name_localizations": None, **kept, **extras}


def _json(body, status=200):
    # discord.py takes the content type for JSON only if no charset follows it.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )

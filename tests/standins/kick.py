"""Kick's site and both of its chat services, on loopback, in the shapes that its clients read."""

import asyncio
import itertools
import json
import uuid
import zlib

from aiohttp import WSMsgType, web
from aiohttp.test_utils import TestServer

from bot.adapters.kick.config import KickConfig

ROOM, CHANNEL, USER = 10, 20, 30
CHAT = f"chatrooms.{ROOM}.v2"
EVENTS = "App\\Events\\"


def user_id(name):
    return zlib.crc32(name.lower().encode())


def chat_event(name, text, badges=(), **more):
    identity = {"color": "#75FD46", "badges": [{"type": each, "text": each} for each in badges]}
    sender = {"id": user_id(name), "username": name, "slug": name.lower(), "identity": identity}
    return {
        "id": str(uuid.uuid4()),
        "chatroom_id": ROOM,
        "type": "message",
        "content": text,
        "created_at": "2026-12-01T20:00:00+00:00",
        "sender": sender,
    } | more


class _Client:
    def __init__(self, socket, request, provider):
        self.socket, self.request, self.provider = socket, request, provider
        self.channels = set()
        self.is_stalled = False
        self.owes_pong = False
        self.expires = None

    def frame(self, channel, name, data):
        event = {"event": name, "data": json.dumps(data)}
        if self.provider == "pusher":
            return json.dumps(event | {"channel": channel})
        return json.dumps({"push": {"channel": channel, "pub": {"data": event}}})


class KickStandIn:
    """`refusal` is what the look-up gets in place of an answer. `asked` lists every request."""

    def __init__(self, provider="centrifugo", ping=25, ttl=2700):
        self.provider, self.ping, self.ttl = provider, ping, ttl
        self.key = "34bf7a0f"
        self.named_key = self.refusal = None
        self.is_down = False
        self.closed_channels = set()
        self.clients, self.asked, self.faults = [], [], []
        self._tokens, self._guests, self._numbers = set(), set(), itertools.count()

    async def __aenter__(self):
        app = web.Application(middlewares=[self._note])
        app.router.add_get("/api/v2/channels/{slug}", self._channel)
        app.router.add_post("/api/v1/realtime/channels/{id}/chat/connection", self._service)
        app.router.add_post("/api/v1/realtime/auth/connection", self._token)
        app.router.add_get("/connection/websocket", self._centrifugo)
        app.router.add_get("/app/{key}", self._pusher)
        self._server = TestServer(app, host="127.0.0.1")
        await self._server.start_server()
        self.url = f"http://127.0.0.1:{self._server.port}"
        self.config = KickConfig(url=self.url)
        return self

    async def __aexit__(self, *_):
        self.cut()
        await self._server.close()
        assert not self.faults

    @property
    def listeners(self):
        return [c for c in self.clients if len(c.channels) >= 4 - len(self.closed_channels)]

    def page(self, slug="streamer"):
        room = {"id": ROOM, "chatable_type": "App\\Models\\Channel", "channel_id": CHANNEL}
        user = {"id": USER, "username": slug.title()}
        return {"id": CHANNEL, "user_id": USER, "slug": slug, "user": user, "chatroom": room}

    async def publish(self, name, *events, channel=CHAT):
        """Centrifugo puts several in one frame."""
        for client in self.clients:
            if channel in client.channels and not client.is_stalled:
                frames = [client.frame(channel, name, event) for event in events]
                for frame in frames if client.provider == "pusher" else ["\n".join(frames)]:
                    await client.socket.send_str(frame)

    async def chat(self, name, text, badges=(), **more):
        event = chat_event(name, text, badges, **more)
        await self.publish(f"{EVENTS}ChatMessageEvent", event)
        return event

    async def delete(self, event):
        gone = {"id": str(uuid.uuid4()), "message": {"id": event["id"]}, "aiModerated": False}
        await self.publish(f"{EVENTS}MessageDeletedEvent", gone)

    async def send(self, item):
        for client in self.clients:
            await client.socket.send_str(item if isinstance(item, str) else json.dumps(item))

    def cut(self):
        for client in self.clients:
            if transport := client.request.transport:
                transport.abort()
        self.clients.clear()

    def stall(self, *, of_the_line):
        """A stalled service still answers the socket's own pings. A stalled line doesn't."""
        for client in self.clients:
            client.is_stalled = True
            client.channels.clear()
            if of_the_line:
                client.request.transport.pause_reading()

    @web.middleware
    async def _note(self, request, handler):
        self.asked.append(request.path)
        return web.Response(status=502) if self.is_down else await handler(request)

    async def _channel(self, request):
        if self.refusal:
            return web.Response(status=self.refusal[0], text=self.refusal[1])
        if (slug := request.match_info["slug"]) not in ("streamer", "friend"):
            return web.json_response({"message": ""}, status=404)
        return web.json_response(self.page(slug))

    async def _service(self, request):
        body = await request.json()
        self._guests.add(str(uuid.UUID(body["client"]["id"])))
        if {"provider": self.provider} not in body["capabilities"]["accepted_providers"]:
            return web.json_response({"data": {"connections": []}})
        url = f"ws{self.url[4:]}/connection/websocket"
        key, self.named_key = self.named_key or self.key, None
        given = {"app_key": key, "cluster": "us2"} if self.provider == "pusher" else {"url": url}
        connection = {"provider": self.provider, "credentials": given}
        return web.json_response({"data": {"connections": [connection], "mode": "websocket"}})

    async def _token(self, request):
        if (await request.json())["client_id"] not in self._guests:
            return web.Response(status=400)
        self._tokens.add(token := f"guest-{next(self._numbers)}")
        return web.json_response({"data": {"token": token}})

    async def _serve(self, request, provider, answer, unasked):
        if request.headers.get("Origin") != "https://kick.com":
            return web.Response(status=403)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.clients.append(client := _Client(socket, request, provider))
        task = asyncio.create_task(unasked(client))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and not client.is_stalled:
                    await answer(client, frame.json())
        finally:
            self.clients = [other for other in self.clients if other is not client]
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
        return socket

    async def _centrifugo(self, request):
        now = asyncio.get_running_loop().time

        async def answer(client, item):
            if item == {}:
                client.owes_pong = False
                return
            ((kind, wish),) = ((key, value) for key, value in item.items() if key != "id")
            reply = {kind: {}}
            if kind in ("connect", "refresh"):
                if wish["token"] not in self._tokens:
                    await client.socket.close(code=3500)
                    return
                self._tokens.remove(wish["token"])
                client.expires = now() + self.ttl
                reply = {kind: {"expires": True, "ttl": self.ttl, "ping": self.ping, "pong": True}}
            elif kind != "subscribe" or client.expires is None:
                self.faults.append(item)
            elif wish["channel"] in self.closed_channels:
                reply = {"error": {"code": 103, "message": "permission denied"}}
            else:
                client.channels.add(wish["channel"])
            await client.socket.send_json({"id": item["id"]} | reply)

        async def ping(client):
            while not client.is_stalled:
                client.owes_pong = True
                await client.socket.send_str("{}")
                await asyncio.sleep(self.ping)

        return await self._serve(request, "centrifugo", answer, ping)

    async def _pusher(self, request):
        async def answer(client, item):
            if item["event"] == "pusher:subscribe":  # It takes any name at all.
                client.channels.add(channel := item["data"]["channel"])
                done = "pusher_internal:subscription_succeeded"
                await client.socket.send_json({"event": done, "data": "{}", "channel": channel})
            elif item["event"] == "pusher:ping":
                await client.socket.send_json({"event": "pusher:pong", "data": "{}"})
            elif item["event"] == "pusher:pong":
                client.owes_pong = False
            else:
                self.faults.append(item)

        async def greet(client):
            if request.match_info["key"] != self.key or request.query["protocol"] != "7":
                fault = {"code": 4001, "message": "App key not in this cluster."}
                await client.socket.send_json({"event": "pusher:error", "data": fault})
                await client.socket.close(code=4001)
                return
            hello = json.dumps({"socket_id": "1.2", "activity_timeout": 120})
            await client.socket.send_json({"event": "pusher:connection_established", "data": hello})
            client.owes_pong = True
            await client.socket.send_json({"event": "pusher:ping", "data": "{}"})

        return await self._serve(request, "pusher", answer, greet)

"""EventSub's sockets, and the subscriptions that live and die with them."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.standins.twitch.oauth import GRANT, refusal
from tests.standins.twitch.payloads import STAMP, frame, new_id, user_id

MESSAGE = "channel.chat.message"
REWARD = "channel.channel_points_custom_reward_redemption.add"
MAX_SOCKETS = 3


@dataclass(eq=False)
class Session:
    socket: web.WebSocketResponse
    request: web.Request
    id: str = field(default_factory=new_id)
    subscriptions: list = field(default_factory=list)
    silent: bool = False

    async def send(self, data):
        if not self.silent:
            with suppress(ConnectionError):
                await self.socket.send_json(data)


class EventSub:
    def __init__(self, keepalive):
        self.sessions = []
        self.connections = 0
        self.orphans = []  # Subscriptions of a dead socket, which stand in a new one's way.
        self.kinds = None  # The only types granted, if not all.
        self.barred = set()  # Channels that turn the account away.
        self.unwelcomed = 0  # So many new sockets get no welcome.
        self.handover_gate = None  # An event that holds back the welcome of a handover.
        self.handover_keeps_id = False
        self.handover_close_code = None
        self._keepalive = keepalive

    def routes(self):
        path = "/helix/eventsub/subscriptions"
        return [
            web.get("/ws{slash:/?}", self._serve),
            web.post(path, self._create),
            web.get(path, self._list),
            web.delete(path, self._delete),
        ]

    def listeners(self, channel, kind=MESSAGE):
        return [
            (session, each)
            for session in self.sessions
            for each in session.subscriptions
            if each["type"] == kind and each["condition"]["broadcaster_user_id"] == user_id(channel)
        ]

    async def notify(self, channel, kind, event):
        for session, subscription in self.listeners(channel, kind):
            payload = {"subscription": subscription, "event": event}
            await session.send(
                frame("notification", payload, subscription_type=kind, subscription_version="1")
            )

    def cut(self, *, leave_orphans=False):
        for session in self.sessions:
            self.orphans += session.subscriptions if leave_orphans else []
            session.request.transport.abort()
        self.sessions = []

    def fall_silent(self):
        for session in self.sessions:
            session.silent = True

    async def hand_over(self, url=None):
        (session,) = self.sessions
        there = url or f"ws://{session.request.host}/ws?from={session.id}"
        moving = {"id": session.id, "status": "reconnecting", "reconnect_url": there}
        await session.send(frame("session_reconnect", {"session": moving}))

    async def revoke(self, status="authorization_revoked"):
        for session in list(self.sessions):
            revoked, session.subscriptions = session.subscriptions, []
            for each in revoked:
                await session.send(frame("revocation", {"subscription": each | {"status": status}}))

    async def _serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=0.1)
        await socket.prepare(request)
        self.connections += 1
        session = Session(socket, request)
        greeting = asyncio.create_task(self._greet(session, request.query.get("from")))
        try:
            async for _ in socket:
                await socket.close(code=4001)  # A client may not speak.
        finally:
            greeting.cancel()
            if session in self.sessions:
                self.sessions.remove(session)
        return socket

    async def _greet(self, session, moved_from):
        if moved_from:
            if self.handover_gate:
                await self.handover_gate.wait()
            old = next((s for s in self.sessions if s.id == moved_from), None)
            if old is None or self.handover_close_code:
                await session.socket.close(code=self.handover_close_code or 4007)
                return
            session.id = old.id if self.handover_keeps_id else session.id
            session.subscriptions, old.subscriptions = old.subscriptions, []
            for each in session.subscriptions:
                each["transport"]["session_id"] = session.id
        elif self.unwelcomed:
            self.unwelcomed -= 1
            return
        self.sessions.append(session)
        about = {"id": session.id, "status": "connected", "connected_at": STAMP}
        about |= {"keepalive_timeout_seconds": 10, "reconnect_url": None}
        await session.send(frame("session_welcome", {"session": about}))
        while True:
            await asyncio.sleep(self._keepalive)
            await session.send(frame("session_keepalive", {}))

    async def _create(self, request):
        asked = await request.json()
        kind, condition, grant = asked["type"], asked["condition"], request[GRANT]
        channel = condition["broadcaster_user_id"]
        named = [s for s in self.sessions if s.id == asked["transport"]["session_id"]]
        if not named:
            return refusal(400, "websocket transport session does not exist")
        session = named[-1]
        if sum(bool(s.subscriptions) for s in self.sessions if s is not session) >= MAX_SOCKETS:
            return refusal(429, "number of websocket transports limit exceeded")
        if self.kinds is not None and kind not in self.kinds:
            return refusal(400, "invalid subscription type and version")
        if kind == REWARD:
            allowed = "channel:read:redemptions" in grant.scopes and channel == user_id(grant.login)
        else:
            allowed = kind.startswith("stream.") or condition["user_id"] == user_id(grant.login)
        if not allowed or channel in map(user_id, self.barred):
            return refusal(403, "subscription missing proper authorization")
        for each in (*session.subscriptions, *self.orphans):
            if (each["type"], each["condition"]) == (kind, condition):
                return refusal(409, f"subscription already exists; id={each['id']}")
        made = asked | {"id": new_id(), "status": "enabled", "created_at": STAMP, "cost": 0}
        session.subscriptions.append(made)
        return web.json_response(self._page([made]), status=202)

    async def _list(self, _request):
        every = [each for session in self.sessions for each in session.subscriptions]
        return web.json_response(self._page(every + self.orphans))

    async def _delete(self, request):
        for held in (self.orphans, *(session.subscriptions for session in self.sessions)):
            held[:] = [each for each in held if each["id"] != request.query["id"]]
        return web.Response(status=204)

    def _page(self, data):
        totals = {"total": len(data), "total_cost": 0, "max_total_cost": 10}
        return {"data": data, "pagination": {}, **totals}

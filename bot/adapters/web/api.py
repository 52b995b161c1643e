"""The HTTP API. `docs/api.md` describes it, and what is described there can never change."""

import asyncio
import string
from dataclasses import asdict, replace

from aiohttp import web

from bot.adapters.web.body import read_chat, user_id
from bot.adapters.web.errors import Rejection, shown
from bot.adapters.web.media import Media
from bot.adapters.web.replies import ApiReply, ApiSender, Json
from bot.adapters.web.routes import Caller, Route
from bot.features.barrage.report import barrage_report
from bot.host.addresses import Addresses
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.events.runners import Events
from bot.host.inbox import Inbox
from bot.host.overlay.feed import Overlays
from bot.model.community import Community
from bot.model.message import Message, Role, Via
from bot.model.players import API, API_CHANNEL, Player
from bot.model.reply import Reply
from bot.model.tokens import Access
from bot.store.accounts import saved_player
from bot.store.database import Database
from bot.store.wallets import balance
from config.words import Words


class Api:
    def __init__(
        self,
        inbox: Inbox,
        db: Database,
        clock: Clock,
        media: Media,
        addresses: Addresses,
        connections: Connections,
        overlays: Overlays,
        events: Events,
    ) -> None:
        self._inbox = inbox
        self._db = db
        self._media = media
        self._addresses = addresses
        self._connections = connections
        self._overlays = overlays
        self._events = events
        self.sender = ApiSender(media, clock)
        self.routes = (
            Route("GET", "/api/v1/status", Access.BRIDGE, self._status),
            Route("POST", "/api/v1/chat", Access.BRIDGE, self._chat),
            Route("GET", "/api/v1/messages", Access.BRIDGE, self._messages),
            Route("GET", "/api/v1/barrage", Access.BRIDGE, self._barrage),
            Route("GET", "/api/v1/points/{user:[^/]+}", Access.BRIDGE, self._points),
        )

    async def _status(self, caller: Caller) -> Json:
        platforms = {
            platform: {"state": health.state}
            | ({"detail": health.detail} if caller.access is Access.CONTROL else {})
            for platform, health in self._connections.status(caller.community).items()
        }
        url, overlay = self._addresses.overlay(caller.community), self._overlays[caller.community]
        status: Json = {"overlay_url": url, "platforms": platforms}
        if _wants_rich(caller.request) and caller.access is Access.CONTROL:
            status["overlay"] = {"pages": overlay.pages, "showing": overlay.showing}
        return status

    async def _chat(self, caller: Caller) -> Json:
        rich = _wants_rich(caller.request)
        body = await read_chat(caller.request)
        if caller.access is not Access.CONTROL:
            if body.role is not Role.VIEWER:
                role = body.role.name.lower()
                raise Rejection(403, f"Only the control token may claim the role '{role}'.")
            if (platform := body.player.platform) != API:
                raise Rejection(403, f"Only the control token may claim the platform '{platform}'.")
        text, via = body.text, Via.TYPED
        if body.ticket:
            text, via = _as_declared(text, caller.community.words), Via.BUTTON
        player = await self._as_known(caller.community, body.player)
        message = Message(caller.community, API_CHANNEL, player, body.role, text, via, body.ticket)
        replies: list[Reply] = []
        if job := self._inbox.receive(message):
            # Shielded: a move that has begun is finished, whatever becomes of the request.
            replies = await asyncio.shield(job)
        given = [ApiReply.of(reply, self._media) for reply in replies]
        return {"replies": [self._to_json(caller, reply, rich=rich) for reply in given]}

    async def _as_known(self, community: Community, player: Player) -> Player:
        """A call has no login, and may have no name: neither may wipe what the platform said."""
        if player.platform == API:
            return player
        known = await saved_player(self._db, community.id, player) or player
        return known if player.name == player.id else replace(known, name=player.name)

    async def _messages(self, caller: Caller) -> Json:
        rich = _wants_rich(caller.request)
        after = caller.request.query.get("after", "0")
        if not (after.isascii() and after.isdigit() and len(after) < 20):
            raise Rejection(400, f"'after' must be a message's id or 0, not {shown(after)}.")
        replies = [
            {"id": number} | self._to_json(caller, reply, rich=rich)
            for number, reply in self.sender.after(caller.community, int(after))
        ]
        return {"replies": replies}

    async def _barrage(self, caller: Caller) -> Json:
        return asdict(barrage_report(self._events[caller.community]))

    async def _points(self, caller: Caller) -> Json:
        user = user_id(caller.request.match_info["user"])
        player = Player(API, user, user)
        return {"points": await balance(self._db, caller.community.id, player)}

    def _to_json(self, caller: Caller, reply: ApiReply, *, rich: bool) -> Json:
        # The address that the caller used is one that the caller can reach. It has been checked.
        address = self._addresses.public_url or f"http://{caller.request.host}"
        return reply.to_json(address.rstrip("/"), caller.community.words, rich=rich)


def _as_declared(command: str, words: Words) -> str:
    """A choice's command is given out as it is typed, but the host knows buttons by our names."""
    # Any prefix: it may have changed since the board was shown.
    word, space, args = command.lstrip(string.punctuation).partition(" ")
    declared = next((old for old in words.renames if words.renamed(old) == word), word)
    return f"{declared}{space}{args}"


def _wants_rich(request: web.Request) -> bool:
    value = request.query.get("rich", "0")
    if value not in ("0", "1"):
        raise Rejection(400, f"'rich' must be 0 or 1, not {shown(value)}.")
    return value == "1"

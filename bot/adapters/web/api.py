"""The HTTP API. `docs/api.md` describes it, and what is described there can never change."""

import asyncio
import secrets
import string
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, replace

from aiohttp import hdrs, web

from bot.adapters.web.body import read_chat, user_id
from bot.adapters.web.errors import Rejection, shown
from bot.adapters.web.media import Media
from bot.adapters.web.replies import ApiReply, ApiSender, Json
from bot.app import App
from bot.host.community import Community
from bot.host.message import Message, Role, Via
from bot.host.reply import Reply
from bot.model.players import API_CHANNEL, Platform, Player
from bot.store.accounts import saved_player
from bot.store.tokens import Access
from bot.store.wallets import balance
from config.words import Words

_RANK = (Access.OVERLAY, Access.BRIDGE, Access.CONTROL)


@dataclass(frozen=True, slots=True)
class Caller:
    request: web.Request
    community: Community
    access: Access


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    needs: Access
    answer: Callable[[Caller], Awaitable[Json]]


class Api:
    """`guest_token` stands for the first community's control token, without giving that away."""

    def __init__(self, app: App, guest_token: str | None = None) -> None:
        self._host = app.host
        self._public_url = app.config.public_url
        self._guest_token = guest_token
        self.media = Media(app)
        self.noticeboard = ApiSender(self.media, app.host.clock)
        self.routes = (
            Route("GET", "/api/v1/status", Access.BRIDGE, self._status),
            Route("POST", "/api/v1/chat", Access.BRIDGE, self._chat),
            Route("GET", "/api/v1/messages", Access.BRIDGE, self._messages),
            Route("GET", "/api/v1/barrage", Access.BRIDGE, self._barrage),
            Route("GET", "/api/v1/points/{user:[^/]+}", Access.BRIDGE, self._points),
        )

    def add(self, web_app: web.Application, route: Route) -> None:
        async def handle(request: web.Request) -> web.Response:
            return web.json_response(await route.answer(self._admit(request, route.needs)))

        web_app.router.add_route(route.method, route.path, handle)

    def _admit(self, request: web.Request, needs: Access) -> Caller:
        scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").strip().partition(" ")
        token = token.strip()
        if scheme.lower() != "bearer" or not token:
            raise Rejection(401, "Send a token in the header 'Authorization: Bearer <token>'.")
        found = self._host.communities.by_token(token)
        guest = self._guest_token
        if guest and secrets.compare_digest(token.encode(errors="replace"), guest.encode()):
            found = self._host.communities.main, Access.CONTROL
        if found is None:
            raise Rejection(401, "This token belongs to no community here.")
        community, access = found
        if _RANK.index(access) < _RANK.index(needs):
            enough = " or ".join(_RANK[_RANK.index(needs) :])
            raise Rejection(403, f"This is the {access} token, and the {enough} token is needed.")
        return Caller(request, community, access)

    async def _status(self, caller: Caller) -> Json:
        platforms = {
            platform: {"state": health.state}
            | ({"detail": health.detail} if caller.access is Access.CONTROL else {})
            for platform, health in self._host.health.items()
        }
        url, screen = self._host.overlay_url(caller.community), self._host.screens[caller.community]
        status: Json = {"overlay_url": url, "platforms": platforms}
        if _wants_rich(caller.request) and caller.access is Access.CONTROL:
            status["overlay"] = {"pages": screen.pages, "showing": screen.showing}
        return status

    async def _chat(self, caller: Caller) -> Json:
        rich = _wants_rich(caller.request)
        body = await read_chat(caller.request)
        if caller.access is not Access.CONTROL:
            if body.role is not Role.VIEWER:
                role = body.role.name.lower()
                raise Rejection(403, f"Only the control token may claim the role '{role}'.")
            if (platform := body.player.platform) is not Platform.API:
                raise Rejection(403, f"Only the control token may claim the platform '{platform}'.")
        text, via = body.text, Via.TYPED
        if body.ticket:
            text, via = _as_declared(text, caller.community.words), Via.BUTTON
        player = await self._as_known(caller.community, body.player)
        message = Message(caller.community, API_CHANNEL, player, body.role, text, via, body.ticket)
        replies: list[Reply] = []
        if job := self._host.receive(message):
            # Shielded: a move that has begun is finished, whatever becomes of the request.
            replies = await asyncio.shield(job)
        posts = [ApiReply.of(reply, self.media) for reply in replies]
        return {"replies": [self._to_json(caller, post, rich=rich) for post in posts]}

    async def _as_known(self, community: Community, player: Player) -> Player:
        """A call has no login, and may have no name: neither may wipe what the platform said."""
        if player.platform is Platform.API:
            return player
        known = await saved_player(self._host.db, community.id, player) or player
        return known if player.name == player.id else replace(known, name=player.name)

    async def _messages(self, caller: Caller) -> Json:
        rich = _wants_rich(caller.request)
        after = caller.request.query.get("after", "0")
        if not (after.isascii() and after.isdigit() and len(after) < 20):
            raise Rejection(400, f"'after' must be a message's id or 0, not {shown(after)}.")
        replies = [
            {"id": number} | self._to_json(caller, post, rich=rich)
            for number, post in self.noticeboard.after(caller.community, int(after))
        ]
        return {"replies": replies}

    async def _barrage(self, caller: Caller) -> Json:
        return asdict(self._host.barrages[caller.community].report())

    async def _points(self, caller: Caller) -> Json:
        user = user_id(caller.request.match_info["user"])
        player = Player(Platform.API, user, user)
        return {"points": await balance(self._host.db, caller.community.id, player)}

    def _to_json(self, caller: Caller, post: ApiReply, *, rich: bool) -> Json:
        # The address that the caller used is one that the caller can reach. The gate checked it.
        address = self._public_url or f"http://{caller.request.host}"
        return post.to_json(address.rstrip("/"), caller.community.words, rich=rich)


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

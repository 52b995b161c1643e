"""The overlay's page, its socket, and the streamer's own picture of the gift."""

import asyncio
import base64
import json
import logging
import secrets
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path

from aiohttp import WSMsgType, web

from bot.adapters.emotes.lists import EmoteLists
from bot.adapters.web.assets import EMBEDDABLE, add_page, page_digest
from bot.adapters.web.errors import Rejection
from bot.host.communities import Communities
from bot.host.overlay.feed import MAX_CLIENTS, MAX_REPORT, OverlayClient, OverlayFull, Overlays
from bot.model.community import Community
from config.errors import Problem
from config.settings.overlay import CAR
from render.gift import gift_png, gift_version

log = logging.getLogger(__name__)

HELLO_SECONDS = 20
PING_SECONDS = 30
GIFT_SECONDS = 0.5  # Between looks at the gift's file, while a page is open.

# The platforms' own emotes, and the playground's frame.
_ALLOWED = {
    "img-src": "'self' https://static-cdn.jtvnw.net https://files.kick.com",
    "frame-ancestors": "'self'",
}
_CLEAR_PIXEL = base64.b64decode("R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==")


class OverlayRoutes:
    def __init__(
        self,
        communities: Communities,
        overlays: Overlays,
        emotes: EmoteLists,
        gift_dir: Path,
        *,
        is_demo: bool,
    ) -> None:
        self._communities = communities
        self._overlays = overlays
        self._emotes = emotes
        self._gift_dir = gift_dir
        # The demo has the real Chatcade's port, where the overlay that is on air keeps asking.
        self._is_demo = is_demo
        self._build = page_digest("overlay")
        self._gift_keys: dict[int, str] = {}
        self._lines: dict[asyncio.Transport, str | None] = {}  # With the token that let each in.

    def add_to(self, web_app: web.Application) -> None:
        add_page(web_app, "/overlay", "overlay", _ALLOWED)
        web_app.router.add_get("/overlay/ready", self.ready)
        web_app.router.add_get("/overlay/socket", self.socket)
        web_app.router.add_get("/overlay/gift/{key}", self.gift)
        web_app.on_shutdown.append(self.hang_up)
        self._communities.on_change(self._revoke)

    async def ready(self, request: web.Request) -> web.StreamResponse:
        """What the loader file waits for, from another origin: a picture, or a mute socket."""
        if self._is_demo:
            raise Rejection(503, "This is the demo. The file for OBS waits for chatcade run.")
        if (socket := web.WebSocketResponse(timeout=1)).can_prepare(request).ok:
            await socket.prepare(request)
            await socket.close()
            return socket
        return web.Response(body=_CLEAR_PIXEL, content_type="image/gif", headers=EMBEDDABLE)

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            heartbeat=PING_SECONDS, max_msg_size=4 * MAX_REPORT, compress=False
        )
        await socket.prepare(request)
        if line := request.transport:
            self._lines[line] = None
            try:
                with suppress(ConnectionError):
                    await self._serve(socket, line)
            finally:
                del self._lines[line]
        return socket

    async def hang_up(self, _: web.Application) -> None:
        """A polite close would wait for a stalled page, and pages reconnect either way."""
        for line in tuple(self._lines):
            line.abort()

    async def gift(self, request: web.Request) -> web.Response:
        owner = {key: id_ for id_, key in self._gift_keys.items()}.get(request.match_info["key"])
        community = None if owner is None else self._communities.get(owner)
        if community and (name := community.settings.overlay.gift) != CAR:
            try:
                png = await asyncio.to_thread(gift_png, self._gift_dir / name)
                return web.Response(body=png, content_type="image/png")
            except Problem as problem:
                log.warning("overlay.gift: %s The car stands in.", problem)
        raise Rejection(404, "There is no such picture.")

    def _revoke(self, _: Community) -> None:
        """Cut off the pages whose token has been replaced, or whose community is gone."""
        for line, token in self._lines.items():
            if token and not self._communities.by_token(token):
                line.abort()

    async def _serve(self, socket: web.WebSocketResponse, line: asyncio.Transport) -> None:
        token, show = await _read_hello(socket)
        found = self._communities.by_token(token)
        if found is None and token and self._is_demo:
            return
        if found is None:
            refusal = self._communities.main.words("overlay.refused.token")
        else:
            community, _ = found
            self._lines[line] = token
            try:
                overlays = self._overlays
                feed = overlays.standings(community) if show == "standings" else overlays[community]
                with feed.connect(is_preview=show == "preview") as client:
                    gift = self._gift_url(community)
                    await socket.send_json({"type": "welcome", "gift": gift, "build": self._build})
                    watches = self._watch_gift(community), self._emotes.follow(community)
                    await _relay(socket, client, *watches)
                return
            except OverlayFull:
                refusal = community.words("overlay.refused.full", count=MAX_CLIENTS)
        await socket.send_json({"type": "refused", "text": refusal})

    async def _watch_gift(self, community: Community) -> None:
        while True:
            if (name := community.settings.overlay.gift) != CAR:
                version = await asyncio.to_thread(gift_version, self._gift_dir / name)
                self._overlays[community].set_gift_version(version)
            await asyncio.sleep(GIFT_SECONDS)

    def _gift_url(self, community: Community) -> str:
        return f"overlay/gift/{self._gift_keys.setdefault(community.id, secrets.token_hex(16))}"


async def _read_hello(socket: web.WebSocketResponse) -> tuple[str, object]:
    """The token, which in the URL would end up in a proxy's log, and what the page is to show."""
    with suppress(TimeoutError, TypeError, ValueError, RecursionError):
        async with asyncio.timeout(HELLO_SECONDS):
            match json.loads(await socket.receive_str()):
                case {"type": "hello", "token": str(token), **more} if token.isascii():
                    return token, more.get("show")
    return "", None


async def _relay(
    socket: web.WebSocketResponse, client: OverlayClient, *meanwhile: Coroutine[None, None, None]
) -> None:
    async def feed() -> None:
        with suppress(ConnectionError):
            async for text in client:
                await socket.send_str(text)

    async with asyncio.TaskGroup() as tasks:
        beside = [tasks.create_task(work) for work in (feed(), *meanwhile)]
        with suppress(ConnectionError):
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    client.hear(message.data)
                    await socket.send_json({"type": "alive"})
        for task in beside:
            task.cancel()

"""The playground's page, and the little that it needs besides the public API."""

from dataclasses import asdict
from functools import partial

from aiohttp import hdrs, web

from bot.adapters.web.assets import add_page
from bot.adapters.web.errors import Rejection
from bot.adapters.web.event_views import events_view
from bot.adapters.web.media import Media
from bot.adapters.web.replies import ApiReply, Json
from bot.adapters.web.routes import Caller, JsonRoutes, Route
from bot.demo.crowd import Crowd
from bot.features.barrage.report import BARRAGE
from bot.host.addresses import Addresses
from bot.host.clock import Clock
from bot.host.events.runners import Events
from bot.host.overlay.feed import Overlay
from bot.host.overlay.screen import Claim
from bot.host.tables.crowds import Crowds
from bot.host.tables.runner import TableRunner
from bot.model.community import Community
from bot.model.players import API, Player
from bot.model.tokens import Access
from games.turns import Refusal

_ALLOWED = {"media-src": "'self'", "frame-src": "'self'"}
_PROXY_HEADERS = (hdrs.FORWARDED, hdrs.X_FORWARDED_FOR, hdrs.X_FORWARDED_HOST, "X-Real-IP")
_LOOK_EVERY = 0.2  # Seconds.


class Playground:
    def __init__(
        self,
        community: Community,
        clock: Clock,
        addresses: Addresses,
        events: Events,
        overlay: Overlay,
        tables: TableRunner,
        crowds: Crowds,
        crowd: Crowd,
        guest_token: str | None,
    ) -> None:
        self.guest_token = guest_token
        self._tables = tables
        self._clock = clock
        self._addresses = addresses
        self._modes = events.modes
        self._runner = events[community]
        self._overlay = overlay
        self._crowds = crowds
        self._crowd = crowd
        self._community = community
        self._opened = self._had_event = False
        overlay.screen.on_change(Claim.EVENT, self._event_changed)

    @property
    def token(self) -> str:
        return self.guest_token or self._community.tokens.control

    def add_routes(self, web_app: web.Application, routes: JsonRoutes, media: Media) -> None:
        web_app.on_response_prepare.append(_mark_as_demo)
        add_page(web_app, "/", "playground", _ALLOWED)
        web_app.router.add_post("/playground/token", self._give_token)
        routes.add(Route("GET", "/playground/state", Access.CONTROL, self._state))
        board = partial(self._board, media)
        routes.add(Route("GET", "/playground/tables/{table}", Access.CONTROL, board))

    async def start_first_event(self) -> None:
        """As soon as somebody is there to see it."""
        while not self._had_event:
            if self._overlay.showing and (self._opened or self._crowd.size):
                try:
                    await self._runner.start(BARRAGE)
                except Refusal:
                    return
            await self._clock.sleep(_LOOK_EVERY)

    def _event_changed(self, _active: bool) -> None:
        self._had_event = True

    async def _give_token(self, request: web.Request) -> web.Response:
        """For the page opened at the bare address. Other origins have been turned away."""
        proxied = any(name in request.headers for name in _PROXY_HEADERS)
        if proxied or hdrs.ORIGIN not in request.headers:
            raise Rejection(403, "Open the address that chatcade demo printed, on its computer.")
        return web.json_response({"token": self.token})

    async def _board(self, media: Media, caller: Caller) -> Json:
        """A table as it stands, for a page that has missed a change. It may be over."""
        community, request = self._community, caller.request
        table = await self._tables.repository.find(community, request.match_info["table"])
        if table is None:
            return {"reply": None}
        reply = ApiReply.of(self._tables.reply(table), media)
        return {"reply": reply.fields(f"http://{request.host}", community.words, rich=True)}

    async def _state(self, caller: Caller) -> Json:
        self._opened = True
        community, words, runner = self._community, self._community.words, self._runner
        users, shown = (caller.request.query.getall(name, []) for name in ("user", "table"))
        return {
            "tables": {
                table.id: {"revision": table.revision, "users": seated}
                for table in self._tables.of(community)
                if (seated := [u for u in users if table.seat_of(Player(API, u, u)) is not None])
                or table.is_crowd
                or table.id in shown
            },
            "size": self._crowd.size,
            "lines": [asdict(line) for line in self._crowd.lines],
            "language": words.locale,
            "prefix": words.prefix,
            "renames": {name: words.renamed(name) for name in (*words.renames, *words.typed.names)},
            "overlay_url": self._addresses.overlay(community),
            "events": events_view(self._modes, runner, self._overlay.screen, words),
            "choices": [
                {"label": each.label, "command": each.command, "look": each.look.name.lower()}
                for each in (runner.session.choices() if runner.session and runner.active else ())
            ],
            "voting": self._crowds.table(community) is not None,
        }


async def _mark_as_demo(_: web.Request, response: web.StreamResponse) -> None:
    """The real control page may be open on this port, and must not take the demo for its own."""
    response.headers["Chatcade-Demo"] = "1"

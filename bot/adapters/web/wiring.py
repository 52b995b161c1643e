"""Puts the web server's routes together, with a running host or without one."""

from typing import Protocol

from aiohttp import web

from bot.adapters.obs.wiring import obs_link
from bot.adapters.web.api import Api
from bot.adapters.web.assets import add_page
from bot.adapters.web.audit_log import AuditLog
from bot.adapters.web.bridge import BridgeApi
from bot.adapters.web.bridged_chat import BridgedChats
from bot.adapters.web.control import Control
from bot.adapters.web.control_views import ControlViews
from bot.adapters.web.emotes import EmoteRoutes
from bot.adapters.web.json_schema import Schemas
from bot.adapters.web.local_network import LOCAL_NETWORK, LocalNetwork
from bot.adapters.web.media import Media
from bot.adapters.web.mods import ModRoutes
from bot.adapters.web.obs_routes import ObsRoutes
from bot.adapters.web.origin_check import is_loopback
from bot.adapters.web.overlay import OverlayRoutes
from bot.adapters.web.page_language import MAIN_LANGUAGE
from bot.adapters.web.panels.addresses import AddressesPanel
from bot.adapters.web.panels.data import DataPanel
from bot.adapters.web.panels.doctor import DoctorPanel
from bot.adapters.web.panels.gift import GiftPanel
from bot.adapters.web.panels.imports import ImportsPanel
from bot.adapters.web.panels.players import PlayersPanel
from bot.adapters.web.panels.shop import ShopPanel
from bot.adapters.web.panels.words import WordsPanel
from bot.adapters.web.public_routes import add_public_routes
from bot.adapters.web.routes import JsonRoutes, Route
from bot.adapters.web.server import new_web_app
from bot.adapters.web.setup.chat_preview import ChatPreview
from bot.adapters.web.setup.home import HomeRoutes
from bot.adapters.web.setup.steps import Configured
from bot.host.host import Host
from bot.host.inbox import Inbox
from bot.host.mod_links import ModLinks


class HomePage(Protocol):
    """Takes over `/`, in the demo."""

    guest_token: str | None

    def add_routes(self, web_app: web.Application, routes: JsonRoutes, media: Media) -> None: ...


def running_site(
    address: str,
    host: Host,
    inbox: Inbox,
    running: Configured,
    home: HomePage | None,
) -> web.Application:
    web_app = new_web_app(address, lambda: host.addresses.public_url)
    web_app[MAIN_LANGUAGE] = lambda: host.communities.main.words.locale
    routes = JsonRoutes(web_app, host.communities, home.guest_token if home else None)
    media = Media(host.pictures)
    bridged = BridgedChats(inbox, host.tasks)
    api = Api(
        inbox,
        bridged,
        host.db,
        host.clock,
        media,
        host.addresses,
        host.connections,
        host.overlays,
        host.events,
    )
    inbox.attach(api.sender)
    views = ControlViews(
        host.db,
        host.communities,
        host.connections,
        host.on_air,
        host.overlays,
        host.events,
        host.tables,
    )
    control = Control(inbox, host.clock, host.commands, host.communities, views, running.reload)
    main = host.communities.main  # Every community has the same platforms.
    always = [name for name in host.connections.status(main) if main.traits(name).speaks]
    schemas = Schemas(list(main.platforms), always)
    endpoints = (*api.endpoints, *BridgeApi(inbox, bridged).endpoints)
    add_public_routes(web_app, routes, endpoints, media, schemas)
    routes.add(*control.routes)
    audit = AuditLog(host.db, host.clock)
    routes.add(*_panel_routes(host, inbox, audit))
    links = ModLinks(host.db, host.clock, host.data_dir)
    if not home and is_loopback(address):  # The playground gives its token to whoever opens it.
        web_app[LOCAL_NETWORK] = LocalNetwork(host.data_dir)
    routes.add(*ModRoutes(links, host.addresses, address, host.communities, audit).routes)
    emotes = EmoteRoutes(host.clock)
    emotes.add_to(web_app)
    OverlayRoutes(
        host.communities, host.overlays, emotes.lists, host.gift_dir, is_demo=bool(home)
    ).add_to(web_app)
    _add_obs(web_app, routes, host, audit, is_demo=bool(home))
    add_page(web_app, "/control", "control", {"frame-src": "'self'"})  # The overlay's preview.
    if home:
        home.add_routes(web_app, routes, media)
    else:
        preview = ChatPreview(host.connections, host.communities, host.on_air, host.clock)
        HomeRoutes(running, host.communities, host.connections, preview).add_to(web_app, routes)
    return web_app


def _add_obs(
    web_app: web.Application, routes: JsonRoutes, host: Host, audit: AuditLog, *, is_demo: bool
) -> None:
    communities, addresses = host.communities, host.addresses
    link = obs_link(host.data_dir, host.clock, communities, addresses, host.overlays, host.breaks)
    obs = ObsRoutes(link, communities, addresses, audit, is_demo=is_demo)
    web_app.cleanup_ctx.append(obs.while_serving)
    routes.add(*obs.routes)


def _panel_routes(host: Host, inbox: Inbox, audit: AuditLog) -> tuple[Route, ...]:
    return (
        *ShopPanel(host.db, host.clock, host.connections).routes,
        *PlayersPanel(inbox, host.db, host.players, host.tables).routes,
        *WordsPanel(host.commands, host.on_air).routes,
        *AddressesPanel(inbox, host.addresses).routes,
        *ImportsPanel(host.db, host.clock, host.tasks).routes,
        *GiftPanel(inbox, host.gift_dir, is_demo=host.gift_dir != host.data_dir).routes,
        *DoctorPanel(host.doctor, host.communities).routes,
        *DataPanel(host.data_dir, audit, host.clock, host.communities, host.restores).routes,
    )

"""Opens a data folder, and starts, stops and reconfigures what runs on it."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random, SystemRandom

from bot.adapters import PLATFORMS
from bot.adapters.web.server import Site, listening
from bot.adapters.web.wiring import HomePage, running_site
from bot.adapters.webhook import run_webhooks
from bot.features import FEATURES, MakeFeature
from bot.host.clock import Clock
from bot.host.host import Host
from bot.host.inbox import Inbox
from bot.host.places import PlatformPlaces
from bot.host.platform import Places, Platform, Tools
from bot.host.redaction import keep_secret
from bot.host.router import Router
from bot.model.community import PlaceStatus
from bot.model.players import API
from bot.store.adapter_state import AdapterState
from bot.store.database import StoreError
from bot.store.folder import DATABASE, claim
from bot.store.integrity import cannot_use
from bot.supervisor import Supervisor, keep_backups, keep_up
from bot.wiring import open_host
from config.errors import Problem
from config.files import twins
from config.keys import Keys
from config.loader import FILE, load_config
from config.model import Config
from config.settings.tree import Settings
from render.picture import Picture

log = logging.getLogger(__name__)


_WEBHOOKS = "webhooks"


def config_keys(platforms: Sequence[Platform] = PLATFORMS) -> Keys:
    return Keys([platform.keys for platform in platforms if platform.keys])


def read_config(
    data_dir: Path,
    environ: Mapping[str, str] = os.environ,
    platforms: Sequence[Platform] = PLATFORMS,
) -> Config:
    """Raises `Problem`. From here on, its secrets are kept out of the log."""
    config = load_config(data_dir, environ, config_keys(platforms))
    keep_secret(*config.secrets())
    return config


class App:
    def __init__(self, host: Host, platforms: Sequence[Platform]) -> None:
        self.host = host
        self.data_dir = host.data_dir
        self.config = Config()
        self.read_config: Callable[[], Config] = partial(
            read_config, host.data_dir, os.environ, platforms
        )
        self.platforms = {platform.name: platform for platform in platforms}
        self.router = Router(
            host.db, host.clock, host.commands, host.events, host.crowds, host.answers
        )
        self._supervisor = Supervisor()
        self._inboxes: dict[str, Inbox] = {}  # Of the platforms that are running.
        self._on_configured: list[Callable[[], None]] = []
        self._is_live = False
        self._had_file = False
        self._changing = asyncio.Lock()

    async def draw(self, picture: Picture) -> bytes:
        return await self.host.pictures.draw(picture)

    def adapter_parts(self, platform: str) -> tuple[Inbox, Places, Tools]:
        """All that a platform's adapter is given."""
        host = self.host
        places = PlatformPlaces(self.platforms[platform], host.communities)
        inbox = Inbox(
            platform,
            places,
            self.router,
            host.on_air,
            host.events,
            host.connections,
            host.crowds,
            host.overlays,
        )
        tools = Tools(
            self.config,
            host.data_dir,
            host.clock,
            host.tasks,
            tuple(host.commands),
            host.pictures,
            AdapterState(host.db),
            host.tables,
        )
        return inbox, places, tools

    @asynccontextmanager
    async def serve(
        self, address: str, port: int, home: HomePage | None = None
    ) -> AsyncIterator[Site]:
        """Serve the API and the pages. Port 0 takes a free one. Raises `Problem` if it can't."""
        web_app = running_site(address, self.host, self.adapter_parts(API)[0], self, home)
        async with listening(web_app, address, port) as site:
            self.host.addresses.local_url = site.url
            yield site

    @asynccontextmanager
    async def live(self) -> AsyncIterator[None]:
        """Run the platforms that are set up, the webhooks and the daily backup."""
        self._is_live = True
        self._start_parts()
        self._supervisor.start("backups", keep_backups(self.data_dir, self.host.clock))
        try:
            yield
        finally:
            self._is_live = False
            try:
                await self.host.events.close()  # First, while chat can still be told.
            finally:
                await self._supervisor.stop_all()

    async def reload(self) -> str:
        """Follow the data folder's files, and say what changed. A `Problem` changes nothing."""
        path, before = self.data_dir / FILE, self._served()
        try:
            if self._had_file and not twins(path):
                raise Problem(f"{path} is missing. Put it back, or start Chatcade again.")
            await self.configure(await asyncio.to_thread(self.read_config))
        except (OSError, StoreError) as error:
            raise cannot_use(getattr(error, "filename", None) or "The database", error) from None
        text = " ".join(["Chatcade now follows the config.", *self._changes(before)])
        log.info("%s", text)
        return text

    def on_configured(self, listener: Callable[[], None]) -> None:
        self._on_configured.append(listener)

    async def configure(self, config: Config) -> None:
        """Start the platforms that are new or had given up, and stop those that are gone.

        Games go on, and so does each platform whose part of the config is as it was.
        """
        async with self._changing:
            self.host.communities.check(config)
            communities = self.config.communities
            before = {name: self._part_of(platform) for name, platform in self.platforms.items()}
            await self.host.communities.configure(config)
            self.config, self.host.addresses.public_url = config, config.public_url
            self._had_file = bool(twins(self.data_dir / FILE))
            changed = [
                name for name, each in self.platforms.items() if self._part_of(each) != before[name]
            ]
            await self._stop(*(name for name in changed if self.platforms[name].run))
            if config.communities != communities:
                await self._supervisor.stop(_WEBHOOKS)
            if self._is_live:
                self._start_parts()
            for listener in self._on_configured:
                listener()

    async def run_platform(self, platform: Platform) -> None:
        """Its adapter, until that gives up or is cancelled."""
        assert platform.run
        inbox, places, tools = self.adapter_parts(platform.name)
        self._inboxes[platform.name] = inbox
        run, report = partial(platform.run, inbox, places, tools), partial(inbox.report, None)
        try:
            await keep_up(platform.name.title(), run, report, self.host.clock)
        except asyncio.CancelledError:
            report(PlaceStatus())
            raise
        finally:
            inbox.close()

    def _served(self) -> dict[int, str]:
        return {community.id: community.name for community in self.host.communities}

    def _changes(self, before: Mapping[int, str]) -> Iterator[str]:
        now, communities = self._served(), self.host.communities
        for number in before.keys() - now.keys():
            yield (
                f"The community {before[number]} is no longer served, so its overlay and "
                "control page are closed. Its points are kept."
            )
        for number in now.keys() - before.keys():
            yield f"The community {now[number]} is new. Chatcade's window has its addresses."
        main, configured = communities.main, self.config.settings
        hidden = [
            key
            for key, value in communities.overrides(main).items()
            if configured.get(key) not in (value, Settings().get(key))
        ]
        if hidden:
            yield f"What an admin has set still wins for {', '.join(hidden)}."

    def _part_of(self, platform: Platform) -> object:
        """What an adapter has read at its start, and so must be started again for."""
        own = platform.keys and self.config.of(platform.keys.config)
        return own, set(PlatformPlaces(platform, self.host.communities))

    def _start_parts(self) -> None:
        host = self.host
        for name, platform in self.platforms.items():
            if platform.should_run(self.config) and not self._supervisor.is_running(name):
                self._supervisor.start(name, self.run_platform(platform))
        if not self._supervisor.is_running(_WEBHOOKS):
            self._supervisor.start(
                _WEBHOOKS, run_webhooks(host.communities, host.webhooks, host.clock)
            )

    async def _stop(self, *names: str) -> None:
        await self._supervisor.stop(*names)
        for name in names:  # Also of one that had given up, or was left behind.
            if inbox := self._inboxes.pop(name, None):
                inbox.close()
            self.adapter_parts(name)[0].report(None, PlaceStatus())


@asynccontextmanager
async def open_app(
    data_dir: str | os.PathLike[str],
    *,
    config: Config | None = None,
    clock: Clock | None = None,
    random: Random | None = None,
    platforms: Sequence[Platform] = PLATFORMS,
    features: Sequence[MakeFeature] = FEATURES,
    gift_dir: Path | None = None,
    on_loss: Callable[[str], None] = log.error,
) -> AsyncIterator[App]:
    """Open a data folder and run the host on it. No platform is connected and nothing is served.

    Without a `config`, it is read from the folder and the environment. Raises `Problem` if the
    config is wrong, the database can't be used, or another process has the folder. At the end,
    `on_loss` is given a sentence for each thing that couldn't be saved.
    """
    folder = Path(data_dir)
    with claim(folder):
        first = config or read_config(folder, os.environ, platforms)
        async with open_host(
            folder,
            gift_dir or folder,
            clock or Clock(),
            random or SystemRandom(),
            platforms,
            features,
            on_loss,
        ) as host:
            app = App(host, platforms)
            try:
                await app.configure(first)
            except StoreError as error:
                raise cannot_use(folder / DATABASE, error) from None
            yield app

"""The one way in for every platform: a message goes in, replies come out."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar, cast
from urllib.parse import quote

from bot.host.barrage.runners import Barrages
from bot.host.clock import Clock
from bot.host.command import Command
from bot.host.command_registry import CommandRegistry
from bot.host.communities import Communities
from bot.host.community import Community
from bot.host.message import Message
from bot.host.outlet import Health, Sender
from bot.host.overlay.feed import Overlays
from bot.host.reply import Reply
from bot.host.router import Job, Router
from bot.host.shop.grants import Grants
from bot.host.showcase.cases import Showcases
from bot.host.tables.runner import TableRunner
from bot.host.tables.table import AnyGame
from bot.host.tasks import Tasks
from bot.model.players import Channel, Platform
from bot.store.database import Database
from config.model import Config

T = TypeVar("T")


class Host:
    def __init__(
        self,
        config: Config,
        data_dir: Path,
        db: Database,
        clock: Clock,
        random: Random,
        commands: Sequence[Command],
        games: Sequence[AnyGame],
    ) -> None:
        self.data_dir = data_dir
        self.gift_dir = data_dir  # Where `overlay.gift` is looked for.
        self.db = db
        self.clock = clock
        self.random = random
        self.commands = tuple(commands)
        self.games = {game.name: game for game in games}
        self.address = config.public_url  # What links are made from; else set by the web server.
        self.outlets: dict[Platform, Sender] = {}
        self.health = {Platform.TWITCH: Health(), Platform.DISCORD: Health()}
        self.tasks = Tasks()
        self.vocabulary = CommandRegistry(commands)
        self.communities = Communities(db, config, data_dir, self.vocabulary)
        self.screens = Overlays()
        self.barrages = Barrages(self)
        self.tables = TableRunner(self)
        self.showcases = Showcases(self)
        self.grants = Grants(self)
        self._router = Router(self)
        self._services: dict[object, object] = {}

    async def open(self) -> None:
        await self.communities.open()
        await self.barrages.open()
        await self.tables.open()
        await self.showcases.open()

    async def close(self) -> None:
        try:
            await self.barrages.close()
        finally:
            await self.tasks.close()

    def spawn(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        """Run `work` until it ends or the host closes."""
        return self.tasks.spawn(work)

    def service(self, make: Callable[["Host"], T]) -> T:
        """The one thing that `make` gives for this host, made on first need."""
        if make not in self._services:
            self._services[make] = make(self)
        return cast(T, self._services[make])

    def say(self, community: Community, channel: Channel, reply: Reply) -> None:
        if (outlet := self.outlets.get(channel.platform)) and (spoken := reply.spoken()):
            outlet.say(community, channel, spoken)

    def announce(self, community: Community, reply: Reply, origin: Channel | None = None) -> None:
        if spoken := reply.spoken():
            for outlet in self.outlets.values():
                outlet.announce(community, spoken, origin)

    def overlay_url(self, community: Community) -> str:
        return self._page_url("overlay", community.tokens.overlay)

    def control_url(self, community: Community) -> str:
        return self._page_url("control", community.tokens.control)

    def _page_url(self, page: str, token: str) -> str:
        address = (self.address or "http://127.0.0.1:8787").rstrip("/")
        return f"{address}/{page}#token={quote(token, safe='')}"

    async def handle(self, message: Message) -> list[Reply]:
        """The replies to a message, after all that it changed is saved. Never raises."""
        job = self.receive(message)
        return await job if job else []

    def receive(self, message: Message) -> Job | None:
        """`handle()` for a busy reader: chat and shots are done here, with nothing to await."""
        return self._router.receive(message)

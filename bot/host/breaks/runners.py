"""Each community's `BreakRunner`."""

import asyncio

from bot.host.breaks.card import BreakCard
from bot.host.breaks.runner import BreakRunner
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.events.runners import Events
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.tables.crowds import Crowds
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.store.database import Database


class Breaks:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        tasks: Tasks,
        on_air: OnAirs,
        overlays: Overlays,
        connections: Connections,
        events: Events,
        crowds: Crowds,
    ) -> None:
        self._db = db
        self._clock = clock
        self._tasks = tasks
        self._on_air = on_air
        self._overlays = overlays
        self._connections = connections
        self._events = events
        self._crowds = crowds
        self._runners: dict[int, BreakRunner] = {}

    def __getitem__(self, community: Community) -> BreakRunner:
        return self._runners[community.id]

    async def add(self, community: Community) -> None:
        db, clock, overlay = self._db, self._clock, self._overlays[community]
        card = BreakCard(community, db, clock, self._on_air[community], overlay)
        parts = self._connections, self._events[community], self._crowds
        runner = BreakRunner(community, db, clock, card, overlay, *parts)
        await runner.load()
        self._runners[community.id] = runner
        self._tasks.spawn(runner.run())

    async def remove(self, community: Community) -> None:
        await self[community].close()

    async def close(self) -> None:
        await asyncio.gather(*(runner.close() for runner in self._runners.values()))

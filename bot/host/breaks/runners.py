"""Each community's `BreakRunner`."""

import asyncio

from bot.host.breaks.card import BreakCard
from bot.host.breaks.runner import BreakRunner
from bot.host.by_community import ByCommunity
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.events.runners import Events
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.tables.crowds import Crowds
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.store.database import Database


class Breaks(ByCommunity[BreakRunner]):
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
        async def start(community: Community) -> BreakRunner:
            overlay = overlays[community]
            card = BreakCard(community, db, clock, on_air[community], overlay)
            runner = BreakRunner(
                community, db, clock, card, overlay, connections, events[community], crowds
            )
            await runner.load()
            tasks.spawn(runner.run())
            return runner

        super().__init__(start)

    async def remove(self, community: Community) -> None:
        await self[community].close()

    async def close(self) -> None:
        await asyncio.gather(*(runner.close() for runner in self))

"""The event modes that there are, and each community's runner."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from bot.host.by_community import ByCommunity
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.events.announcements import Announcements
from bot.host.events.mode import AfterEvent, EventMode
from bot.host.events.payout import Payout
from bot.host.events.runner import EventRunner
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.model.players import Player
from bot.store.database import Database
from bot.store.settlement import Settlements
from games.turns import Refusal


class Events(ByCommunity[EventRunner]):
    def __init__(
        self,
        db: Database,
        clock: Clock,
        tasks: Tasks,
        random: Random,
        settlements: Settlements,
        on_air: OnAirs,
        overlays: Overlays,
        connections: Connections,
    ) -> None:
        self.modes: dict[str, EventMode] = {}
        self.after_event: list[AfterEvent] = []

        async def start(community: Community) -> EventRunner:
            """Pay what a crash cut short, and start the schedule."""
            runner = EventRunner(
                community,
                self.modes,
                db,
                clock,
                tasks,
                Random(random.getrandbits(64)),
                Payout(community, db, clock, settlements),
                on_air[community],
                overlays[community],
                Announcements(community, connections, self.after_event),
            )
            await runner.load()
            tasks.spawn(runner.run())
            return runner

        super().__init__(start)

    async def remove(self, community: Community) -> None:
        await self[community].close()

    async def close(self) -> None:
        await asyncio.gather(*(runner.close() for runner in self))

    @asynccontextmanager
    async def before_erasing(self, community: Community, _player: Player) -> AsyncIterator[None]:
        if self[community].is_unpaid:  # Its payment would bring the account back.
            raise Refusal("forget.barrage")
        yield

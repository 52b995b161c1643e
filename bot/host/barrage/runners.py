"""The barrage runners of all communities."""

import asyncio
from typing import TYPE_CHECKING

from bot.host.barrage.runner import BarrageRunner
from bot.host.community import Community
from bot.store import barrages

if TYPE_CHECKING:
    from bot.host.host import Host


class Barrages:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._runners: dict[int, BarrageRunner] = {}
        self._running: set[int] = set()

    def __getitem__(self, community: Community) -> BarrageRunner:
        if (runner := self._runners.get(community.id)) is None:
            runner = self._runners[community.id] = BarrageRunner(self._host, community)
        return runner

    async def open(self) -> None:
        """Pay the events that a crash cut short, and start the schedules."""
        outboxes = {community.id: community.outbox for community in self._host.communities}
        await barrages.recover(self._host.db, self._host.clock.now(), outboxes)
        for community in tuple(self._host.communities):
            await self[community].load()
            self._changed(community)
        self._host.communities.on_change(self._changed)

    async def close(self) -> None:
        await asyncio.gather(*(runner.close() for runner in self._runners.values()))

    def _changed(self, community: Community) -> None:
        self[community].follow_settings()
        if community.id not in self._running:
            self._running.add(community.id)
            self._host.spawn(self[community].run())

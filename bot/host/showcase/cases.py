"""The showcases of all communities."""

from typing import TYPE_CHECKING

from bot.host.community import Community
from bot.host.showcase.case import Showcase
from bot.host.tables.table import AnyTable

if TYPE_CHECKING:
    from bot.host.host import Host


class Showcases:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._cases: dict[int, Showcase] = {}
        self._moved: dict[str, float] = {}  # For each table in play.

    def __getitem__(self, community: Community) -> Showcase:
        if community.id not in self._cases:
            self._cases[community.id] = Showcase(self._host, community)
        return self._cases[community.id]

    async def open(self) -> None:
        host = self._host
        for community in tuple(host.communities):
            await self[community].load()
        for table in host.tables.repository:
            self._follow(table)
        host.tables.on_change(self._follow)
        host.communities.on_change(lambda community: self[community].renew())

    def moved_at(self, table: AnyTable) -> float:
        return self._moved.get(table.id, 0)

    def _follow(self, table: AnyTable) -> None:
        self._moved[table.id] = self._host.clock.monotonic()
        if table.over:
            del self._moved[table.id]
        self[table.community].follow(table)

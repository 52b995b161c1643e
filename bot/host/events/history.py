"""How a community's last event of each mode ended, and how its players did."""

from collections.abc import Iterable
from dataclasses import replace

from bot.host.clock import Clock
from bot.host.events.mode import EventReport, Phase
from bot.host.events.roster import Roster
from bot.host.events.session import EventSession, report_of
from bot.host.on_air.moderation import OnAir
from bot.model.community import Community
from bot.model.players import Player
from bot.store import events
from bot.store.breaks import break_cap
from bot.store.database import Database
from games.events import EventScore


class EventHistory:
    def __init__(self, community: Community, db: Database, clock: Clock, on_air: OnAir) -> None:
        self._community = community
        self._db = db
        self._clock = clock
        self._on_air = on_air
        self._last: dict[str | None, EventReport] = {}

    async def load(self, modes: Iterable[str]) -> None:
        for mode in (None, *modes):
            for last in await events.latest(self._db, self._community.id, mode, 1):
                self._last[mode] = report_of(last)

    def add(self, report: EventReport) -> None:
        self._last[None] = self._last[report.mode] = report

    def last(self, mode: str | None = None) -> EventReport | None:
        """Of one mode, or of any."""
        return self._last.get(mode)

    async def score(
        self, session: EventSession | None, player: Player, mode: str
    ) -> EventScore | None:
        if session and not session.is_test and session.mode.name == mode:
            if not (mine := session.score(player)) or not session.in_break:
                return mine
            if session.phase is not Phase.ENDED:
                return replace(mine, points=await self._cap_allows(player, mine.points))
        return await events.last_score(self._db, self._community.id, mode, player)

    async def is_at_cap(self, player: Player, mine: EventScore, report: EventReport) -> bool:
        """Whether this event of a break leaves them nothing more to earn from breaks today."""
        to_come = 0 if report.phase is Phase.ENDED else mine.points
        return report.in_break and await self._cap_allows(player, to_come + 1) <= to_come

    async def winners(self, session: EventSession | None, count: int) -> list[str]:
        if session and not session.is_test:
            return [each.name.display for each in session.best(count) if each.score or each.points]
        if not (last := self.last()):
            return []
        roster = Roster(self._community, self._on_air, since=0)
        best = await events.best_of_last(self._db, self._community.id, last.mode, count)
        for player, mine in best:
            if mine.score or mine.points:
                roster.add(player)
        return [roster.name(number) for number in range(len(roster.players))]

    async def _cap_allows(self, player: Player, points: int) -> int:
        return await break_cap(self._community).allows(self._db, player, points, self._clock.now())

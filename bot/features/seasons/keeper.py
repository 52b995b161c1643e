"""Closes one community's seasons, and tells chat and the overlay of each."""

import logging

from bot.features.seasons.calendar import Season
from bot.features.seasons.standings import Standings
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.events.announcements import CONNECTING
from bot.host.overlay.feed import Overlay
from bot.host.tasks import Alarm
from bot.model.community import Community
from bot.store import ranks, seasons
from bot.store.database import Database, StoreError, Transaction
from bot.store.settlement import Settlement

log = logging.getLogger(__name__)

PLACES_KEPT = 10
PODIUM_SECONDS = 20
LOOK_AGAIN = 15  # Seconds, while something waits for the screen or the database.
LONGEST_SLEEP = 3600  # A timer stands still while the computer sleeps, and the calendar doesn't.
_BEING_PAID = "SELECT 1 FROM events WHERE community = ? AND ending NOTNULL AND paid_to NOTNULL"


class SeasonKeeper:
    def __init__(
        self,
        community: Community,
        db: Database,
        clock: Clock,
        overlay: Overlay,
        connections: Connections,
        standings: Standings,
    ) -> None:
        self.alarm = Alarm(clock)
        self._community = community
        self._db = db
        self._clock = clock
        self._overlay = overlay
        self._connections = connections
        self._standings = standings
        overlay.on_connect.append(self.alarm.ring)

    async def run(self) -> None:
        await self._clock.sleep(CONNECTING)
        while self._community.is_served:
            try:
                is_done = await self.follow_calendar() and await self._announce()
            except StoreError as error:
                log.error("The season can't be saved (%s). Trying again.", error)
                is_done = False
            now = self._clock.now()
            left = min(LONGEST_SLEEP, Season.at(self._community, now).ends - now)
            await self.alarm.wait(self._clock.monotonic() + (left if is_done else LOOK_AGAIN))

    async def follow_calendar(self) -> bool:
        """False while a season that has ended waits for its last event to be paid."""
        community, now = self._community, self._clock.now()
        current = Season.at(community, now)
        if await seasons.open_period(self._db, community.id) == current.period:
            return True
        async with self._db.transaction() as tx:
            before = await seasons.open_period(tx, community.id)
            # One that hasn't ended gives way to a new length, or to a clock that was put right.
            if before and Season.named(before).ends <= now:
                if await tx.rows(_BEING_PAID, (community.id,)):
                    return False
                best = await ranks.top(tx, community, before, PLACES_KEPT)
                await seasons.close(tx, community.id, best, now)
            if before != current.period:
                await seasons.begin(tx, community.id, current.period)
                if current.length != "month":
                    await seasons.add_up_days(tx, community.id, current.period, current.days)
        self._standings.changed()
        return True

    async def _announce(self) -> bool:
        """False to be asked again soon. Each is marked first, so that a crash can't repeat it."""
        db, community, overlay = self._db, self._community, self._overlay
        if overlay.screen.has_event:  # Its Discord buttons would be closed by this.
            return False
        if season := await seasons.last_closed(db, community.id, unless="told"):
            await seasons.mark(db, season.id, "told")
            self._connections.announce(community, self._standings.closing(season))
        if overlay.pages and (
            season := await seasons.last_closed(db, community.id, unless="shown")
        ):
            is_off_air = False in (overlay.streaming, community.live)
            if is_off_air or not overlay.showing or overlay.screen.holder is not None:
                return False
            await seasons.mark(db, season.id, "shown")
            self._standings.show_podium(season, PODIUM_SECONDS)
            await self._clock.sleep(PODIUM_SECONDS)
            self._standings.show_podium(None, 0)
        return True


async def count_for_season(tx: Transaction, settlement: Settlement) -> None:
    community = settlement.community
    if (season := Season.at(community, settlement.at)).length != "month":
        await seasons.add_shares(tx, community.id, season.period)

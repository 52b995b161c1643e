"""Where a platform lets a name be kept only so long, forgets those that weren't heard again."""

import logging

from bot.host.clock import Clock
from bot.host.feature import Feature
from bot.host.parse import tidy
from bot.host.tasks import Alarm, Tasks
from bot.model.community import Community
from bot.model.names import expired_name
from bot.store import heard_names
from bot.store.database import Database, StoreError
from bot.store.writer_queue import Priority

log = logging.getLogger(__name__)

DAY = 86_400
REST = 60  # Seconds for which speakers are gathered, and in which their games make their accounts.


class NameExpiry:
    def __init__(self, community: Community, db: Database, clock: Clock) -> None:
        self._community = community
        self._db = db
        self._clock = clock
        self._alarm = Alarm(clock)
        self._days = {p: t.name_days for p, t in community.platforms.items() if t.name_days}
        self._has_names = False
        community.people.heard = {platform: {} for platform in self._days}
        community.people.on_heard = self._alarm.ring

    async def run(self) -> None:
        while self._community.is_served:
            await self._alarm.wait(self._clock.monotonic() + DAY / 2 if self._has_names else None)
            await self._clock.sleep(REST)
            await self.sweep()

    async def sweep(self) -> None:
        try:
            self._has_names = any([await self._sweep(platform) for platform in self._days])
        except StoreError as error:
            log.warning("Old names can't be removed now (%s). Trying again later.", error)
            self._has_names = True
            self._alarm.ring()

    async def _sweep(self, platform: str) -> bool:
        """Whether any of its names are kept."""
        community, now = self._community, self._clock.now()
        people, heard = community.people, list(community.people.heard[platform].values())
        people.heard[platform] = {}
        if not await heard_names.has_any(self._db, community.id, platform):
            return False
        stand_in = expired_name(community, platform)
        # A day early, since it looks only twice a day.
        oldest = now - (self._days[platform] - 1) * DAY
        async with self._db.transaction(Priority.BULK) as tx:
            await heard_names.refresh(tx, community.id, platform, map(tidy, heard), stand_in, now)
            expired = await heard_names.expire(tx, community.id, platform, oldest, stand_in)
        for player in expired:
            people.rename(player)
        if expired:
            await self._db.scrub()
        return True


def feature(db: Database, clock: Clock, tasks: Tasks) -> Feature:
    async def load(community: Community) -> None:
        expiry = NameExpiry(community, db, clock)
        await expiry.sweep()
        tasks.spawn(expiry.run())

    return Feature(on_community=load)

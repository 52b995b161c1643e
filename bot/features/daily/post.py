"""Each new day: noting that there was a daily to play, and posting it in its Discord channel."""

import logging
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.features.daily import wording
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.tasks import Alarm, Tasks
from bot.model.community import Community
from bot.model.players import Channel
from bot.store import daily as store
from bot.store.database import Database, StoreError
from bot.store.periods import Period
from render.stats import Ranking

log = logging.getLogger(__name__)

PLACES = 3
LOOK_AGAIN = 3600  # Seconds. The clock may be set meanwhile, and a post may have failed.


class DailyPost:
    """It offers the post whenever that may be of use, and the sender delivers it only once."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        tasks: Tasks,
        communities: Communities,
        connections: Connections,
    ) -> None:
        self._db = db
        self._clock = clock
        self._communities = communities
        self._connections = connections
        self._alarm = Alarm(clock)
        self._opened: dict[int, str] = {}
        communities.on_change(lambda _community: self._alarm.ring())
        connections.on_connected(self._alarm.ring)
        clock.on_thaw(self._alarm.ring)
        tasks.spawn(self._keep_up())

    async def follow(self, community: Community) -> None:
        day = Period.TODAY.key(self._clock.now())
        try:
            if self._opened.get(community.id) != day and community.settings.daily.channels:
                async with self._db.transaction() as tx:
                    await store.open_day(tx, community.id, day)
                self._opened[community.id] = day
            await self._post(community, day)
        except StoreError as error:
            log.warning(
                "The daily challenge couldn't be opened, and will be tried again: %s", error
            )

    async def _keep_up(self) -> None:
        while True:
            now = self._clock.now()
            tomorrow = date.fromisoformat(Period.TODAY.key(now)) + timedelta(days=1)
            wait = min(datetime.combine(tomorrow, time()).timestamp() - now, LOOK_AGAIN)
            await self._alarm.wait(self._clock.monotonic() + max(wait, 1))
            for community in list(self._communities):
                await self.follow(community)

    async def _post(self, community: Community, day: str) -> None:
        for number in community.settings.discord.daily_channel:
            if community.plays("daily", channel := Channel("discord", str(number))):
                reply = wording.invitation(day, await self._best(community, day), community.words)
                self._connections.say(community, channel, replace(reply, once=f"daily:{day}"))

    async def _best(self, community: Community, today: str) -> Ranking | None:
        """Yesterday's, or else those of the last day that had any."""
        words = community.words
        if (day := await store.last_played_day(self._db, community.id, today)) is None:
            return None
        key = "daily.board.yesterday" if day == wording.day_before(today) else "daily.board.earlier"
        best = await store.best(self._db, community.id, day, PLACES, is_shared=True)
        heading = words(key, day=wording.day_name(day, words))
        return wording.ranking(heading, best, community) if best else None

"""Pays a waiting balance when its viewer appears, with nothing to await where they are seen."""

import logging
from itertools import islice

from bot.host.clock import Clock
from bot.host.parse import tidy
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.model.players import Player
from bot.store import imports
from bot.store.database import Database, StoreError
from bot.store.writer_queue import Priority

log = logging.getLogger(__name__)

MAX_CHECKED = 50_000  # Viewers of each platform. Past that, all are looked up once more.
MAX_QUEUED = 50_000  # Past that, a viewer is looked up at their next message.
GATHER = 1.0  # Seconds, so that a crowd is looked up in a few queries.


class Arrivals:
    """Each viewer is looked up once, so no list of who has points waiting is kept in memory."""

    def __init__(
        self, db: Database, clock: Clock, tasks: Tasks, community: Community, platforms: set[str]
    ) -> None:
        self._db = db
        self._clock = clock
        self._tasks = tasks
        self._community = community
        self._checked: dict[str, dict[str, str]] = {name: {} for name in platforms}  # Logins by id.
        self._queued: dict[Player, Player] = {}
        self._is_working = False

    def saw(self, player: Player) -> None:
        checked = self._checked.get(player.platform)
        if checked is None or checked.get(player.id) == player.login:
            return
        # While a chat plays only for fun, its balances go on waiting.
        if len(self._queued) >= MAX_QUEUED or not self._community.earns(player):
            return
        if len(checked) >= MAX_CHECKED:
            checked.clear()
        checked[player.id] = player.login
        self._queued[player] = player
        if not self._is_working:
            self._is_working = True
            self._tasks.spawn(self._work())

    async def welcome(self, player: Player) -> None:
        if seen := self._queued.get(player):
            await self._pay([seen], Priority.NORMAL)

    async def _work(self) -> None:
        try:
            await self._clock.sleep(GATHER)
            while self._queued:
                await self._pay(list(islice(self._queued.values(), imports.BATCH)), Priority.BULK)
        finally:
            self._is_working = False

    async def _pay(self, seen: list[Player], priority: Priority) -> None:
        community = self._community.id
        try:
            for platform in {player.platform for player in seen}:
                players = [tidy(player) for player in seen if player.platform == platform]
                if await imports.waiting_for(self._db, community, players):
                    async with self._db.transaction(priority) as tx:
                        await imports.pay_waiting(tx, community, players, self._clock.now())
        except StoreError as error:
            log.error("Imported points go on waiting, since they can't be saved: %s", error)
            for player in seen:
                self._checked[player.platform].pop(player.id, None)
        for player in seen:
            self._queued.pop(player, None)


async def watch_arrivals(db: Database, clock: Clock, tasks: Tasks, community: Community) -> None:
    """Call it again after each import, so that everyone is looked up anew."""
    saved = await imports.saved_imports(db, community.id)
    platforms = {row["platform"] for row in saved if row["state"] in imports.STANDING}
    arrivals = Arrivals(db, clock, tasks, community, platforms) if platforms else None
    community.people.greeter = arrivals

"""The tables in play. A change is saved, with its results and pay, before anyone can see it."""

import logging
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from pydantic import ValidationError

from bot.host.clock import Clock
from bot.host.tables.payout import pay_seat
from bot.host.tables.table import AnyGame, AnyTable, from_saved
from bot.model.community import Community
from bot.model.players import Player
from bot.store import tables as store
from bot.store.database import Database
from bot.store.settlement import Settlements
from bot.store.voters import add_vote

log = logging.getLogger(__name__)


class TableRepository:
    def __init__(
        self, db: Database, clock: Clock, games: Mapping[str, AnyGame], settlements: Settlements
    ) -> None:
        self._db = db
        self._clock = clock
        self._games = games
        self._settlements = settlements
        self._live: dict[str, AnyTable] = {}
        self._seated: dict[tuple[int, str, Player], str] = {}

    async def unfinished(self, community: Community) -> list[AnyTable]:
        saved = await store.unfinished_tables(self._db, community.id)
        return [table for each in saved if (table := self._revive(each, community))]

    def __iter__(self) -> Iterator[AnyTable]:
        return iter(list(self._live.values()))

    def live(self, table: str) -> AnyTable | None:
        return self._live.get(table)

    def seated(self, community: Community, game: AnyGame, player: Player) -> AnyTable | None:
        return self._live.get(self._seated.get((community.id, game.name, player), ""))

    async def find(self, community: Community, table: str) -> AnyTable | None:
        """In play or finished."""
        if live := self.live(table):
            return live if live.community is community else None
        return self._revive(await store.table_by_id(self._db, table), community)

    async def last_finished(
        self, community: Community, game: AnyGame, player: Player
    ) -> AnyTable | None:
        saved = await store.last_finished(self._db, community.id, player, game.name)
        return self._revive(saved, community)

    async def needed_without(self, community: Community, player: Player) -> list[AnyTable]:
        """The player's tables in play, and the finished ones that somebody else may look at."""
        ids = await store.needed_without(self._db, community.id, player)
        return [table for each in ids if (table := await self.find(community, each))]

    async def save(self, table: AnyTable, voters: Collection[Player]) -> AnyTable:
        """Commit the table, and settle with each seat for which the game has just ended."""
        table = replace(table, revision=table.revision + 1)
        async with self._db.transaction() as tx:
            if earning := list(filter(table.community.earns, voters)):
                await add_vote(tx, table.community.id, table.id, earning)
            for number, seat in enumerate(table.seats):
                if seat.earned is None and (outcome := table.outcome(number)):
                    earned = await pay_seat(
                        tx, self._settlements, table, seat, outcome, self._clock.now()
                    )
                    table = table.with_seat(number, replace(seat, earned=earned))
            saved, before = table.to_saved(self._clock), self.live(table.id)
            await store.save_table(tx, saved)
            if before is None or before.seats != table.seats:
                await store.save_seats(tx, saved)
            if table.game.daily:
                await table.game.daily.record(tx, table)
            if table.over:
                await store.remove_old_tables(tx, self._clock.now())
        return table

    def remember(self, table: AnyTable) -> None:
        game = table.community.id, table.game.name
        if before := self._live.get(table.id):
            for player in before.playing:
                del self._seated[*game, player]
        self._live[table.id] = table
        for player in table.playing:
            self._seated[*game, player] = table.id
        if table.over:
            del self._live[table.id]

    def _revive(self, saved: store.SavedTable | None, community: Community) -> AnyTable | None:
        if saved is None or saved.community != community.id:
            return None
        try:
            return from_saved(saved, community, self._games[saved.game], self._clock)
        except (KeyError, ValidationError):
            log.error("The saved %s table %s can't be read, and is left out", saved.game, saved.id)
            return None

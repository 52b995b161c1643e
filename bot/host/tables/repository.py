"""The tables in play. A change is saved, with its results and pay, before anyone can see it."""

import logging
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import ValidationError

from bot.host.community import Community
from bot.host.tables.payout import settle
from bot.host.tables.table import AnyGame, AnyTable, from_saved
from bot.model.players import Player
from bot.store import tables as store
from bot.store.voters import add_vote
from games.turns import Ending

if TYPE_CHECKING:
    from bot.host.host import Host

log = logging.getLogger(__name__)


class TableRepository:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._live: dict[str, AnyTable] = {}
        self._seated: dict[tuple[int, str, Player], str] = {}

    async def open(self) -> None:
        for saved in await store.unfinished_tables(self._host.db):
            if table := self._revive(saved):
                self.remember(table)

    def __iter__(self) -> Iterator[AnyTable]:
        return iter(list(self._live.values()))

    def live(self, table: str) -> AnyTable | None:
        return self._live.get(table)

    def seated(self, community: Community, game: AnyGame, player: Player) -> AnyTable | None:
        return self._live.get(self._seated.get((community.id, game.name, player), ""))

    async def find(self, table: str) -> AnyTable | None:
        """In play or finished."""
        return self.live(table) or self._revive(await store.table_by_id(self._host.db, table))

    async def last_finished(
        self, community: Community, game: AnyGame, player: Player
    ) -> AnyTable | None:
        return self._revive(
            await store.last_finished(self._host.db, community.id, player, game.name)
        )

    async def save(self, table: AnyTable, voters: Collection[Player]) -> AnyTable:
        """Commit the table, and settle with each seat for which the game has just ended."""
        table = replace(table, revision=table.revision + 1)
        async with self._host.db.transaction() as tx:
            if voters:
                await add_vote(tx, table.community.id, table.id, voters)
            for number, seat in enumerate(table.seats if table.state is not None else ()):
                if seat.earned is None and (
                    outcome := table.game.rules.outcome(table.state, number)
                ):
                    if table.stopped and outcome.ending is Ending.LEFT:
                        outcome = replace(outcome, ending=Ending.STOPPED)
                    earned = await settle(tx, table, seat, outcome, self._host.clock.now())
                    table = table.with_seat(number, replace(seat, earned=earned))
            saved, before = table.to_saved(), self.live(table.id)
            await store.save_table(tx, saved)
            if before is None or before.seats != table.seats:
                await store.save_seats(tx, saved)
            if table.over:
                await store.remove_old_tables(tx, self._host.clock.now())
        return table

    def remember(self, table: AnyTable) -> None:
        place = table.community.id, table.game.name
        if before := self._live.get(table.id):
            for player in before.playing:
                del self._seated[*place, player]
        self._live[table.id] = table
        for player in table.playing:
            self._seated[*place, player] = table.id
        if table.over:
            del self._live[table.id]

    def _revive(self, saved: store.SavedTable | None) -> AnyTable | None:
        # The tables of a community that is not in the config stay on disk until it is again.
        if saved is None or not (community := self._host.communities.get(saved.community)):
            return None
        try:
            return from_saved(saved, community, self._host.games[saved.game])
        except (KeyError, ValidationError):
            log.error("The saved %s table %s can't be read, and is left out", saved.game, saved.id)
            return None

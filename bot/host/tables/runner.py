"""The room that holds all tables: it takes changes one at a time, and keeps the deadlines."""

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bot.host.community import Community
from bot.host.tables import changes
from bot.host.tables.boards import board_reply
from bot.host.tables.crowds import Crowds
from bot.host.tables.deadlines import is_solo, with_deadline, with_time_back
from bot.host.tables.limits import gives_way, is_outvoted, is_paused
from bot.host.tables.repository import TableRepository
from bot.host.tables.system_players import CROWD
from bot.host.tables.table import AnyTable
from bot.host.tasks import Timers
from bot.model.players import Platform, Player
from bot.store.database import StoreError
from games.luck import Luck

if TYPE_CHECKING:
    from bot.host.host import Host

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class TableRunner:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._timers = Timers(host.clock, host.tasks)
        self._watched: set[int] = set()
        self._listeners: list[Callable[[AnyTable], None]] = []
        self.repository = TableRepository(host)
        self.crowds = Crowds(host)
        # Hold it from looking at a table to committing its change. One lock serves all tables:
        # their writes take turns anyway, and "one seat in each game" spans tables.
        self.lock = asyncio.Lock()

    async def open(self) -> None:
        await self.repository.open()
        for table in self.repository:
            self._give_time_back(table)
        for community in self._host.communities:
            self._watch(community)
        self._host.communities.on_change(self._watch)

    def on_change(self, listener: Callable[[AnyTable], None]) -> None:
        """Call `listener` with each saved table, and with a crowd's that gets its time back."""
        self._listeners.append(listener)

    def luck(self) -> Luck:
        return Luck(f"{self._host.random.getrandbits(128):032x}")

    async def commit(self, table: AnyTable, *, voters: Collection[Player] = ()) -> AnyTable:
        """Let computer players move, then save. `voters` are those who voted on this move."""
        if table.game.rival:
            table = changes.play_rivals(table, partial(table.game.rival, self._host))
        if table.state is not None and table.turn is None:
            table = replace(table, over=True)
        table = with_deadline(self.repository.live(table.id), table, self._host.clock.now())
        table = await self.repository.save(table, voters)
        self._take_up(table)
        self._notify(table)
        if table.is_crowd and table.over:
            for other in self.repository:
                if is_outvoted(other, table):
                    self._give_time_back(other)
        return table

    def tell(self, table: AnyTable, news: str = "") -> None:
        """Show a change that no player at the table asked for."""
        if table.is_crowd:
            self._host.announce(table.community, self.crowds.reply(table, news), table.channel)
        else:
            self._host.say(table.community, table.channel, board_reply(table, news))

    async def end(self, table_id: str) -> AnyTable | None:
        """Stop a table through no fault of its players, as when its channel is gone."""
        async with self.lock:
            table = self.repository.live(table_id)
            return table and await self.commit(replace(changes.close(table), stopped=True))

    def _watch(self, community: Community) -> None:
        if community.id not in self._watched:
            self._watched.add(community.id)
            self._host.barrages[community].on_active(partial(self._barrage_changed, community))

    def _barrage_changed(self, community: Community, active: bool) -> None:
        if not active:
            self._host.spawn(self._resume(community))

    async def _resume(self, community: Community) -> None:
        results = self._host.barrages[community].results_seconds
        async with self.lock:
            now = self._host.clock.now()
            for table in self.repository:
                # One whose time has run out was paused, whatever the settings say by now.
                if table.community is community and (gives_way(table) or table.deadline <= now):
                    # A vote can hardly be seen until the results have left the overlay.
                    self._give_time_back(table, results if table.is_crowd else 0)

    def _give_time_back(self, table: AnyTable, extra: float = 0) -> None:
        self._take_up(table := with_time_back(table, self._host.clock.now() + extra))
        if table.is_crowd:  # No other shows its clock, and this must not pass for a move.
            self._notify(table)

    def _take_up(self, table: AnyTable) -> None:
        self.repository.remember(table)
        if table.over:
            self._timers.cancel(table.id)
        else:
            self._wake_in(table.deadline - self._host.clock.now(), table)
        if table.is_crowd:
            self.crowds.follow(table)
        if table.game.watch:
            table.game.watch(self._host, table)

    def _notify(self, table: AnyTable) -> None:
        for listener in self._listeners:
            listener(table)

    def _wake_in(self, seconds: float, table: AnyTable) -> None:
        self._timers.set(table.id, seconds, partial(self._expire, table.id, table.deadline))

    async def _expire(self, table_id: str, deadline: float) -> None:
        async with self.lock:
            table = self.repository.live(table_id)
            if table is None or table.deadline != deadline or is_paused(self._host, table):
                return
            try:
                await self._time_up(table)
            except StoreError as error:
                log.error("Could not save a time-out, and will try again: %s", error)
                self._wake_in(RETRY_SECONDS, table)

    async def _time_up(self, table: AnyTable) -> None:
        if table.mover == CROWD:
            await self.crowds.close_vote(table)
            return
        after, news = _run_out(table)
        after = await self.commit(after)
        # A line about a game abandoned a week ago would only puzzle a live chat.
        if not (is_solo(table) and table.channel.platform is Platform.TWITCH):
            self.tell(after, news)


def _run_out(table: AnyTable) -> tuple[AnyTable, str]:
    words = table.community.words
    if table.turn is None:
        return changes.close(table), words("table.lobby_expired", name=table.names[0].display)
    name = table.names[table.turn].display
    if is_solo(table):
        return changes.close(table), words("table.idle", name=name)
    after = changes.time_out(table)
    dropped = after.turn is not None and table.game.rules.outcome(after.state, table.turn)
    return after, words("table.dropped" if dropped else "table.timed_out", name=name)

"""Runs all the tables: it takes changes one at a time, and keeps the deadlines."""

import logging
from collections.abc import AsyncIterator, Callable, Collection, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace
from functools import partial
from random import Random

from bot.host.clock import Clock
from bot.host.command_registry import CommandRegistry
from bot.host.connections import Connections
from bot.host.overlay.feed import Overlays
from bot.host.overlay.screen import Claim
from bot.host.parse import tidy
from bot.host.tables import changes, system_players
from bot.host.tables.ballot import EMPTY_VOTES_TO_END, Ballots
from bot.host.tables.boards import board_reply, crowd_reply
from bot.host.tables.deadlines import is_solo, with_deadline, with_time_back
from bot.host.tables.limits import check_count, gives_way, is_outvoted
from bot.host.tables.repository import TableRepository
from bot.host.tables.table import AnyGame, AnyTable
from bot.host.tasks import Tasks, Timers
from bot.model.community import Community
from bot.model.players import Player
from bot.model.reply import Choice, Reply
from bot.store.database import Database, StoreError
from bot.store.settlement import Settlements
from games.luck import Luck
from games.turns import Refusal

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class TableRunner:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        tasks: Tasks,
        random: Random,
        settlements: Settlements,
        commands: CommandRegistry,
        overlays: Overlays,
        connections: Connections,
    ) -> None:
        self.games: dict[str, AnyGame] = {}
        self.repository = TableRepository(db, clock, self.games, settlements)
        self.ballots = Ballots()
        self._db = db
        self._clock = clock
        self._tasks = tasks
        self._random = random
        self._commands = commands
        self._overlays = overlays
        self._connections = connections
        self._timers = Timers(clock, tasks)
        self._listeners: list[Callable[[AnyTable], None]] = []
        self._held_up: set[str] = set()  # Tables whose latest change couldn't be saved.
        clock.on_thaw(lambda: tasks.spawn(self._thaw()))

    def __iter__(self) -> Iterator[AnyTable]:
        return iter(self.repository)

    def live(self, table: str) -> AnyTable | None:
        return self.repository.live(table)

    def of(self, community: Community) -> list[AnyTable]:
        return [table for table in self.repository if table.community is community]

    def turn(self) -> AbstractAsyncContextManager[None]:
        """Hold it from looking at a table to committing its change, and call no network meanwhile.

        It is the database's own: writes take turns anyway, and "one seat a game" spans tables.
        """
        return self._db.turn()

    async def add(self, community: Community) -> None:
        for table in await self.repository.unfinished(community):
            self._give_time_back(table)
        screen = self._overlays[community].screen
        screen.on_change(Claim.EVENT, partial(self._event_changed, community))

    async def remove(self, community: Community) -> None:
        """Its tables stay on disk as they are, until it is in the config again."""
        async with self.turn():
            for table in self.of(community):
                self._follow(replace(table, over=True))

    def on_change(self, listener: Callable[[AnyTable], None]) -> None:
        """Call `listener` with each saved table, and with a crowd's that gets its time back."""
        self._listeners.append(listener)

    def luck(self) -> Luck:
        return Luck(f"{self._random.getrandbits(128):032x}")

    def check_room(self, table: AnyTable) -> None:
        """Refuse to open or play a viewer's `table` if its chat has no room for it now."""
        if is_outvoted(table, self.ballots.tables.get(table.community.id)):
            raise Refusal("table.outvoted", title=table.community.words(f"{table.game.name}.title"))
        if self._is_paused(table):
            raise Refusal("table.paused")
        check_count(table, self.repository, self._clock.monotonic())

    async def commit(self, table: AnyTable, *, voters: Collection[Player] = ()) -> AnyTable:
        """Let computer players move, then save. `voters` are those who voted on this move."""
        if not table.community.is_served:  # Its tables are no longer in memory, to check a move by.
            raise Refusal("host.not_here")
        if table.game.rival:
            table = changes.play_rivals(table, table.game.rival)
        if table.state is not None and table.turn is None:
            table = replace(table, over=True)
        table = with_deadline(self.live(table.id), table, self._clock.monotonic())
        try:
            table = await self.repository.save(table, voters)
        except StoreError:
            if self.live(table.id):
                self._held_up.add(table.id)
            raise
        self._held_up.discard(table.id)
        self._take_up(table)
        self._notify(table)
        if table.is_crowd and table.over:
            for other in self.repository:
                if is_outvoted(other, table):
                    self._give_time_back(other)
        return table

    def reply(self, table: AnyTable, news: str = "") -> Reply:
        """The table as it stands."""
        if table.is_crowd:
            ballot = self.ballots.open.get(table.community.id)
            return crowd_reply(table, news, ballot, self._is_move)
        return board_reply(table, news)

    def tell(self, table: AnyTable, news: str = "") -> None:
        """Show a change that no player at the table asked for."""
        community, reply = table.community, self.reply(table, news)
        if table.is_crowd:
            self._connections.announce(community, reply, table.channel)
        elif not table.is_secret:  # Nothing that is said unasked is private.
            self._connections.say(community, table.channel, reply)

    async def end(self, table: str) -> AnyTable | None:
        """Stop a table through no fault of its players, as when its channel is gone."""
        async with self.turn():
            live = self.live(table)
            return live and await self.commit(replace(changes.close(live), stopped=True))

    @asynccontextmanager
    async def before_erasing(self, community: Community, player: Player) -> AsyncIterator[None]:
        """Others keep their games and reviews, with a nameless seat where the player was."""
        async with self.turn():
            for table in await self.repository.needed_without(community, player):
                if table.over:
                    await self.repository.save(changes.erase(table, player), ())
                else:
                    self.tell(await self.commit(changes.erase(table, player)))
            yield

    def _is_move(self, choice: Choice) -> bool:
        command = self._commands.find(choice.command.partition(" ")[0])
        return bool(command and command.move)

    def _is_paused(self, table: AnyTable) -> bool:
        if is_outvoted(table, self.ballots.tables.get(table.community.id)):
            return True
        return gives_way(table) and self._overlays[table.community].screen.has_event

    def _event_changed(self, community: Community, is_on: bool) -> None:
        if not is_on:
            self._tasks.spawn(self._resume(community, self._overlays[community].screen.lingers))

    async def _resume(self, community: Community, results_seconds: float) -> None:
        async with self.turn():
            now = self._clock.monotonic()
            for table in self.of(community):
                # One whose time has run out was paused, whatever the settings say by now.
                if gives_way(table) or table.deadline <= now:
                    # A vote can hardly be seen until the results have left the overlay.
                    self._give_time_back(table, results_seconds if table.is_crowd else 0)

    async def _thaw(self) -> None:
        """What was typed meanwhile is still to be read, and a platform may have to reconnect."""
        async with self.turn():
            for table in self.repository:
                if not is_solo(table):
                    self._give_time_back(table)

    def _give_time_back(self, table: AnyTable, extra: float = 0) -> None:
        self._take_up(table := with_time_back(table, self._clock.monotonic() + extra))
        if table.is_crowd:  # No other shows its clock, and this must not pass for a move.
            self._notify(table)

    def _take_up(self, table: AnyTable) -> None:
        self._follow(table)
        if table.game.watch:
            table.game.watch(table)

    def _follow(self, table: AnyTable) -> None:
        self.repository.remember(table)
        if table.over:
            self._timers.cancel(table.id)
        else:
            self._wake_in(table.deadline - self._clock.monotonic(), table)
        if table.is_crowd:
            self.ballots.follow(table)

    def _notify(self, table: AnyTable) -> None:
        for listener in self._listeners:
            listener(table)

    def _wake_in(self, seconds: float, table: AnyTable) -> None:
        self._timers.set(table.id, seconds, partial(self._expire, table.id, table.deadline))

    async def _expire(self, table_id: str, deadline: float) -> None:
        async with self.turn():
            table = self.live(table_id)
            if table is None or table.deadline != deadline or self._is_paused(table):
                return
            try:
                if table.mover == system_players.CROWD:
                    await self._close_vote(table)
                elif table_id in self._held_up:  # Nobody could move, so the turn starts again.
                    self._give_time_back(await self.commit(table))
                else:
                    await self._time_up(table)
            except StoreError as error:
                log.error("Could not save a time-out, and will try again: %s", error)
                self._wake_in(RETRY_SECONDS, table)

    async def _time_up(self, table: AnyTable) -> None:
        after, news = changes.run_out(table)
        after = await self.commit(after)
        # A line about a game abandoned a week ago would only puzzle a live chat.
        if not (is_solo(table) and table.traits.on_stream):
            self.tell(after, news)

    async def _close_vote(self, table: AnyTable) -> None:
        words, ballot = table.community.words, self.ballots.open[table.community.id]
        if voters := tuple(map(tidy, ballot.votes)):
            move, choice, votes = ballot.winner(self._random)
            table = await self.commit(
                changes.play(table, system_players.CROWD, move), voters=voters
            )
            self.tell(
                table, words("crowd.chose", choice=choice.label, votes=votes, count=len(voters))
            )
            return
        seat = replace(table.seats[0], missed=table.seats[0].missed + 1)
        if seat.missed < EMPTY_VOTES_TO_END:
            await self.commit(table.with_seat(0, seat))
        else:
            self.tell(await self.commit(changes.close(table)), words("crowd.deserted"))

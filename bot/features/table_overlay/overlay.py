"""The one table that a community's overlay shows."""

import asyncio
import base64
import logging
from collections.abc import Mapping
from contextlib import suppress

from bot.features.table_overlay.table_frame import PICTURE, TableFrame, Vote, fit_for_air
from bot.host.clock import Clock
from bot.host.on_air.moderation import OnAir
from bot.host.overlay.feed import Overlay
from bot.host.overlay.screen import Claim
from bot.host.tables.ballot import Ballot
from bot.host.tables.runner import TableRunner
from bot.host.tables.table import AnyTable
from bot.host.tasks import Tasks, Timers
from bot.model.community import Community
from bot.model.players import Player
from bot.model.reply import Frame
from bot.store.database import Database, StoreError
from render.picture import Picture

log = logging.getLogger(__name__)

TALLY_SECONDS = 0.25
END_SECONDS = 12
IDLE_SECONDS = 600  # A solo game stays open for days, but not on air.
SCENE = "table"


class TableOverlay:
    """The crowd's game comes first, and a viewer's table waits behind it."""

    def __init__(
        self,
        community: Community,
        db: Database,
        clock: Clock,
        tasks: Tasks,
        tables: TableRunner,
        on_air: OnAir,
        overlay: Overlay,
    ) -> None:
        self._community = community
        self._db = db
        self._clock = clock
        self._tasks = tasks
        self._tables = tables
        self._on_air = on_air
        self._overlay = overlay
        self._screen = overlay.screen
        self._timers = Timers(clock, tasks)
        self._crowd: AnyTable | None = None
        self._guest: AnyTable | None = None
        self._ballot: Ballot | None = None
        self._decided: Vote | None = None
        self._shown: TableFrame | None = None  # What pages have been told of, with its art.
        self._source: AnyTable | None = None  # Its table, with the names as they came.
        self._source_since = 0
        self._art: Mapping[str, str] = {}
        self._counts: list[int] = []
        self._moved: dict[str, float] = {}  # For each table in play.
        # For those, and any that is still on air: `OnAir.moment` when it was opened.
        self._since: dict[str, int] = {}
        self._stale = self._preparing = False
        overlay.add_scene(SCENE, self._state)
        self._screen.on_change(Claim.EVENT, self._event_changed)
        on_air.on_withdrawal(self._withdrawn)

    @property
    def guest(self) -> AnyTable | None:
        """The viewer's table that a mod has put on."""
        return self._guest

    async def load(self) -> None:
        for table in self._tables.of(self._community):
            self.follow(table)
        query = "SELECT table_id FROM shown_tables WHERE community = ?"
        for (shown,) in await self._db.rows(query, (self._community.id,)):
            self._set_guest(self._tables.live(shown))

    async def close(self) -> None:
        self._timers.cancel("crowd")
        self._timers.cancel("guest")

    async def show(self, table: AnyTable | None) -> None:
        await self._save(table)
        # It may have moved on while that was saved.
        self._set_guest(table and self._tables.live(table.id))

    def moved_at(self, table: AnyTable) -> float:
        return self._moved.get(table.id, 0)

    def follow(self, table: AnyTable) -> None:
        """Keep up with one of the community's tables, which has changed."""
        self._moved[table.id] = self._clock.monotonic()
        self._since.setdefault(table.id, self._on_air.moment)
        if table.is_crowd:
            self._set_crowd(table)
        elif self._guest and self._guest.id == table.id:
            self._set_guest(table)
        if table.over:
            del self._moved[table.id]
            on_air = {each.id for each in (self._crowd, self._guest) if each}
            for gone in self._since.keys() - self._moved.keys() - on_air:
                del self._since[gone]

    def renew(self) -> None:
        self._stale = True
        if (self._source or self._crowd or self._guest) and not self._preparing:
            self._preparing = True
            self._tasks.spawn(self._prepare())

    async def _save(self, table: AnyTable | None) -> None:
        community = self._community.id
        async with self._db.transaction() as tx:
            await tx.execute("DELETE FROM shown_tables WHERE community = ?", (community,))
            if table:
                await tx.execute("INSERT INTO shown_tables VALUES (?, ?)", (community, table.id))

    def _withdrawn(self, banned: Player | None) -> None:
        on_air = filter(None, (self._source, self._crowd, self._guest))
        if banned and any(table.seat_of(banned) is not None for table in on_air):
            self._overlay.refresh()

    def _event_changed(self, is_on: bool) -> None:
        endings = (("crowd", self._crowd, self._clear_crowd), ("guest", self._guest, self._dismiss))
        for timer, table, clear in endings:
            if table and table.over and not is_on:  # It is seen once the results have cleared.
                self._timers.set(timer, self._screen.lingers + END_SECONDS, clear)
        if self._shown:
            self._overlay.send_state(SCENE)

    def _set_crowd(self, table: AnyTable) -> None:
        before, self._ballot = self._ballot, self._tables.ballots.open.get(self._community.id)
        self._decided = None
        if self._crowd and before and before is not self._ballot and before.chosen is not None:
            self._decided = Vote(before, self._crowd)
        self._crowd = table
        self._screen.claim(Claim.CROWD_GAME)
        if table.over:
            self._timers.set("crowd", END_SECONDS, self._clear_crowd)
        else:
            self._timers.set("crowd", TALLY_SECONDS, self._send_tally)
        self.renew()

    def _set_guest(self, table: AnyTable | None) -> None:
        self._guest = table
        if table:
            self._screen.claim(Claim.TABLE)
            self._timers.set("guest", END_SECONDS if table.over else IDLE_SECONDS, self._dismiss)
        else:
            self._screen.release(Claim.TABLE)
            self._timers.cancel("guest")
        self.renew()

    async def _clear_crowd(self) -> None:
        if self._screen.has_event:
            return
        self._crowd = self._decided = None
        self._screen.release(Claim.CROWD_GAME)
        self._set_guest(self._guest)  # Its time on air starts now.

    async def _dismiss(self) -> None:
        if self._guest and self._guest.over and self._screen.has_event:
            return
        if self._crowd and self._guest and not self._guest.over:
            return  # It hasn't had its turn, and its player's moves may count as votes.
        self._set_guest(None)
        with suppress(StoreError):  # At worst, it is shown once more after a restart.
            await self._save(None)

    async def _send_tally(self) -> None:
        """Casting a vote does nothing for the overlay: the counts are looked at from here."""
        self._timers.set("crowd", TALLY_SECONDS, self._send_tally)
        shown = self._shown
        if shown and shown.ballot and shown.ballot.counts != self._counts:
            self._counts = list(shown.ballot.counts)
            self._overlay.send(SCENE, {"type": "tally", "bars": shown.tally()})

    async def _prepare(self) -> None:
        """One drawing at a time. Of the moves made meanwhile, only the last is drawn next."""
        try:
            while self._stale:
                self._stale = False
                table, shown, since = self._crowd or self._guest, None, 0
                if table:
                    since = self._since.get(table.id, 0)
                    fit = fit_for_air(table, self._on_air, since)
                    shown = TableFrame.of(fit, self._ballot, self._decided)
                self._art = await self._draw(shown) if shown else {}
                self._shown, self._source, self._source_since = shown, table, since
                self._counts = list(shown.ballot.counts) if shown and shown.ballot else []
                self._overlay.send_state(SCENE)
        except Exception:
            log.exception("A table could not be drawn for the overlay")
            self._shown = None
            self._overlay.send_state(SCENE)
        finally:
            self._preparing = False

    async def _draw(self, shown: TableFrame) -> dict[str, str]:
        if shown.scene.board["kind"] == PICTURE:
            picture = shown.reply.picture
            return {PICTURE: await _encoded(picture)} if picture else {}
        return {p.name: self._art.get(p.name) or await _encoded(p) for p in shown.scene.art}

    def _state(self) -> Frame:
        shown, source = self._shown, self._source
        if (
            shown
            and source
            and fit_for_air(source, self._on_air, self._source_since).names != shown.table.names
        ):
            # A panic, a ban and a new setting refresh the overlay, which asks here. A name that
            # may no longer be shown goes at once, without waiting for the new picture.
            self._shown = None
            self.renew()
            return {"table": None, "withdrawn": True}
        if shown is None or self._screen.has_event:
            return {"table": None}
        return {"table": shown.frame(self._art, self._clock.monotonic())}


async def _encoded(picture: Picture) -> str:
    return await asyncio.to_thread(lambda: base64.b64encode(picture.draw()).decode())

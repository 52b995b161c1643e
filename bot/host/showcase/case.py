"""A community's showcase: the one table that its overlay shows."""

import asyncio
import base64
import logging
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from contextvars import Context
from typing import TYPE_CHECKING

from bot.host.community import Community
from bot.host.overlay.feed import Frame
from bot.host.showcase.exhibit import PICTURE, Exhibit, Vote
from bot.host.showcase.names import fit_for_air
from bot.host.tables.ballot import Ballot
from bot.host.tables.table import AnyTable
from bot.host.tasks import Timers
from bot.model.players import Player
from bot.store.adapter_state import read_note, write_note
from bot.store.database import StoreError
from render.picture import Picture

if TYPE_CHECKING:
    from bot.host.host import Host

log = logging.getLogger(__name__)

TALLY_SECONDS = 0.25
END_SECONDS = 12
IDLE_SECONDS = 600  # A solo game stays open for days, but not on air.
MAX_BANNED = 256


class Showcase:
    """The crowd's game comes first. A viewer's table waits behind it."""

    def __init__(self, host: "Host", community: Community) -> None:
        self._host = host
        self._community = community
        self._screen = host.screens[community]
        self._timers = Timers(host.clock, host.tasks)
        self._note = f"showcase:{community.id}"
        self._crowd: AnyTable | None = None
        self._guest: AnyTable | None = None
        self._ballot: Ballot | None = None
        self._decided: Vote | None = None
        self._exhibit: Exhibit | None = None  # What pages have been told of, with its art.
        self._source: AnyTable | None = None  # Its table, with the names as they came.
        self._art: Mapping[str, str] = {}
        self._counts: list[int] = []
        self._banned: deque[tuple[str, Player]] = deque(maxlen=MAX_BANNED)  # With their tables.
        self._stale = self._preparing = False
        self._screen.add_scene("table", self._state)
        host.barrages[community].on_active(self._barrage_changed)
        host.barrages[community].on_ban(self._hide)

    @property
    def guest(self) -> AnyTable | None:
        """The viewer's table that a mod has put on."""
        return self._guest

    async def load(self) -> None:
        shown = await read_note(self._host.db, self._note)
        self._set_guest(self._host.tables.repository.live(shown or ""))

    async def show(self, table: AnyTable | None) -> None:
        await write_note(self._host.db, self._note, table.id if table else "")
        # It may have moved on while the note was written.
        self._set_guest(table and self._host.tables.repository.live(table.id))

    def follow(self, table: AnyTable) -> None:
        """Keep up with one of the community's tables, which has changed."""
        if table.is_crowd:
            self._set_crowd(table)
        elif self._guest and self._guest.id == table.id:
            self._set_guest(table)

    def renew(self) -> None:
        self._stale = True
        if (self._source or self._crowd or self._guest) and not self._preparing:
            self._preparing = True
            self._host.spawn(self._prepare())

    def _hide(self, player: Player) -> None:
        """Keep a banned viewer's name off the air for the rest of the games that they are in."""
        for table in (self._guest, *self._host.tables.repository):
            if table and table.community is self._community:
                is_seated = any(seat.player == player for seat in table.seats)
                if is_seated and (table.id, player) not in self._banned:
                    self._banned.append((table.id, player))
                    self._screen.refresh()

    def _barrage_changed(self, _active: bool) -> None:
        if self._exhibit:
            self._screen.send(self._state())

    def _set_crowd(self, table: AnyTable) -> None:
        before, self._ballot = self._ballot, self._host.tables.crowds.ballot(self._community)
        self._decided = None
        if self._crowd and before and before is not self._ballot and before.chosen is not None:
            self._decided = Vote(before, self._crowd)
        self._crowd = table
        if table.over:
            self._timers.set("crowd", END_SECONDS, self._clear_crowd)
        else:
            # Outside the command's context: simcord would wait for this endless timer as its work.
            Context().run(self._timers.set, "crowd", TALLY_SECONDS, self._send_tally)
        self.renew()

    def _set_guest(self, table: AnyTable | None) -> None:
        self._guest = table
        if table:
            self._timers.set("guest", END_SECONDS if table.over else IDLE_SECONDS, self._dismiss)
        else:
            self._timers.cancel("guest")
        self.renew()

    async def _clear_crowd(self) -> None:
        self._crowd = self._decided = None
        self._set_guest(self._guest)  # Its time on air starts now.

    async def _dismiss(self) -> None:
        if self._crowd and self._guest and not self._guest.over:
            return  # It hasn't had its turn, and its player's moves may count as votes.
        self._set_guest(None)
        with suppress(StoreError):  # At worst, it is shown once more after a restart.
            await write_note(self._host.db, self._note, "")

    async def _send_tally(self) -> None:
        """Casting a vote does nothing for the overlay: the counts are looked at from here."""
        self._timers.set("crowd", TALLY_SECONDS, self._send_tally)
        exhibit = self._exhibit
        if exhibit and exhibit.ballot and exhibit.ballot.counts != self._counts:
            self._counts = list(exhibit.ballot.counts)
            self._screen.send({"scene": "table", "type": "tally", "bars": exhibit.tally()})

    async def _prepare(self) -> None:
        """One drawing at a time. Of the moves made meanwhile, only the last is drawn next."""
        try:
            while self._stale:
                self._stale = False
                table = self._crowd or self._guest
                exhibit = None
                if table:
                    exhibit = Exhibit.of(self._fit(table), self._ballot, self._decided)
                self._art = await self._draw(exhibit) if exhibit else {}
                self._exhibit, self._source = exhibit, table
                self._counts = list(exhibit.ballot.counts) if exhibit and exhibit.ballot else []
                self._screen.send(self._state())
        except Exception:
            log.exception("A table could not be drawn for the overlay")
            self._exhibit = None
            self._screen.send(self._state())
        finally:
            self._preparing = False

    async def _draw(self, exhibit: Exhibit) -> dict[str, str]:
        if exhibit.scene.board["kind"] == PICTURE:
            picture = exhibit.reply.picture
            return {PICTURE: await _encoded(picture)} if picture else {}
        return {p.name: self._art.get(p.name) or await _encoded(p) for p in exhibit.scene.art}

    def _fit(self, table: AnyTable) -> AnyTable:
        panic = self._host.barrages[self._community].panicking
        banned = [player for table_id, player in self._banned if table_id == table.id]
        return fit_for_air(table, panic=panic, banned=banned)

    def _state(self) -> Frame:
        exhibit = self._exhibit
        if exhibit and self._source and self._fit(self._source).names != exhibit.table.names:
            # A panic and a new setting refresh the screen, which asks here. A name that may no
            # longer be shown goes at once, without waiting for the new picture.
            self._exhibit = None
            self.renew()
            return {"scene": "table", "type": "table", "table": None, "withdrawn": True}
        if exhibit is None or self._host.barrages[self._community].active:
            return {"scene": "table", "type": "table", "table": None}
        return {
            "scene": "table",
            "type": "table",
            "table": exhibit.frame(self._art, self._host.clock.now()),
        }


async def _encoded(picture: Picture) -> str:
    return await asyncio.to_thread(lambda: base64.b64encode(picture.draw()).decode())

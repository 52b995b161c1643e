"""One message for each table, which always ends up showing the table's newest state."""

import asyncio
import logging
from collections import OrderedDict
from dataclasses import dataclass, field

from bot.adapters.discord.channels import Channels, MessageAddress
from bot.adapters.discord.config import DISCORD
from bot.adapters.discord.faults import FAULTS, UNKNOWN_CHANNEL, code_of, describe, is_passing
from bot.adapters.discord.posts import Draft
from bot.adapters.discord.responders import Responder
from bot.host.backoff import Backoff
from bot.host.platform import Tools
from bot.model.community import Community
from bot.model.reply import Board, Reply
from bot.store.database import StoreError

log = logging.getLogger(__name__)

MAX_SLOTS = 1000
RETRIES = 5
FIRST_PAUSE, LONGEST_PAUSE = 2, 60


@dataclass(eq=False)
class _Slot:
    table: str
    community: Community
    channel: int  # Where to post while there is no message.
    newest: Reply
    revision: int
    address: MessageAddress | None
    drawn: int = -1
    retrying: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Boards:
    def __init__(self, tools: Tools, channels: Channels) -> None:
        self._tools = tools
        self._channels = channels
        self._slots: OrderedDict[str, _Slot] = OrderedDict()

    async def address_of(self, table: str) -> MessageAddress | None:
        if slot := self._slots.get(table):
            return slot.address
        try:
            saved = await self._tools.state.read(_key(table))
        except StoreError:
            return None
        return MessageAddress.read(saved) if saved else None

    def may_move(self, table: str, channel: int) -> bool:
        """A shared table stays in its channel: the other players may not be able to follow."""
        live = self._tools.tables.live(table)
        if live is None or live.channel.platform != DISCORD:
            return True
        is_solo = len(live.seats) == 1 and live.state is not None and not live.is_crowd
        return is_solo or live.channel.id == str(channel)

    async def show(
        self,
        community: Community,
        board: Board,
        reply: Reply,
        responder: Responder,
        *,
        on_it: bool = False,
    ) -> tuple[MessageAddress | None, bool]:
        """Where the board is now, and whether it went to `responder` as a new message.

        `on_it` says that the responder clicked on a board of this very table.
        """
        slot = await self._slot(community, board, reply, responder.channel)
        if board.revision > slot.revision or (board.repost and board.revision == slot.revision):
            slot.newest, slot.revision = reply, board.revision
        # Whoever gets the lock draws the newest state, so those behind find nothing left to do.
        async with slot.lock:
            clicked = responder.clicked if on_it else None
            if clicked and (slot.address is None or clicked.message > slot.address.message):
                # It was posted, but a crash or a lost answer kept its id from being saved.
                slot.drawn = -1
                await self._move(slot, clicked)
            if slot.drawn >= slot.revision and not board.repost:
                return slot.address, False
            posted = await self._draw(slot, responder, repost=board.repost)
            return slot.address if slot.drawn >= board.revision else None, posted

    async def catch_up(self) -> None:
        """Draw what changed while Discord was out of reach."""
        behind = [slot for slot in self._slots.values() if slot.drawn < slot.revision]
        await asyncio.gather(*map(self._redraw, behind))

    async def channel_gone(self, channel: int) -> None:
        for table in self._tools.tables:
            if table.channel.platform == DISCORD and not table.is_secret:
                address = await self.address_of(table.id)
                if (str(address.channel) if address else table.channel.id) == str(channel):
                    await self._end(table.id)

    async def _slot(self, community: Community, board: Board, reply: Reply, channel: int) -> _Slot:
        table = board.ticket.table
        address = await self.address_of(table)
        fresh = _Slot(table, community, channel, reply, board.revision, address)
        slot = self._slots.setdefault(table, fresh)
        slot.channel = channel
        self._slots.move_to_end(table)
        if len(self._slots) > MAX_SLOTS:
            idle = (
                old for old in self._slots.values() if old is not slot and not old.lock.locked()
            )
            if oldest := next(idle, None):
                del self._slots[oldest.table]
        return slot

    async def _draw(self, slot: _Slot, responder: Responder, *, repost: bool = False) -> bool:
        draft = responder.draft(self._tools, slot.community.words, slot.newest)
        draft.follow(lambda: slot.newest)
        poster = responder
        if slot.address and not self.may_move(slot.table, responder.channel):
            poster = Responder(self._channels, slot.address.channel)
        try:
            if slot.address and not repost and await self._edit(slot.address, draft, responder):
                slot.drawn = _revision(draft)
            elif address := await poster.send(draft):
                slot.drawn = _revision(draft)
                await self._move(slot, address)
                return poster is responder
        except FAULTS as fault:
            self._channels.warn(poster.channel, describe(fault))
            if code_of(fault) == UNKNOWN_CHANNEL:
                await self._end(slot.table)
                slot.drawn, slot.address = slot.revision, None
            elif is_passing(fault) and not slot.retrying:
                slot.retrying = True
                self._tools.tasks.spawn(self._retry(slot))
        return False

    async def _edit(self, address: MessageAddress, draft: Draft, responder: Responder) -> bool:
        """False if only a new message will do: it is deleted, too old or in an archived thread."""
        try:
            await responder.edit(address, draft)
        except FAULTS as fault:
            if is_passing(fault):
                raise
            return False
        return True

    async def _move(self, slot: _Slot, address: MessageAddress) -> None:
        old, slot.address = slot.address, address
        try:
            await self._tools.state.write(_key(slot.table), str(address), table=slot.table)
        except StoreError as error:
            log.warning("Couldn't save which Discord message shows a table: %s", error)
        if old:
            await self._channels.delete(old)

    async def _retry(self, slot: _Slot) -> None:
        backoff = Backoff(FIRST_PAUSE, LONGEST_PAUSE)
        try:
            for _ in range(RETRIES):
                if slot.drawn < slot.revision:
                    await self._tools.clock.sleep(backoff.failed())
                    await self._redraw(slot)
        finally:
            slot.retrying = False

    async def _redraw(self, slot: _Slot) -> None:
        async with slot.lock:
            if slot.drawn < slot.revision:
                channel = slot.address.channel if slot.address else slot.channel
                await self._draw(slot, Responder(self._channels, channel))

    async def _end(self, table: str) -> None:
        live = self._tools.tables.live(table)
        if live is None or live.is_crowd:  # A crowd plays on the overlay, and in other chats too.
            return
        try:
            await self._tools.tables.end(table)
        except StoreError as error:
            log.warning("Couldn't end a game whose Discord channel is gone: %s", error)


def _revision(draft: Draft) -> int:
    assert draft.reply.board
    return draft.reply.board.revision


def _key(table: str) -> str:
    return f"discord.board.{table}"

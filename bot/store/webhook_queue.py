"""The webhook's queue, which is filled in the same transaction as each event."""

import asyncio
import json
import logging
import secrets
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.model.players import Platform, Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from, save_accounts
from bot.store.database import Args, Database, Transaction

log = logging.getLogger(__name__)

Data = Mapping[str, object]

PAYOUT = "points.earned"
BATCH = 500  # Players in one delivery.
# A delivery's size is its number of players, and at least SMALLEST.
SMALLEST = 20
CAPACITY = 500_000

_WITH_PARTNER = """accounts.*, other.platform AS other_platform, other.user_id AS other_id,
        other.name AS other_name, other.login AS other_login
    FROM {source} LEFT JOIN accounts AS other ON other.id = IFNULL(
        (SELECT discord FROM links WHERE twitch = accounts.id),
        (SELECT twitch FROM links WHERE discord = accounts.id)
    )"""


@dataclass(frozen=True, slots=True)
class Party:
    player: Player
    linked: Player | None


@dataclass(frozen=True, slots=True)
class Delivery:
    key: str
    type: str
    at: float
    data: Data
    party: Party | None
    payees: tuple[tuple[Party, int], ...]
    rejections: int


class WebhookQueue:
    """One community's. If it has no webhook, nothing is read or written."""

    def __init__(self, community: int, *, is_on: bool) -> None:
        self._community = community
        self._is_on = is_on
        self._filled = asyncio.Event()
        self._overflowing = False

    async def add(
        self, tx: Transaction, kind: str, data: Data, now: float, player: Player | None = None
    ) -> None:
        """`data` must name nobody: a player is given apart, so that the event goes with them."""
        if self._is_on:
            await save_accounts(tx, self._community, filter(None, [player]))
            await self._append(tx, kind, [(data, SMALLEST)], now, player)

    @asynccontextmanager
    async def payout(self, tx: Transaction, data: Data, now: float) -> AsyncIterator[None]:
        """Tell of all that the ledger gains inside this block, in batches."""
        if not self._is_on:
            yield
            return
        before = await tx.last_id("ledger")
        yield
        await self.add_payout(
            tx, data, now, "SELECT account, amount FROM ledger WHERE id > ?1", before
        )

    async def add_payout(
        self, tx: Transaction, data: Data, now: float, paid: str, arg: int
    ) -> None:
        """`paid` selects each `account` and `amount`, and has `arg` for its ?1."""
        if not self._is_on:
            return
        ((count,),) = await tx.rows(f"SELECT count(*) FROM ({paid})", (arg,))
        if count:
            sizes = [min(BATCH, count - start) for start in range(0, count, BATCH)]
            parts = [
                ({**data, "part": part, "parts": len(sizes)}, max(size, SMALLEST))
                for part, size in enumerate(sizes, 1)
            ]
            first = await self._append(tx, PAYOUT, parts, now, None)
            await tx.execute(
                f"""INSERT INTO payees SELECT delivery, account, amount FROM (
                    SELECT ?2 + (row_number() OVER () - 1) / ?3 AS delivery, * FROM ({paid})
                ) WHERE delivery IN (SELECT id FROM deliveries WHERE id >= ?2)""",
                (arg, first, BATCH),
            )

    async def next(self, db: Database) -> Delivery:
        """The oldest delivery, once there is one. It stays the oldest until it is removed."""
        while True:
            self._filled.clear()
            # Through the writer, which waits for the transaction that woke us to commit.
            async with db.transaction() as tx:
                if delivery := await self._oldest(tx):
                    return delivery
            self._overflowing = False
            await self._filled.wait()

    async def remove(self, db: Database, delivery: Delivery) -> None:
        async with db.transaction() as tx:
            await tx.execute("DELETE FROM deliveries WHERE key = ?", (delivery.key,))

    async def count_rejection(self, db: Database, delivery: Delivery) -> None:
        async with db.transaction() as tx:
            await tx.execute(
                "UPDATE deliveries SET rejections = rejections + 1 WHERE key = ?", (delivery.key,)
            )

    async def _append(
        self,
        tx: Transaction,
        kind: str,
        parts: Sequence[tuple[Data, int]],
        now: float,
        player: Player | None,
    ) -> int:
        """Gives the first of the new ids, which follow one another."""
        community, first = self._community, await tx.last_id("deliveries") + 1
        ((place,),) = await tx.rows(
            "SELECT IFNULL(MAX(place), 0) FROM deliveries WHERE community = ?", (community,)
        )
        account = account_key(community, player) if player else (None, None, None)
        rows: list[Args] = []
        for number, (data, size) in enumerate(parts, first):
            place += size
            key = f"msg_{secrets.token_hex(12)}"
            rows.append((number, community, key, place, kind, now, json.dumps(data), *account))
        await tx.execute_many(
            f"""INSERT INTO deliveries (id, community, key, place, type, at, data, account)
            VALUES (?, ?, ?, ?, ?, ?, ?, {ACCOUNT_ID})""",
            rows,
        )
        dropped = await tx.rows(
            "DELETE FROM deliveries WHERE community = ? AND place <= ? RETURNING id",
            (community, place - CAPACITY),
        )
        if dropped and not self._overflowing:
            self._overflowing = True
            log.warning("The webhook's queue is full, so its oldest events are being dropped.")
        self._filled.set()
        return first

    async def _oldest(self, tx: Transaction) -> Delivery | None:
        rows = await tx.rows(
            "SELECT * FROM deliveries WHERE community = ? ORDER BY place LIMIT 1",
            (self._community,),
        )
        if not rows:
            return None
        (row,) = rows
        parties = await tx.rows(
            f"SELECT {_WITH_PARTNER.format(source='accounts')} WHERE accounts.id = ?",
            (row["account"],),
        )
        source = "payees JOIN accounts ON accounts.id = account"
        payees = await tx.rows(
            f"SELECT payees.points AS earned, {_WITH_PARTNER.format(source=source)} "
            "WHERE delivery = ? ORDER BY account",
            (row["id"],),
        )
        return Delivery(
            row["key"],
            row["type"],
            row["at"],
            json.loads(row["data"]),
            _party(parties[0]) if parties else None,
            tuple((_party(payee), payee["earned"]) for payee in payees),
            row["rejections"],
        )


def _party(row: sqlite3.Row) -> Party:
    if row["other_id"] is None:
        return Party(player_from(row), None)
    names = row["other_id"], row["other_name"], row["other_login"]
    return Party(player_from(row), Player(Platform(row["other_platform"]), *names))

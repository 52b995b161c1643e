"""The webhook's queue, which is filled in the same transaction as each event."""

import asyncio
import json
import logging
import secrets
import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.model.community import Community
from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from, save_accounts
from bot.store.database import Args, Database, Transaction

log = logging.getLogger(__name__)

Data = Mapping[str, object]

PAYOUT = "points.earned"
BATCH = 500  # Players in one delivery.
# A delivery's size is its number of players, and at least SMALLEST.
SMALLEST = 20
CAPACITY = 500_000
_TROUBLE = "webhook:"  # With the community, the key of why its last try failed.

# With the first other account of the wallet, if there is one.
_WITH_LINKED = """accounts.*, other.platform AS other_platform, other.user_id AS other_id,
        other.name AS other_name, other.login AS other_login
    FROM {source} LEFT JOIN accounts AS other ON other.id = (
        SELECT others.account FROM wallets JOIN wallets AS others USING (wallet)
        WHERE wallets.account = accounts.id AND others.account != accounts.id
        ORDER BY others.position LIMIT 1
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


@dataclass(frozen=True, slots=True)
class StuckWebhook:
    community: str
    trouble: str
    waiting: int
    since: float


def read_stuck(connection: sqlite3.Connection) -> list[StuckWebhook]:
    """Those whose last try failed."""
    rows = connection.execute(
        """SELECT name, value, count(*), min(at) FROM communities
        JOIN adapter_state ON adapter_state.key = ? || communities.id
        JOIN deliveries ON community = communities.id GROUP BY communities.id""",
        (_TROUBLE,),
    )
    return [StuckWebhook(*row) for row in rows]


class WebhookQueue:
    """For a community with no webhook, nothing is read or written."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._filled: defaultdict[int, asyncio.Event] = defaultdict(asyncio.Event)
        self._overflowing: set[int] = set()

    async def add(
        self,
        tx: Transaction,
        community: Community,
        kind: str,
        data: Data,
        now: float,
        player: Player | None = None,
    ) -> None:
        """`data` must name nobody: a player is given apart, so that the event goes with them."""
        if community.config.webhook_url:
            await save_accounts(tx, community.id, filter(None, [player]))
            await self._append(tx, community.id, kind, [(data, SMALLEST)], now, player)

    async def add_payout(
        self, tx: Transaction, community: Community, data: Data, now: float, paid: str, args: Args
    ) -> None:
        """Tell in batches of each `account` and `points` that `paid` selects with `args`."""
        if not community.config.webhook_url:
            return
        ((count,),) = await tx.rows(f"SELECT count(*) FROM ({paid})", args)
        if count:
            sizes = [min(BATCH, count - start) for start in range(0, count, BATCH)]
            parts = [
                ({**data, "part": part, "parts": len(sizes)}, max(size, SMALLEST))
                for part, size in enumerate(sizes, 1)
            ]
            first = await self._append(tx, community.id, PAYOUT, parts, now, None)
            await tx.execute(
                f"""INSERT INTO payees SELECT delivery, account, points FROM (
                    SELECT ? + (row_number() OVER () - 1) / ? AS delivery, * FROM ({paid})
                ) WHERE delivery IN (SELECT id FROM deliveries WHERE id >= ?)""",
                (first, BATCH, *args, first),
            )

    async def next(self, community: int) -> Delivery:
        """The oldest delivery, once there is one. It stays the oldest until it is removed."""
        while True:
            self._filled[community].clear()
            # Through the writer, which waits for the transaction that woke us to commit.
            async with self._db.transaction() as tx:
                if delivery := await self._oldest(tx, community):
                    return delivery
            self._overflowing.discard(community)
            await self._filled[community].wait()

    async def remove(self, delivery: Delivery) -> None:
        async with self._db.transaction() as tx:
            await tx.execute("DELETE FROM deliveries WHERE key = ?", (delivery.key,))

    async def note_trouble(self, community: int, trouble: str | None) -> None:
        """For `doctor`. None says that the last try went well."""
        key = f"{_TROUBLE}{community}"
        async with self._db.transaction() as tx:
            if trouble:
                await tx.execute("REPLACE INTO adapter_state VALUES (?, ?, NULL)", (key, trouble))
            else:
                await tx.execute("DELETE FROM adapter_state WHERE key = ?", (key,))

    async def count_rejection(self, delivery: Delivery) -> None:
        async with self._db.transaction() as tx:
            await tx.execute(
                "UPDATE deliveries SET rejections = rejections + 1 WHERE key = ?", (delivery.key,)
            )

    async def _append(
        self,
        tx: Transaction,
        community: int,
        kind: str,
        parts: Sequence[tuple[Data, int]],
        now: float,
        player: Player | None,
    ) -> int:
        """Gives the first of the new ids, which follow one another."""
        first = await tx.last_id("deliveries") + 1
        ((position,),) = await tx.rows(
            "SELECT IFNULL(MAX(position), 0) FROM deliveries WHERE community = ?", (community,)
        )
        account = account_key(community, player) if player else (None, None, None)
        rows: list[Args] = []
        for number, (data, size) in enumerate(parts, first):
            position += size
            key = f"msg_{secrets.token_hex(12)}"
            rows.append((number, community, key, position, kind, now, json.dumps(data), *account))
        await tx.execute_many(
            f"""INSERT INTO deliveries (id, community, key, position, type, at, data, account)
            VALUES (?, ?, ?, ?, ?, ?, ?, {ACCOUNT_ID})""",
            rows,
        )
        dropped = await tx.rows(
            "DELETE FROM deliveries WHERE community = ? AND position <= ? RETURNING id",
            (community, position - CAPACITY),
        )
        if dropped and community not in self._overflowing:
            self._overflowing.add(community)
            log.warning("The webhook's queue is full, so its oldest events are being dropped.")
        self._filled[community].set()
        return first

    async def _oldest(self, tx: Transaction, community: int) -> Delivery | None:
        rows = await tx.rows(
            "SELECT * FROM deliveries WHERE community = ? ORDER BY position LIMIT 1",
            (community,),
        )
        if not rows:
            return None
        (row,) = rows
        parties = await tx.rows(
            f"SELECT {_WITH_LINKED.format(source='accounts')} WHERE accounts.id = ?",
            (row["account"],),
        )
        source = "payees JOIN accounts ON accounts.id = account"
        payees = await tx.rows(
            f"SELECT payees.points AS earned, {_WITH_LINKED.format(source=source)} "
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
    return Party(player_from(row), Player(row["other_platform"], *names))

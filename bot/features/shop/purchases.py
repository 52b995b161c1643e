"""What viewers have bought, and what of it they still wait for."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.features.shop.rewards import Reward, RewardKind
from bot.model.players import Channel, Player
from bot.store.accounts import ACCOUNT_ID, account_key, save_accounts
from bot.store.database import Database, Transaction

_SELECT = """SELECT purchases.*, sponsors.user_id AS sponsor_id,
        buyers.platform AS buyer_platform, buyers.user_id AS buyer_id,
        buyers.name AS buyer_name, buyers.login AS buyer_login,
        members.platform AS member_platform, members.user_id AS member_id
    FROM purchases JOIN accounts AS buyers ON buyers.id = account
    LEFT JOIN accounts AS members ON members.id = member
    LEFT JOIN accounts AS sponsors ON sponsors.id = sponsor"""


class PurchaseState(StrEnum):
    WAITING = "waiting"
    FULFILLED = "fulfilled"
    REFUNDED = "refunded"


@dataclass(frozen=True, slots=True)
class Order:
    """A wish to buy. It has the price that was shown, and a button's has a name of its own."""

    buyer: Player
    channel: Channel
    reward: int
    price: int
    ref: str | None = None
    text: str = ""


@dataclass(frozen=True, slots=True)
class Purchase:
    id: int
    buyer: Player
    reward: Reward  # As it was sold, without its stock and limit.
    channel: Channel
    at: float
    state: PurchaseState
    member: Player | None  # The account of the buyer's wallet that can be given a role.
    sponsor: str | None  # The id of whoever listed a role, on the same platform.
    text: str  # The buyer's, unfiltered. `TextFilter` says where viewers may read it.

    @property
    def key(self) -> str:
        """In the ledger."""
        return f"shop:{self.id}"


async def add(
    tx: Transaction,
    community: int,
    order: Order,
    wallet: Sequence[Player],
    member: Player | None,
    now: float,
) -> Purchase:
    await save_accounts(tx, community, [order.buyer])
    (row,) = await tx.rows(
        f"""INSERT INTO purchases (account, member, ref, platform, channel, at, text, state,
            community, reward, name, price, kind, item, seconds, sponsor)
        SELECT {ACCOUNT_ID}, {ACCOUNT_ID}, ?, ?, ?, ?, ?, 'waiting',
            community, id, name, price, kind, item, seconds, sponsor
        FROM rewards WHERE id = ? RETURNING id""",
        (
            *account_key(community, order.buyer),
            *(account_key(community, member) if member else (None, None, None)),
            *(order.ref, order.channel.platform, order.channel.id, now, order.text, order.reward),
        ),
    )
    await add_payers(tx, community, row["id"], wallet)
    purchase = await find(tx, community, row["id"])
    assert purchase is not None
    return purchase


async def find(source: Database | Transaction, community: int, number: int) -> Purchase | None:
    rows = await source.rows(
        f"{_SELECT} WHERE purchases.community = ? AND purchases.id = ?", (community, number)
    )
    return _purchase(rows[0]) if rows else None


async def was_placed(source: Database | Transaction, community: int, order: Order) -> bool:
    return order.ref is not None and bool(
        await source.rows(
            f"SELECT 1 FROM purchases WHERE account = {ACCOUNT_ID} AND ref = ?",
            (*account_key(community, order.buyer), order.ref),
        )
    )


async def waiting(source: Database | Transaction, community: int) -> list[Purchase]:
    """Oldest first."""
    rows = await source.rows(
        f"{_SELECT} WHERE purchases.community = ? AND state = 'waiting' ORDER BY purchases.id",
        (community,),
    )
    return [_purchase(row) for row in rows]


async def waiting_for(
    source: Database | Transaction, community: int, player: Player
) -> list[Purchase]:
    """What they have bought, and the roles that were bought for them. It reads nobody else's."""
    rows = await source.rows(
        f"""{_SELECT} WHERE +state = 'waiting' AND purchases.id IN (
            SELECT id FROM purchases WHERE account = {ACCOUNT_ID} UNION ALL
            SELECT id FROM purchases WHERE member = {ACCOUNT_ID} AND kind = 'role'
        ) ORDER BY purchases.id""",
        account_key(community, player) * 2,
    )
    return [_purchase(row) for row in rows]


async def count_waiting(source: Database | Transaction, community: int) -> int:
    (row,) = await source.rows(
        "SELECT COUNT(*) FROM purchases WHERE community = ? AND state = 'waiting'", (community,)
    )
    return int(row[0])


async def add_payers(
    tx: Transaction, community: int, purchase: int, wallet: Sequence[Player]
) -> None:
    await tx.execute_many(
        f"INSERT INTO payers VALUES (?, {ACCOUNT_ID}) ON CONFLICT DO NOTHING",
        [(purchase, *account_key(community, account)) for account in wallet],
    )


async def charges(tx: Transaction, purchase: Purchase) -> list[str]:
    """Its keys in the ledger: its own, and "shop:12:…" for each refund that was taken back."""
    rows = await tx.rows(
        """SELECT DISTINCT key FROM payers JOIN ledger USING (account)
        WHERE purchase = ?1 AND key > ?2 || ':' AND key < ?2 || ';'""",
        (purchase.id, purchase.key),
    )
    return [purchase.key, *(key for (key,) in rows)]


async def payers(tx: Transaction, purchase: int) -> list[int]:
    """The ids of the accounts that may have paid a share, the buyer's first."""
    rows = await tx.rows(
        """SELECT payers.account FROM payers JOIN purchases ON id = purchase WHERE purchase = ?
        ORDER BY payers.account != purchases.account""",
        (purchase,),
    )
    return [account for (account,) in rows]


async def close(tx: Transaction, purchase: int, state: PurchaseState) -> bool:
    """False if it wasn't waiting."""
    return bool(
        await tx.rows(
            "UPDATE purchases SET state = ? WHERE id = ? AND state = 'waiting' RETURNING id",
            (state, purchase),
        )
    )


async def reopen(tx: Transaction, purchase: int) -> None:
    await tx.execute("UPDATE purchases SET state = 'waiting' WHERE id = ?", (purchase,))


def _purchase(row: sqlite3.Row) -> Purchase:
    names = row["buyer_id"], row["buyer_name"], row["buyer_login"]
    terms = row["name"], row["price"], RewardKind(row["kind"]), row["item"], row["seconds"]
    return Purchase(
        row["id"],
        Player(row["buyer_platform"], *names),
        Reward(row["reward"], *terms),
        Channel(row["platform"], row["channel"]),
        row["at"],
        PurchaseState(row["state"]),
        Player(row["member_platform"], row["member_id"], "") if row["member_id"] else None,
        row["sponsor_id"],
        row["text"],
    )

"""Points: an append-only ledger in which a repeated payment changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.store.accounts import ACCOUNT_ID, account_key, player_from, save_accounts
from bot.store.database import Database, Transaction
from bot.store.periods import Period
from bot.store.players import Player


@dataclass(frozen=True, slots=True)
class Payment:
    player: Player
    amount: int
    reason: str  # The game's name.
    key: str  # What is paid for, such as "table:5f3a". A player is paid once for each key.


async def pay(tx: Transaction, community: int, payments: Sequence[Payment], now: float) -> None:
    await save_accounts(tx, community, (payment.player for payment in payments))
    await tx.execute_many(
        f"""INSERT INTO ledger (account, key, amount, reason, at) VALUES ({ACCOUNT_ID}, ?, ?, ?, ?)
        ON CONFLICT (account, key) DO NOTHING""",
        (
            (*account_key(community, paid.player), paid.key, paid.amount, paid.reason, now)
            for paid in payments
            if paid.amount
        ),
    )


async def balance(db: Database, community: int, player: Player) -> int:
    rows = await db.rows(
        f"SELECT points FROM accounts WHERE id = {ACCOUNT_ID}", account_key(community, player)
    )
    return int(rows[0]["points"]) if rows else 0


async def richest(
    db: Database, community: int, period: Period, now: float, limit: int
) -> list[tuple[Player, int]]:
    """The largest wallets, or who won most today or this month."""
    if period is Period.ALL:
        rows = await db.rows(
            """SELECT *, points AS won FROM accounts WHERE community = ? AND points > 0
            ORDER BY points DESC, id LIMIT ?""",
            (community, limit),
        )
    else:
        rows = await db.rows(
            """SELECT accounts.*, winnings.points AS won
            FROM winnings JOIN accounts ON id = account WHERE winnings.community = ? AND period = ?
            ORDER BY won DESC, account LIMIT ?""",
            (community, period.key(now), limit),
        )
    return [(player_from(row), row["won"]) for row in rows]

"""Points: an append-only ledger in which a repeated payment changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.store.accounts import ACCOUNT_ID, account_key, save_accounts
from bot.store.database import Transaction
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

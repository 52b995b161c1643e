"""Points: an append-only ledger in which a repeated payment changes nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.model.players import Player
from bot.store.accounts import GIVEN_ACCOUNTS, save_accounts
from bot.store.database import Args, Transaction
from bot.store.periods import Period

_NEW = "ledger NOT INDEXED WHERE ledger.id > ?1"
IMPORT = "import"  # The reason of points from another bot.
_IS_WON = f"amount > 0 AND reason NOT IN ('admin', 'refund', '{IMPORT}')"
_ADD = "ON CONFLICT DO UPDATE SET points = points + excluded.points"


@dataclass(frozen=True, slots=True)
class Payment:
    player: Player
    amount: int
    reason: str  # The game's name.
    key: str  # What is paid for, such as "table:5f3a". A player is paid once for each key.


async def pay(tx: Transaction, community: int, payments: Sequence[Payment], now: float) -> None:
    await save_accounts(tx, community, (payment.player for payment in payments))
    await enter(
        tx,
        community,
        now,
        f"SELECT id, column3, column4, column5 FROM {GIVEN_ACCOUNTS}",
        (community,),
        ((p.player.platform, p.player.id, p.amount, p.key, p.reason) for p in payments if p.amount),
    )


async def enter(
    tx: Transaction,
    community: int,
    now: float,
    entries: str,
    args: Args,
    given: Iterable[Args] | None = None,
) -> None:
    """The one way into the ledger, which keeps the totals that leaderboards read.

    `entries` selects each one's account, amount, key and reason: from `given`, if there is that.
    """
    before = await tx.last_id("ledger")
    insert = f"""INSERT INTO ledger (at, account, amount, key, reason)
        SELECT ?, * FROM ({entries}) WHERE true ON CONFLICT (account, key) DO NOTHING"""
    if given is None:
        await tx.execute(insert, (now, *args))
    else:
        await tx.execute_over(insert, (now, *args), given)
    await _add_up(tx, community, before, now)


async def _add_up(tx: Transaction, community: int, before: int, now: float) -> None:
    """Not triggers: run row by row, they are much slower to pay a crowd."""
    await tx.execute(
        f"""UPDATE accounts SET points = points + gain
        FROM (SELECT account, sum(amount) AS gain FROM {_NEW} GROUP BY account)
        WHERE id = account""",
        (before,),
    )
    args = (before, community, Period.TODAY.key(now), Period.MONTH.key(now))
    await tx.execute(
        f"""INSERT INTO winnings (account, period, community, points)
        SELECT account, column1, ?2, amount FROM (VALUES (?3), (?4)) CROSS JOIN {_NEW}
        AND {_IS_WON} {_ADD}""",
        args,
    )
    await tx.execute(
        f"""INSERT INTO wallet_points (wallet, period, community, points)
        SELECT wallet, column1, ?2, amount FROM (SELECT * FROM {_NEW})
        CROSS JOIN wallets USING (account)
        CROSS JOIN (VALUES ('all'), (?3), (?4)) WHERE column1 = 'all' OR {_IS_WON} {_ADD}""",
        args,
    )

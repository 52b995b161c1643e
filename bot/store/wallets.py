"""A wallet is the sum of the accounts that are linked. Until then an account is its own."""

from collections.abc import Sequence
from itertools import groupby

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from, save_accounts
from bot.store.bans import NOT_BARRED
from bot.store.database import Database, Transaction
from bot.store.ledger import Payment, enter, pay
from bot.store.periods import Period

_WALLET_OF = f"(SELECT wallet FROM wallets WHERE account = {ACCOUNT_ID})"


async def saved_wallets(db: Database, community: int) -> list[list[Player]]:
    """The accounts of each that has several, in their order."""
    rows = await db.rows(
        """SELECT wallet, accounts.* FROM wallets JOIN accounts ON id = account
        WHERE wallets.community = ? ORDER BY wallet, position""",
        (community,),
    )
    return [list(map(player_from, each)) for _, each in groupby(rows, lambda row: row["wallet"])]


async def link(tx: Transaction, community: int, accounts: Sequence[Player]) -> None:
    """Make one wallet of just these accounts, in place of any that they were in."""
    await save_accounts(tx, community, accounts)
    keys = [account_key(community, account) for account in accounts]
    await tx.execute_many(f"DELETE FROM wallets WHERE wallet = {_WALLET_OF}", keys)
    if len(accounts) < 2:
        return
    await tx.execute_many(
        f"INSERT INTO wallets VALUES ({ACCOUNT_ID}, {ACCOUNT_ID}, ?, ?)",
        [(*key, *keys[0], position, community) for position, key in enumerate(keys)],
    )
    await tx.execute(
        f"""WITH own AS (SELECT * FROM wallets WHERE wallet = {ACCOUNT_ID})
        INSERT INTO wallet_points
        SELECT wallet, 'all', own.community, sum(points) FROM own JOIN accounts ON id = account
        UNION ALL
        SELECT wallet, period, own.community, sum(points) FROM own JOIN winnings USING (account)
        GROUP BY period""",
        keys[0],
    )


async def unlink(tx: Transaction, community: int, player: Player) -> None:
    """Take one account out of its wallet. The others stay together."""
    accounts = await tx.rows(
        f"""SELECT accounts.* FROM wallets JOIN accounts ON id = account
        WHERE wallet = {_WALLET_OF} ORDER BY position""",
        account_key(community, player),
    )
    await link(tx, community, [other for other in map(player_from, accounts) if other != player])


async def holdings(
    source: Database | Transaction, community: int, player: Player
) -> dict[Player, int]:
    """The wallet's accounts with their points, the player's own first."""
    rows = await source.rows(
        f"""WITH own (id) AS (SELECT {ACCOUNT_ID})
        SELECT * FROM accounts WHERE id IN (
            SELECT id FROM own
            UNION ALL SELECT others.account FROM own
            JOIN wallets ON wallets.account = own.id JOIN wallets AS others USING (wallet)
        )""",
        account_key(community, player),
    )
    return {player: 0} | {player_from(row): row["points"] for row in rows}


async def balance(source: Database | Transaction, community: int, player: Player) -> int:
    return sum((await holdings(source, community, player)).values())


async def spend(tx: Transaction, community: int, charge: Payment, now: float) -> bool:
    """Take `charge.amount`, a positive number, or nothing and give False if the wallet lacks it.

    No account goes below zero, so unlinking can't leave a debt on one side and points on the other.
    """
    held = await holdings(tx, community, charge.player)
    if sum(held.values()) < charge.amount:
        return False
    owed, debits = charge.amount, []
    for account, points in held.items():
        taken = min(owed, points)
        debits.append(Payment(account, -taken, charge.reason, charge.key))
        owed -= taken
    await pay(tx, community, debits, now)
    return True


async def refund(tx: Transaction, community: int, payers: list[int], key: str, now: float) -> None:
    """Give back, once, what was spent under `key` from the accounts with the ids `payers`."""
    spent = """SELECT account, -amount, 'refund:' || key, 'refund' FROM given
        CROSS JOIN accounts ON accounts.id = column1 AND community = ?
        CROSS JOIN ledger ON account = column1 AND key = ?"""
    await enter(tx, community, now, spent, (community, key), ((payer,) for payer in payers))


def points_in(period: str) -> str:
    """A query for each account's points, or else its winnings. ?1 is the community, ?3 `period`."""
    if period == Period.ALL:
        return "SELECT id AS account, points FROM accounts WHERE community = ?1 AND points > 0"
    return "SELECT account, points FROM winnings WHERE community = ?1 AND period = ?3"


async def richest(
    db: Database | Transaction, community: int, period: str, limit: int
) -> list[tuple[Player, int]]:
    """The largest wallets, or those that won most in a period. None that is barred."""
    # Single accounts and wallets of several each come off the top of an index.
    rows = await db.rows(
        f"""WITH held AS NOT MATERIALIZED ({points_in(period)}),
        singles AS (
            SELECT account, held.points FROM held CROSS JOIN accounts ON id = account
            WHERE {NOT_BARRED} AND NOT EXISTS (SELECT 1 FROM wallets WHERE account = id)
            ORDER BY held.points DESC, account LIMIT ?2
        ),
        linked AS (
            SELECT wallet, shared.points FROM wallet_points AS shared
            CROSS JOIN accounts ON id = wallet
            WHERE shared.community = ?1 AND period = ?3 AND {NOT_BARRED}
            ORDER BY shared.points DESC, wallet LIMIT ?2
        )
        SELECT accounts.*, best.points AS won
        FROM (SELECT * FROM singles UNION ALL SELECT * FROM linked) AS best
        CROSS JOIN accounts ON id = account WHERE won > 0 ORDER BY won DESC, id LIMIT ?2""",
        (community, limit, period),
    )
    return [(player_from(row), row["won"]) for row in rows]

"""A wallet is the sum of a player's account and the one linked to it."""

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.database import Database, Transaction
from bot.store.ledger import Payment, enter, pay
from bot.store.limits import NOT_BARRED
from bot.store.periods import Period


async def holdings(
    source: Database | Transaction, community: int, player: Player
) -> dict[Player, int]:
    """The wallet's accounts with their points, the player's own first."""
    rows = await source.rows(
        f"""WITH own (id) AS (SELECT {ACCOUNT_ID})
        SELECT * FROM accounts WHERE id IN (
            SELECT id FROM own
            UNION ALL SELECT twitch FROM links JOIN own ON discord = own.id
            UNION ALL SELECT discord FROM links JOIN own ON twitch = own.id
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


async def richest(
    db: Database, community: int, period: Period, now: float, limit: int
) -> list[tuple[Player, int]]:
    """The largest wallets, or those that won most today or this month. None that is barred."""
    source = (
        "SELECT id AS account, points FROM accounts WHERE community = ?1 AND points > 0"
        if period is Period.ALL
        else "SELECT account, points FROM winnings WHERE community = ?1 AND period = ?3"
    )
    # Single accounts and linked pairs each come off the top of an index.
    rows = await db.rows(
        f"""WITH held AS NOT MATERIALIZED ({source}),
        singles AS (
            SELECT account, held.points FROM held CROSS JOIN accounts ON id = account
            WHERE {NOT_BARRED} AND NOT EXISTS (SELECT 1 FROM links WHERE twitch = account)
                AND NOT EXISTS (SELECT 1 FROM links WHERE discord = account)
            ORDER BY held.points DESC, account LIMIT ?2
        ),
        pairs AS (
            SELECT twitch, pooled.points FROM pooled CROSS JOIN accounts ON id = twitch
            WHERE pooled.community = ?1 AND period = ?3 AND {NOT_BARRED}
            ORDER BY pooled.points DESC, twitch LIMIT ?2
        )
        SELECT accounts.*, wallets.points AS won
        FROM (SELECT * FROM singles UNION ALL SELECT * FROM pairs) AS wallets
        CROSS JOIN accounts ON id = account WHERE won > 0 ORDER BY won DESC, id LIMIT ?2""",
        (community, limit, period.key(now)),
    )
    return [(player_from(row), row["won"]) for row in rows]

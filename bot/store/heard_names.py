"""When each name was last heard, on a platform that lets names be kept only so long."""

from collections.abc import Iterable

from bot.model.players import Player
from bot.store.accounts import player_from
from bot.store.database import Database, Transaction

_EXPIRED = 0
_THEIRS = "community = ? AND platform = ?"


async def has_any(db: Database, community: int, platform: str) -> bool:
    query = f"SELECT 1 FROM accounts WHERE {_THEIRS} LIMIT 1"
    return bool(await db.rows(query, (community, platform)))


async def refresh(
    tx: Transaction,
    community: int,
    platform: str,
    heard: Iterable[Player],
    stand_in: str,
    now: float,
) -> None:
    """It makes no account: one who only chats has none."""
    await tx.execute_over(
        f"""UPDATE accounts SET name = column2, login = column3, heard_at = ?
        FROM given WHERE {_THEIRS} AND user_id = column1""",
        (now, community, platform),
        ((player.id, player.name, player.login) for player in heard),
    )
    # Those that a stop or a crash left without a time, such as one who is back after expiring.
    await tx.execute(
        f"""UPDATE accounts SET heard_at = coalesce(
            (SELECT min(max(at), ?1) FROM ledger WHERE account = accounts.id), ?1
        ) WHERE community = ?2 AND platform = ?3
        AND (heard_at IS NULL OR (heard_at = {_EXPIRED} AND name != ?4))""",
        (now, community, platform, stand_in),
    )


async def expire(
    tx: Transaction, community: int, platform: str, oldest: float, stand_in: str
) -> list[Player]:
    """Gives the accounts that have lost their names. They keep all else."""
    rows = await tx.rows(
        f"""UPDATE accounts SET name = ?, login = '', heard_at = {_EXPIRED}
        WHERE {_THEIRS} AND heard_at > {_EXPIRED} AND heard_at < ? RETURNING *""",
        (stand_in, community, platform, oldest),
    )
    return list(map(player_from, rows))

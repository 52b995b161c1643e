"""A player's account in one community."""

import json
import sqlite3
from collections.abc import Iterable

from bot.model.players import Player
from bot.store.database import Database, Transaction

# For use inside other statements, with the three values of `account_key()`.
ACCOUNT_ID = "(SELECT id FROM accounts WHERE community = ? AND platform = ? AND user_id = ?)"
# For `execute_over`, with the community: the accounts of rows that start with a platform and an id.
GIVEN_ACCOUNTS = (
    "given CROSS JOIN accounts ON community = ? AND platform = column1 AND user_id = column2"
)


def account_key(community: int, player: Player) -> tuple[int, str, str]:
    return community, player.platform, player.id


async def save_accounts(tx: Transaction, community: int, players: Iterable[Player]) -> None:
    """Make the accounts that are new, and note any change of name."""
    await tx.execute_over(
        """INSERT INTO accounts (community, platform, user_id, name, login, source)
        SELECT ?, * FROM given WHERE true
        ON CONFLICT DO UPDATE SET name = excluded.name, login = excluded.login,
            source = coalesce(nullif(excluded.source, ''), source)
        WHERE name != excluded.name OR login != excluded.login
            OR excluded.source NOT IN ('', source)""",
        (community,),
        ((p.platform, p.id, p.name, p.login, p.source) for p in players),
    )


def player_from(row: sqlite3.Row) -> Player:
    return Player(row["platform"], row["user_id"], row["name"], row["login"], None, row["source"])


async def saved_sources(db: Database, community: int, most: int) -> list[str]:
    rows = await db.rows(
        "SELECT DISTINCT source FROM accounts WHERE community = ? AND source != '' LIMIT ?",
        (community, most),
    )
    return [source for (source,) in rows]


async def saved_player(db: Database, community: int, player: Player) -> Player | None:
    """With the name and login that the account has now."""
    key = account_key(community, player)
    rows = await db.rows(f"SELECT * FROM accounts WHERE id = {ACCOUNT_ID}", key)
    return player_from(rows[0]) if rows else None


async def accounts_like(db: Database, community: int, names: Iterable[str]) -> list[sqlite3.Row]:
    """Those with such an id, name or login, and all whose names SQLite can't compare."""
    return await db.rows(
        """WITH wanted AS (SELECT value FROM json_each(?2))
        SELECT * FROM accounts WHERE community = ?1 AND platform != 'house' AND (
            user_id IN wanted OR lower(name) IN wanted OR lower(login) IN wanted
            OR name GLOB '*[^!-_a-~]*'
        )""",
        (community, json.dumps(list(names))),
    )


async def accounts_holding(db: Database, community: int, text: str, most: int) -> list[sqlite3.Row]:
    """The closest that have this folded text in them, and all whose names SQLite can't compare."""
    return await db.rows(
        """SELECT * FROM (
            SELECT * FROM accounts WHERE community = ?1
            AND (lower(user_id) = ?2 OR instr(lower(name), ?2) OR instr(lower(login), ?2))
            ORDER BY lower(user_id) != ?2 AND lower(login) != ?2, length(name) LIMIT ?3
        ) UNION SELECT * FROM accounts WHERE community = ?1 AND name GLOB '*[^ -_a-~]*'""",
        (community, text, most),
    )


async def accounts_named(
    db: Database, community: int, subjects: Iterable[str]
) -> list[sqlite3.Row]:
    """Given as "platform:id"."""
    return await db.rows(
        """SELECT accounts.* FROM json_each(?2) CROSS JOIN accounts ON community = ?1
        AND platform = json_extract(value, '$[0]') AND user_id = json_extract(value, '$[1]')
        ORDER BY name""",
        (community, json.dumps([subject.split(":", 1) for subject in subjects])),
    )


async def erase_account(tx: Transaction, community: int, player: Player) -> None:
    """Remove the account, the finished tables that it sat at, and all else that refers to it."""
    key = account_key(community, player)
    await tx.execute(
        f"DELETE FROM tables WHERE id IN (SELECT table_id FROM seats WHERE account = {ACCOUNT_ID})",
        key,
    )
    await tx.execute(f"DELETE FROM accounts WHERE id = {ACCOUNT_ID}", key)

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
        """INSERT INTO accounts (community, platform, user_id, name, login)
        SELECT ?, * FROM given WHERE true
        ON CONFLICT DO UPDATE SET name = excluded.name, login = excluded.login
        WHERE name != excluded.name OR login != excluded.login""",
        (community,),
        ((player.platform, player.id, player.name, player.login) for player in players),
    )


def player_from(row: sqlite3.Row) -> Player:
    return Player(row["platform"], row["user_id"], row["name"], row["login"])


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


async def erase_account(tx: Transaction, community: int, player: Player) -> None:
    """Remove the account, the finished tables that it sat at, and all else that refers to it."""
    key = account_key(community, player)
    await tx.execute(
        f"DELETE FROM tables WHERE id IN (SELECT table_id FROM seats WHERE account = {ACCOUNT_ID})",
        key,
    )
    await tx.execute(f"DELETE FROM accounts WHERE id = {ACCOUNT_ID}", key)

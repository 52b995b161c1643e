"""A player's account in one community."""

import sqlite3
from collections.abc import Iterable

from bot.store.database import Transaction
from bot.store.players import Platform, Player

# For use inside other statements, with the three values of `account_key()`.
ACCOUNT_ID = "(SELECT id FROM accounts WHERE community = ? AND platform = ? AND user_id = ?)"


def account_key(community: int, player: Player) -> tuple[int, str, str]:
    return community, player.platform.value, player.id


async def save_accounts(tx: Transaction, community: int, players: Iterable[Player]) -> None:
    """Make the accounts that are new, and note any change of name."""
    await tx.execute_many(
        """INSERT INTO accounts (community, platform, user_id, name, login) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET name = excluded.name, login = excluded.login
        WHERE name != excluded.name OR login != excluded.login""",
        ((*account_key(community, player), player.name, player.login) for player in players),
    )


def player_from(row: sqlite3.Row) -> Player:
    return Player(Platform(row["platform"]), row["user_id"], row["name"], row["login"])

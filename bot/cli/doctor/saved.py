"""What the database says of the set-up: nothing if it is unsound, which `check_data` reports."""

import sqlite3
from pathlib import Path

from bot.store.communities import SavedCommunity
from bot.store.folder import DATABASE
from bot.store.integrity import journal_of, read_only
from bot.store.shop import Kind


def saved_communities(data_dir: Path) -> list[SavedCommunity]:
    query = "SELECT id, name, twitch_channel, discord_server, adopted_server FROM communities"
    return [SavedCommunity(*row) for row in _rows(data_dir, query)]


def servers_selling_roles(data_dir: Path) -> set[int]:
    query = """SELECT coalesce(discord_server, adopted_server)
        FROM communities JOIN rewards ON community = communities.id WHERE kind = ?"""
    return {server for (server,) in _rows(data_dir, query, Kind.ROLE)}


def _rows(data_dir: Path, query: str, *args: str) -> list[sqlite3.Row]:
    path = data_dir / DATABASE
    try:
        with read_only(path, at_rest=not journal_of(path).exists()) as connection:
            return connection.execute(query, args).fetchall()
    except sqlite3.Error:
        return []

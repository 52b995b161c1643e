"""Communities' stable ids, their places, and what their admins have set from chat."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.store.database import Database, Transaction
from config.model import CommunityConfig
from config.settings.declare import Value

_PLACES = """SELECT communities.id, name, platform, places.id, adopted
    FROM communities LEFT JOIN places ON community = communities.id ORDER BY communities.id"""
# The same of a database from before there was a table of places.
_OLD_PLACES = """SELECT id, name, 'twitch', twitch_channel, 0 FROM communities UNION ALL
    SELECT id, name, 'discord', CAST(IFNULL(discord_server, adopted_server) AS TEXT),
        discord_server IS NULL
    FROM communities ORDER BY id"""


@dataclass(frozen=True, slots=True)
class SavedCommunity:
    id: int
    name: str
    named: dict[str, str] = field(default_factory=dict)  # Its places in the config, by platform.
    adopted: dict[str, str] = field(default_factory=dict)


async def saved_communities(tx: Transaction) -> list[SavedCommunity]:
    return _communities(await tx.rows(_PLACES))


def read_communities(connection: sqlite3.Connection) -> list[SavedCommunity]:
    """From a database of any version, which stays as it is."""
    has_places = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'places'").fetchone()
    return _communities(connection.execute(_PLACES if has_places else _OLD_PLACES))


def _communities(rows: Iterable[sqlite3.Row]) -> list[SavedCommunity]:
    found: dict[int, SavedCommunity] = {}
    for number, name, platform, place, is_adopted in rows:
        community = found.setdefault(number, SavedCommunity(number, name))
        if place is not None:
            (community.adopted if is_adopted else community.named)[platform] = place
    return list(found.values())


async def register(tx: Transaction, wanted: Sequence[CommunityConfig]) -> list[SavedCommunity]:
    """Find each community by its name, or else by one of its places, or else make it."""
    saved = await saved_communities(tx)
    by_name = {row.name: row for row in saved}
    unclaimed = [row for row in saved if row.name not in {config.name for config in wanted}]
    numbers = []
    for config in wanted:
        row = by_name.get(config.name)
        if row is None and (row := next((r for r in unclaimed if _same(r, config)), None)):
            unclaimed.remove(row)
        numbers.append(await save_community(tx, config, row.id if row else None))
    by_id = {row.id: row for row in await saved_communities(tx)}
    return [by_id[number] for number in numbers]


def _same(row: SavedCommunity, config: CommunityConfig) -> bool:
    return not config.places.items().isdisjoint((row.named | row.adopted).items())


async def save_community(
    tx: Transaction, config: CommunityConfig, number: int | None = None
) -> int:
    """An adopted place stays until the config names one on its platform."""
    ((number,),) = await tx.rows(
        """INSERT INTO communities (id, name) VALUES (?, ?)
        ON CONFLICT DO UPDATE SET name = excluded.name RETURNING id""",
        (number, config.name),
    )
    await tx.execute("DELETE FROM places WHERE community = ? AND NOT adopted", (number,))
    await tx.execute_many(
        "REPLACE INTO places VALUES (?, ?, ?, 0)",
        [(number, *place) for place in config.places.items()],
    )
    return int(number)


async def adopt(tx: Transaction, community: int, platform: str, place: str) -> None:
    await tx.execute("REPLACE INTO places VALUES (?, ?, ?, 1)", (community, platform, place))


async def saved_settings(db: Database, community: int) -> dict[str, object]:
    rows = await db.rows("SELECT key, value FROM settings WHERE community = ?", (community,))
    return {key: json.loads(value) for key, value in rows}


async def save_settings(
    tx: Transaction, community: int, changes: Mapping[str, Value | None]
) -> None:
    """None removes a key."""
    for key, value in changes.items():
        await tx.execute("DELETE FROM settings WHERE community = ? AND key = ?", (community, key))
        if value is not None:
            await tx.execute(
                "INSERT INTO settings VALUES (?, ?, ?)", (community, key, json.dumps(value))
            )


async def is_upgraded(db: Database, community: int) -> bool:
    return bool(await db.rows("SELECT 1 FROM communities WHERE id = ? AND upgraded", (community,)))


async def take_notice(db: Database, community: int, name: str) -> bool:
    """True just once, if the community has yet to be told this."""
    theirs = "FROM notices WHERE community = ? AND name = ?"
    if not await db.rows(f"SELECT 1 {theirs}", (community, name)):
        return False
    async with db.transaction() as tx:
        return bool(await tx.rows(f"DELETE {theirs} RETURNING 1", (community, name)))

"""Communities' stable ids, and what their admins have set from chat."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.store.database import Database, Transaction
from config.model import CommunityConfig
from config.settings.declare import Value


@dataclass(frozen=True, slots=True)
class SavedCommunity:
    id: int
    name: str
    twitch_channel: str | None
    discord_server: int | None
    adopted_server: int | None


async def saved_communities(db: Database) -> list[SavedCommunity]:
    return [SavedCommunity(**row) for row in await db.rows("SELECT * FROM communities ORDER BY id")]


async def register(db: Database, wanted: Sequence[CommunityConfig]) -> list[SavedCommunity]:
    """Find each community by its name, or else by its channel or server, or else make it."""
    saved = await saved_communities(db)
    named = {row.name: row for row in saved}
    unclaimed = [row for row in saved if row.name not in {config.name for config in wanted}]
    found = []
    async with db.transaction() as tx:
        for config in wanted:
            row = named.get(config.name)
            if row is None and (row := next((r for r in unclaimed if _same(r, config)), None)):
                unclaimed.remove(row)
            found.append(await save_community(tx, config, row.id if row else None))
    return found


def _same(row: SavedCommunity, config: CommunityConfig) -> bool:
    places = {row.twitch_channel, row.discord_server, row.adopted_server} - {None}
    return config.twitch_channel in places or config.discord_server in places


async def save_community(
    tx: Transaction, config: CommunityConfig, community: int | None = None
) -> SavedCommunity:
    (row,) = await tx.rows(
        """INSERT INTO communities (id, name, twitch_channel, discord_server) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET name = excluded.name, twitch_channel = excluded.twitch_channel,
            discord_server = excluded.discord_server,
            adopted_server = IIF(excluded.discord_server IS NULL, adopted_server, NULL)
        RETURNING *""",
        (community, config.name, config.twitch_channel, config.discord_server),
    )
    return SavedCommunity(**row)


async def adopt_server(tx: Transaction, community: int, server: int) -> None:
    await tx.execute("UPDATE communities SET adopted_server = ? WHERE id = ?", (server, community))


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

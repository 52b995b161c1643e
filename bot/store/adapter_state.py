"""Small things that an adapter must remember across restarts."""

from bot.store.database import Database


async def read_note(db: Database, key: str) -> str | None:
    rows = await db.rows("SELECT value FROM notes WHERE key = ?", (key,))
    return rows[0]["value"] if rows else None


async def write_note(db: Database, key: str, value: str, *, table: str | None = None) -> None:
    """A note about a `table` is removed along with it."""
    async with db.transaction() as tx:
        await tx.execute("REPLACE INTO notes VALUES (?, ?, ?)", (key, value, table))

"""Small things that an adapter must remember across restarts."""

from bot.store.database import Database


class AdapterState:
    """An adapter starts its keys with its platform's name. Both methods may raise `StoreError`."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def read(self, key: str) -> str | None:
        rows = await self._db.rows("SELECT value FROM adapter_state WHERE key = ?", (key,))
        return rows[0]["value"] if rows else None

    async def write(self, key: str, value: str, *, table: str | None = None) -> None:
        """What is about a `table` is removed along with it."""
        async with self._db.transaction() as tx:
            await tx.execute("REPLACE INTO adapter_state VALUES (?, ?, ?)", (key, value, table))

"""Which stream a game belongs to, for streaks. Games that are far apart are in different ones."""

from bot.store.database import Database, Transaction

GAP = 5 * 3600  # Seconds with no game on stream, after which the next is in a new one.
LONGEST = 24 * 3600  # So that a channel that never stops has a new one each day.


async def latest_stream(db: Database, community: int) -> int:
    rows = await db.rows("SELECT number FROM streams WHERE community = ?", (community,))
    return int(rows[0][0]) if rows else 0


async def stream_at(tx: Transaction, community: int, now: float, *, is_sure: bool) -> int | None:
    """The number of the one that is on. A game that `is_sure` to be on air begins or extends it."""
    rows = await tx.rows(
        "SELECT number, began, last_game FROM streams WHERE community = ?", (community,)
    )
    number, began, last_game = rows[0] if rows else (0, 0, 0)
    is_on = number and abs(now - last_game) < GAP and now - began < LONGEST
    if not is_sure:
        return number if is_on else None
    if not is_on:
        number, began = number + 1, now
    await tx.execute("REPLACE INTO streams VALUES (?, ?, ?, ?)", (community, number, began, now))
    return int(number)

"""Which communities are in a break, and the cap on what its games pay."""

from collections.abc import Sequence

from bot.model.community import Community
from bot.store.accounts import player_from
from bot.store.database import Database, Transaction
from bot.store.limits import DailyCap

_AT_ONCE = 1000  # Players. The event loop runs in between.


def break_cap(community: Community) -> DailyCap:
    return DailyCap(community, "break points", community.settings.event.break_points)


async def within_cap(
    tx: Transaction, community: Community, earned: Sequence[tuple[int, int]], now: float
) -> list[int]:
    """Given each account's id and points, gives what may be paid, and counts that as paid."""
    granted: list[int] = []
    for first in range(0, len(earned), _AT_ONCE):
        some = earned[first : first + _AT_ONCE]
        rows = await tx.rows(
            "SELECT accounts.* FROM json_each(?) CROSS JOIN accounts ON accounts.id = value",
            (str([account for account, _ in some]),),
        )
        players = {row["id"]: player_from(row) for row in rows}
        wanted = [(players[account], points) for account, points in some]
        granted += await break_cap(community).grant(tx, wanted, now)
    return granted


async def last_seen(db: Database, community: int) -> float | None:
    """When its break was last known to be on. None without a break."""
    rows = await db.rows("SELECT seen FROM breaks WHERE community = ?", (community,))
    return rows[0]["seen"] if rows else None


async def keep_break(db: Database, community: int, seen: float | None) -> None:
    async with db.transaction() as tx:
        await tx.execute("DELETE FROM breaks WHERE community = ?", (community,))
        if seen is not None:
            await tx.execute("INSERT INTO breaks VALUES (?, ?)", (community, seen))

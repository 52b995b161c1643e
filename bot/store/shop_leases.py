"""Discord roles that were sold for a time. Members are given by their Discord ids."""

from dataclasses import dataclass

from bot.model.players import Platform
from bot.store.accounts import ACCOUNT_ID
from bot.store.database import Database, Transaction


@dataclass(frozen=True, slots=True)
class Lease:
    member: str
    role: str


async def extend(tx: Transaction, community: int, lease: Lease, seconds: int, now: float) -> None:
    """From when it would have run out, or else from now."""
    await tx.execute(
        f"""INSERT INTO leases VALUES ({ACCOUNT_ID}, ?, ?, ?)
        ON CONFLICT DO UPDATE SET until = MAX(until + ?, excluded.until)""",
        (*_key(community, lease), community, now + seconds, seconds),
    )


async def end(tx: Transaction, community: int, lease: Lease) -> None:
    await tx.execute(
        f"DELETE FROM leases WHERE account = {ACCOUNT_ID} AND role = ?", _key(community, lease)
    )


async def held_by(db: Database, community: int, member: str) -> set[Lease]:
    rows = await db.rows(
        f"SELECT role FROM leases WHERE account = {ACCOUNT_ID}",
        (community, Platform.DISCORD, member),
    )
    return {Lease(member, row["role"]) for row in rows}


async def overdue(db: Database, community: int, now: float) -> list[Lease]:
    rows = await db.rows(
        """SELECT user_id, role FROM leases JOIN accounts ON id = account
        WHERE leases.community = ? AND until <= ? ORDER BY until""",
        (community, now),
    )
    return [Lease(*row) for row in rows]


async def ends_at(db: Database, community: int, lease: Lease) -> float | None:
    rows = await db.rows(
        f"SELECT until FROM leases WHERE account = {ACCOUNT_ID} AND role = ?",
        _key(community, lease),
    )
    return float(rows[0][0]) if rows else None


async def next_end(db: Database, community: int, after: float) -> float | None:
    (row,) = await db.rows(
        "SELECT MIN(until) FROM leases WHERE community = ? AND until > ?", (community, after)
    )
    return None if row[0] is None else float(row[0])


def _key(community: int, lease: Lease) -> tuple[int, str, str, str]:
    return community, Platform.DISCORD, lease.member, lease.role

"""Roles that were sold for a time."""

from dataclasses import dataclass

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.database import Database, Transaction


@dataclass(frozen=True, slots=True)
class MemberRole:
    member: Player
    role: str


async def extend(
    tx: Transaction, community: int, held: MemberRole, seconds: int, now: float
) -> None:
    """From when it would have run out, or else from now."""
    await tx.execute(
        f"""INSERT INTO timed_roles VALUES ({ACCOUNT_ID}, ?, ?, ?)
        ON CONFLICT DO UPDATE SET until = MAX(until + ?, excluded.until)""",
        (*_key(community, held), community, now + seconds, seconds),
    )


async def end(tx: Transaction, community: int, held: MemberRole) -> None:
    await tx.execute(
        f"DELETE FROM timed_roles WHERE account = {ACCOUNT_ID} AND role = ?", _key(community, held)
    )


async def held_by(db: Database, community: int, member: Player) -> set[MemberRole]:
    rows = await db.rows(
        f"SELECT role FROM timed_roles WHERE account = {ACCOUNT_ID}",
        account_key(community, member),
    )
    return {MemberRole(member, row["role"]) for row in rows}


async def overdue(db: Database, community: int, now: float) -> list[MemberRole]:
    rows = await db.rows(
        """SELECT accounts.*, role FROM timed_roles JOIN accounts ON id = account
        WHERE timed_roles.community = ? AND until <= ? ORDER BY until""",
        (community, now),
    )
    return [MemberRole(player_from(row), row["role"]) for row in rows]


async def ends_at(db: Database, community: int, held: MemberRole) -> float | None:
    rows = await db.rows(
        f"SELECT until FROM timed_roles WHERE account = {ACCOUNT_ID} AND role = ?",
        _key(community, held),
    )
    return float(rows[0][0]) if rows else None


async def next_end(db: Database, community: int, after: float) -> float | None:
    (row,) = await db.rows(
        "SELECT MIN(until) FROM timed_roles WHERE community = ? AND until > ?", (community, after)
    )
    return None if row[0] is None else float(row[0])


def _key(community: int, held: MemberRole) -> tuple[int, str, str, str]:
    return *account_key(community, held.member), held.role

"""Which roles can be earned, who has earned each, and what has been done about that."""

from dataclasses import dataclass
from enum import StrEnum

from bot.features.shop.timed_roles import MemberRole
from bot.model.community import Community
from bot.model.players import Player
from bot.model.roles import ServerRole
from bot.store.accounts import ACCOUNT_ID, account_key, player_from, save_accounts
from bot.store.database import Database, Transaction
from games.progress import LEVEL_STARTS

# The accounts of the wallet of `accounts.id`. One that isn't linked has no rows in `wallets`.
_WALLET = """(SELECT accounts.id UNION SELECT theirs.account FROM wallets AS mine
    JOIN wallets AS theirs USING (wallet) WHERE mine.account = accounts.id)"""
_HAS_XP = f"(SELECT sum(xp) FROM progress WHERE account IN {_WALLET}) >= ?"
_IS_CHAMPION = f"""EXISTS (SELECT 1 FROM season_places WHERE account IN {_WALLET} AND place = 1
    AND season = (SELECT max(id) FROM seasons WHERE community = ? AND closed NOTNULL))"""


@dataclass(frozen=True, slots=True)
class EarnedRole:
    role: ServerRole
    level: int | None  # None for the last season's champion.
    sponsor: str | None  # The member's id. None once they are erased.


class GrantState(StrEnum):
    GIVING = "giving"  # Saved before the platform is asked, so it may or may not have arrived.
    GIVEN = "given"
    THEIR_OWN = "their_own"  # They had it already, so it is never taken off.
    PUT_OFF = "put_off"  # They aren't in the server, or have it from the shop for a time.


@dataclass(frozen=True, slots=True)
class Grant:
    state: GrantState
    at: float

    @property
    def is_ours(self) -> bool:
        return self.state in (GrantState.GIVING, GrantState.GIVEN)


async def listed(source: Database | Transaction, community: int) -> list[EarnedRole]:
    rows = await source.rows(
        """SELECT role, earned_roles.name, level, user_id
        FROM earned_roles LEFT JOIN accounts ON id = sponsor
        WHERE earned_roles.community = ? ORDER BY level IS NULL, level, role""",
        (community,),
    )
    return [EarnedRole(ServerRole(role, name), level, by) for role, name, level, by in rows]


async def save(
    tx: Transaction, community: int, role: ServerRole, level: int | None, sponsor: Player
) -> None:
    await save_accounts(tx, community, [sponsor])
    await tx.execute(
        f"REPLACE INTO earned_roles VALUES (?, ?, ?, ?, {ACCOUNT_ID})",
        (community, role.id, role.name, level, *account_key(community, sponsor)),
    )


async def remove(tx: Transaction, community: int, role: str) -> None:
    await tx.execute("DELETE FROM earned_roles WHERE community = ? AND role = ?", (community, role))


async def earners(
    db: Database, community: Community, earned: EarnedRole, only: Player | None = None
) -> list[Player]:
    """The accounts that can have roles and are due this one now."""
    test, value = _IS_CHAMPION, community.id
    if earned.level:
        test, value = _HAS_XP, LEVEL_STARTS[earned.level - 1]
    query = f"SELECT * FROM accounts WHERE community = ? AND platform = ? AND {test}"
    one, theirs = (" AND user_id = ?", [only.id]) if only else ("", [])
    found = [
        player_from(row)
        for platform, traits in community.platforms.items()
        if traits.roles
        for row in await db.rows(query + one, (community.id, platform, value, *theirs))
    ]
    return [member for member in found if not community.people.is_barred(member)]


async def grants(
    db: Database, community: int, only: Player | None = None
) -> dict[MemberRole, Grant]:
    where = f"account = {ACCOUNT_ID}" if only else "role_grants.community = ?"
    rows = await db.rows(
        f"""SELECT accounts.*, role, state, at FROM role_grants JOIN accounts ON id = account
        WHERE {where}""",
        account_key(community, only) if only else (community,),
    )
    return {
        MemberRole(player_from(row), row["role"]): Grant(GrantState(row["state"]), row["at"])
        for row in rows
    }


async def note(db: Database, community: int, held: MemberRole, grant: Grant | None) -> None:
    key = *account_key(community, held.member), held.role
    async with db.transaction() as tx:
        if grant:
            values = *key, community, grant.state, grant.at
            await tx.execute(f"REPLACE INTO role_grants VALUES ({ACCOUNT_ID}, ?, ?, ?, ?)", values)
        else:
            query = f"DELETE FROM role_grants WHERE account = {ACCOUNT_ID} AND role = ?"
            await tx.execute(query, key)

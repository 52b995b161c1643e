"""What admins and mods keep out: the players who are barred, and all text during a panic."""

from bot.model.community import Community
from bot.model.players import Player
from bot.store import limits
from bot.store.accounts import player_from
from bot.store.database import Database, Transaction
from bot.store.limits import BAR

STAFF = "staff"  # The kind of limit that keeps mods from barring somebody.

# For use in a statement on `accounts`. A bar under a hash is on an account that has been erased.
NOT_BARRED = f"""NOT EXISTS (SELECT 1 FROM limits WHERE limits.community = accounts.community
    AND subject = accounts.platform || ':' || accounts.user_id AND kind = '{BAR}')"""


async def bar(tx: Transaction, community: Community, player: Player, now: float) -> None:
    for account in community.people.wallet(player):
        await limits.add(tx, community, account, BAR, 1, None, now)


async def unbar(tx: Transaction, community: Community, player: Player) -> None:
    await limits.remove(tx, community, community.people.wallet(player), BAR)


async def barred(db: Database, community: int) -> set[str]:
    """Their subjects, plain or hashed."""
    rows = await db.rows(
        "SELECT subject FROM limits WHERE community = ? AND kind = ?", (community, BAR)
    )
    return {row["subject"] for row in rows}


async def barred_players(db: Database, community: int, most: int) -> list[Player]:
    rows = await db.rows(
        f"SELECT * FROM accounts WHERE community = ? AND NOT {NOT_BARRED} ORDER BY name LIMIT ?",
        (community, most),
    )
    return list(map(player_from, rows))


async def mark_staff(tx: Transaction, community: int, hashed: str, until: float) -> None:
    """Under a hash, since they may never have played."""
    await tx.execute(
        "REPLACE INTO limits VALUES (?, ?, ?, 1, ?)", (community, hashed, STAFF, until)
    )


async def is_panic(db: Database, community: int) -> bool:
    return bool(await db.rows("SELECT 1 FROM panics WHERE community = ?", (community,)))


async def keep_panic(db: Database, community: int, on: bool) -> None:
    async with db.transaction() as tx:
        await tx.execute("DELETE FROM panics WHERE community = ?", (community,))
        if on:
            await tx.execute("INSERT INTO panics VALUES (?)", (community,))

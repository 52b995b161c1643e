"""What admins and mods keep out: the players who are barred, and all text during a panic."""

from bot.model.community import Community
from bot.model.players import Player
from bot.store import limits
from bot.store.database import Database, Transaction
from bot.store.limits import BAR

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


async def is_panic(db: Database, community: int) -> bool:
    return bool(await db.rows("SELECT 1 FROM panics WHERE community = ?", (community,)))


async def keep_panic(db: Database, community: int, on: bool) -> None:
    async with db.transaction() as tx:
        await tx.execute("DELETE FROM panics WHERE community = ?", (community,))
        if on:
            await tx.execute("INSERT INTO panics VALUES (?)", (community,))

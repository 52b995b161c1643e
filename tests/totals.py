"""What the store has added up for a player."""

from collections import namedtuple

from bot.store.accounts import ACCOUNT_ID, account_key

LifetimeTotals = namedtuple("LifetimeTotals", "played won score points")


async def lifetime_totals(db, community, player):
    """One account's, by game."""
    rows = await db.rows(
        f"SELECT game, played, won, score, points FROM totals WHERE account = {ACCOUNT_ID}",
        account_key(community, player),
    )
    return {game: LifetimeTotals(*counts) for game, *counts in rows}

"""Pairs of a Twitch and a Discord account that share a wallet."""

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from, save_accounts
from bot.store.database import Database, Transaction


async def linked_pairs(db: Database, community: int) -> list[tuple[Player, Player]]:
    rows = await db.rows(
        """SELECT accounts.* FROM links JOIN accounts ON id IN (twitch, discord)
        WHERE links.community = ? ORDER BY twitch, id = discord""",
        (community,),
    )
    players = [player_from(row) for row in rows]
    return list(zip(players[::2], players[1::2], strict=True))


async def link(tx: Transaction, community: int, twitch: Player, discord: Player) -> None:
    await save_accounts(tx, community, (twitch, discord))
    await tx.execute(
        f"INSERT INTO links VALUES ({ACCOUNT_ID}, {ACCOUNT_ID}, ?)",
        (*account_key(community, twitch), *account_key(community, discord), community),
    )


async def unlink(tx: Transaction, community: int, player: Player) -> None:
    key = account_key(community, player)
    await tx.execute(
        f"DELETE FROM links WHERE twitch = {ACCOUNT_ID} OR discord = {ACCOUNT_ID}", (*key, *key)
    )

"""The rocket skins that viewers own, and the one that each flies."""

from collections.abc import Iterable

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.database import Database, Transaction

# Each is drawn in render/pages/overlay/core/skins.js, and named in config/messages/shop.toml.
SKINS = ("gold", "neon", "shark", "rainbow", "saucer", "dragon")


async def owned(
    source: Database | Transaction, community: int, wallet: Iterable[Player]
) -> dict[str, Player]:
    """Each skin with the account that has it."""
    return {
        row["skin"]: player
        for player in wallet
        for row in await source.rows(
            f"SELECT skin FROM skins WHERE account = {ACCOUNT_ID}", account_key(community, player)
        )
    }


async def give(tx: Transaction, community: int, player: Player, skin: str) -> None:
    await tx.execute(
        f"INSERT INTO skins VALUES ({ACCOUNT_ID}, ?, 0)", (*account_key(community, player), skin)
    )


async def wear(tx: Transaction, community: int, wallet: Iterable[Player], skin: str | None) -> None:
    await tx.execute_many(
        f"UPDATE skins SET worn = skin IS ? WHERE account = {ACCOUNT_ID}",
        [(skin, *account_key(community, player)) for player in wallet],
    )


async def worn(db: Database, community: int) -> dict[Player, str]:
    rows = await db.rows(
        "SELECT * FROM skins CROSS JOIN accounts ON id = account WHERE worn AND community = ?",
        (community,),
    )
    return {player_from(row): row["skin"] for row in rows}

"""The rocket skins that viewers own, and the one that each flies."""

from collections.abc import Iterable

from bot.features.shop import rewards
from bot.features.shop.rewards import Reward, RewardKind
from bot.model.community import Community
from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.database import Database, Transaction
from config.text import fold

# Each is drawn in render/pages/overlay/core/skins.js, copied by scripts/skin_pictures.py, and
# named in config/messages/en/shop.toml.
SKINS = ("gold", "neon", "shark", "rainbow", "saucer", "dragon")
# An event pays 100 to 150, so the first is a newcomer's in one stream, and the last a regular's.
STARTER_PRICES = {
    "neon": 300,
    "shark": 600,
    "rainbow": 1000,
    "saucer": 1500,
    "gold": 2500,
    "dragon": 5000,
}


async def stock_new_shop(db: Database, community: Community) -> None:
    """Put the skins on sale, once in a community's life."""
    if await db.rows("SELECT 1 FROM communities WHERE id = ? AND stocked", (community.id,)):
        return
    async with db.transaction() as tx:
        await tx.execute("UPDATE communities SET stocked = 1 WHERE id = ?", (community.id,))
        for skin, price in STARTER_PRICES.items():
            name = _title(community, skin)
            reward = Reward(0, name, price, RewardKind.SKIN, skin, alert=True, is_starter=True)
            await rewards.save(tx, community.id, reward, None)


async def name_starters(db: Database, community: Community) -> None:
    """A shop is stocked before its language is chosen. What an admin has changed keeps its name."""
    listed = await rewards.listed(db, community.id)
    owners = {fold(reward.name): reward for reward in listed}
    names = [(_title(community, each.item), each) for each in listed if each.is_starter]
    if new := [
        (name, each.id)
        for name, each in names
        if name != each.name and owners.get(fold(name), each) is each
    ]:
        async with db.transaction() as tx:
            await tx.execute_many("UPDATE rewards SET name = ? WHERE id = ? AND starter", new)


def _title(community: Community, skin: str) -> str:
    return community.words(f"shop.skins.{skin}").strip() or skin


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

"""Finding a barred player who has erased themselves, without keeping who they were.

Their bar stays under a keyed hash of their id. Beside it are keyed hashes of their names.
"""

from collections.abc import Iterable

from bot.model.community import Community
from bot.model.players import Player
from bot.store.database import Database, Transaction
from bot.store.limits import BAR
from config.text import fold

_NAME_OF = "name of "  # With the hash of the id, it is the kind of the limit that holds a name's.


async def keep_names(
    tx: Transaction, community: Community, player: Player, names: Iterable[str]
) -> None:
    kind = _NAME_OF + community.people.hashed(player)
    await tx.execute_many(
        "INSERT INTO limits VALUES (?, ?, ?, 1, NULL) ON CONFLICT DO NOTHING",
        [(community.id, _hashed(community, player.platform, name), kind) for name in names if name],
    )


async def called(db: Database, community: Community, platform: str, name: str) -> set[str]:
    """The hashed ids of those who had that name, login or id."""
    rows = await db.rows(
        "SELECT kind FROM limits WHERE community = ? AND subject = ?",
        (community.id, _hashed(community, platform, name)),
    )
    by_id = community.people.hashed(Player(platform, name, ""))
    return {by_id, *(kind.removeprefix(_NAME_OF) for (kind,) in rows)} & community.people.bars


async def lift(tx: Transaction, community: int, hashed_ids: Iterable[str]) -> None:
    await tx.execute_many(
        "DELETE FROM limits WHERE community = ? AND (subject = ? AND kind = ? OR kind = ?)",
        [(community, hashed, BAR, _NAME_OF + hashed) for hashed in hashed_ids],
    )


def _hashed(community: Community, platform: str, name: str) -> str:
    return community.people.hashed(Player(f"name on {platform}", fold(name), ""))

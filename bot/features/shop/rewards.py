"""The rewards that a community's shop lists."""

import sqlite3
from dataclasses import dataclass
from enum import StrEnum

from bot.model.players import Player
from bot.store import limits
from bot.store.accounts import ACCOUNT_ID, account_key, save_accounts
from bot.store.database import Database, Transaction


class RewardKind(StrEnum):
    HANDOUT = "handout"
    ROLE = "role"
    SKIN = "skin"


@dataclass(frozen=True, slots=True)
class Reward:
    id: int  # 0 until it is saved.
    name: str
    price: int
    kind: RewardKind = RewardKind.HANDOUT
    item: str = ""  # The role's id or the skin's name.
    seconds: int | None = None  # Here and in the next two, None is without end.
    stock: int | None = None
    per_viewer: int | None = None
    ask: str = ""  # The question that its buyer answers, if any.
    cooldown: int | None = None  # Seconds from one sale to the next.
    viewer_cooldown: int | None = None  # The same, for each wallet.
    alert: bool = False
    is_starter: bool = False  # The shop began with it, and no admin has changed it.


def limit_kind(reward: int) -> str:
    """The kind of limit that counts a viewer's purchases of a reward."""
    return f"reward {reward}"


async def listed(source: Database | Transaction, community: int) -> list[Reward]:
    """The admins' own come first: a stream's chat has room for only a few."""
    rows = await source.rows(
        "SELECT * FROM rewards WHERE community = ? ORDER BY starter, id", (community,)
    )
    return [_reward(row) for row in rows]


async def save(tx: Transaction, community: int, reward: Reward, sponsor: Player | None) -> Reward:
    await save_accounts(tx, community, filter(None, [sponsor]))
    (row,) = await tx.rows(
        f"""INSERT OR REPLACE INTO rewards
            (id, community, name, price, kind, item, seconds, stock, per_viewer,
                ask, cooldown, viewer_cooldown, alert, starter, sponsor)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {ACCOUNT_ID}) RETURNING *""",
        (
            *(reward.id or None, community, reward.name, reward.price, reward.kind, reward.item),
            *(reward.seconds, reward.stock, reward.per_viewer, reward.ask),
            *(reward.cooldown, reward.viewer_cooldown, reward.alert, reward.is_starter),
            *(account_key(community, sponsor) if sponsor else (None, None, None)),
        ),
    )
    return _reward(row)


async def remove(tx: Transaction, community: int, reward: int) -> None:
    await tx.execute("DELETE FROM rewards WHERE community = ? AND id = ?", (community, reward))
    await limits.remove_kind(tx, community, limit_kind(reward))
    await tx.execute("DELETE FROM cooldowns WHERE reward = ?", (reward,))


async def restock(tx: Transaction, reward: int, change: int) -> bool:
    """False if the reward is no longer listed."""
    return bool(
        await tx.rows(
            "UPDATE rewards SET stock = stock + ? WHERE id = ? RETURNING id", (change, reward)
        )
    )


def _reward(row: sqlite3.Row) -> Reward:
    terms = row["item"], row["seconds"], row["stock"], row["per_viewer"]
    pace = row["cooldown"], row["viewer_cooldown"]
    return Reward(
        *(row["id"], row["name"], row["price"], RewardKind(row["kind"]), *terms, row["ask"], *pace),
        alert=bool(row["alert"]),
        is_starter=bool(row["starter"]),
    )


def communities_selling_roles(connection: sqlite3.Connection) -> set[int]:
    rows = connection.execute("SELECT community FROM rewards WHERE kind = ?", (RewardKind.ROLE,))
    return {community for (community,) in rows}

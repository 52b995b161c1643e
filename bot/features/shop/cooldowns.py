"""The time from one sale of a reward to the next: to anybody, and to the same wallet.

Only the moment of a sale is kept, so a new length counts at once. A sale counts while it is less
than that length from now, either way: a clock that was set back holds nobody up for long.
"""

from bot.features.shop.rewards import Reward
from bot.model.community import Community
from bot.model.players import Player
from bot.store.database import Database, Transaction

EVERYBODY = ""


async def seconds_left(
    source: Database | Transaction, community: Community, reward: Reward, buyer: Player, now: float
) -> tuple[float, bool]:
    """The longest wait that holds for this buyer, or 0, and whether it is their own."""
    waits = [(0.0, False)]
    for subject, length in _lengths(community, reward, buyer).items():
        for (at,) in await source.rows(
            "SELECT at FROM cooldowns WHERE reward = ? AND subject = ?", (reward.id, subject)
        ):
            if abs(now - at) < length:
                waits.append((at + length - now, subject != EVERYBODY))
    return max(waits)


async def start(
    tx: Transaction, community: Community, reward: Reward, buyer: Player, purchase: int, now: float
) -> None:
    lengths = _lengths(community, reward, buyer)
    await tx.execute(
        "DELETE FROM cooldowns WHERE reward = ? AND at <= ?",
        (reward.id, now - max(lengths.values(), default=0)),
    )
    await tx.execute_many(
        "REPLACE INTO cooldowns VALUES (?, ?, ?, ?)",
        [(reward.id, subject, purchase, now) for subject in lengths],
    )


async def lift(tx: Transaction, purchase: int) -> None:
    """Those that this sale started. A later sale's go on."""
    await tx.execute("DELETE FROM cooldowns WHERE purchase = ?", (purchase,))


def _lengths(community: Community, reward: Reward, buyer: Player) -> dict[str, int]:
    """For each account of the wallet, so that neither linking nor unlinking ends one."""
    people = community.people
    own = dict.fromkeys(map(people.hashed, people.wallet(buyer)), reward.viewer_cooldown)
    return {who: length for who, length in {EVERYBODY: reward.cooldown, **own}.items() if length}

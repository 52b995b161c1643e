"""How rewards and purchases read in chat."""

from bot.features.shop.purchases import Purchase, PurchaseState
from bot.features.shop.rewards import Reward, RewardKind
from bot.host.connections import Connections
from bot.model.community import Community
from bot.model.reply import Reply
from bot.model.roles import RoleRefused
from config.words import Words

UNITS = {"days": 86400, "hours": 3600, "minutes": 60}


def terms(reward: Reward, words: Words) -> str:
    """Such as "500 points, role for 7 days, 3 left"."""
    parts = [words("shop.terms.price", count=reward.price)]
    if reward.seconds:
        unit, length = next((u, n) for u, n in UNITS.items() if reward.seconds % n == 0)
        time = words(f"shop.terms.{unit}", count=reward.seconds // length)
        parts.append(words("shop.terms.timed_role", time=time))
    elif reward.kind is not RewardKind.HANDOUT:
        parts.append(words(f"shop.terms.{reward.kind}"))
    if reward.stock is not None:
        key = "shop.terms.stock" if reward.stock else "shop.terms.sold_out"
        parts.append(words(key, count=reward.stock))
    if reward.per_viewer:
        parts.append(words("shop.terms.limit", count=reward.per_viewer))
    return ", ".join(filter(None, parts))


def outcome(community: Community, purchase: Purchase, refused: RoleRefused | None = None) -> str:
    reward = purchase.reward
    key = (
        "refunded"
        if purchase.state is PurchaseState.REFUNDED
        else f"{purchase.state}.{reward.kind}"
    )
    line = community.words(
        f"shop.{key}",
        name=purchase.buyer.name,
        reward=reward.name,
        count=reward.price,
        number=str(purchase.id),
    )
    if refused and purchase.state is PurchaseState.REFUNDED:
        return f"{line} {refused.reason(community)}"
    return line


def tell_buyer(
    connections: Connections,
    community: Community,
    purchase: Purchase,
    refused: RoleRefused | None = None,
) -> None:
    """In the channel where it was bought."""
    reply = Reply(outcome(community, purchase, refused), to=purchase.buyer)
    connections.say(community, purchase.channel, reply)

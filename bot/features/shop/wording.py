"""How rewards and purchases read in chat."""

import math

from bot.features.shop.purchases import Purchase, PurchaseState
from bot.features.shop.rewards import Reward, RewardKind
from bot.model.community import Community
from bot.model.roles import RoleRefused
from config.words import Words

UNITS = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}


def terms(reward: Reward, words: Words, *, whole: bool = False) -> str:
    """Such as "500 points, role for 7 days, 3 left". A list for viewers isn't `whole`."""
    parts = [words("shop.terms.price", count=reward.price)]
    if reward.seconds:
        parts.append(words("shop.terms.timed_role", time=_exactly(reward.seconds, words)))
    elif reward.kind is not RewardKind.HANDOUT:
        parts.append(words(f"shop.terms.{reward.kind}"))
    if reward.stock is not None:
        key = "shop.terms.stock" if reward.stock else "shop.terms.sold_out"
        parts.append(words(key, count=reward.stock))
    if reward.per_viewer:
        parts.append(words("shop.terms.limit", count=reward.per_viewer))
    if reward.ask:
        parts.append(
            words("shop.terms.ask", question=reward.ask) if whole else words("shop.terms.text")
        )
    for key, seconds in (
        ("cooldown", reward.cooldown),
        ("viewer_cooldown", reward.viewer_cooldown),
    ):
        if seconds and whole:
            parts.append(words(f"shop.terms.{key}", time=_exactly(seconds, words)))
    if reward.alert and whole:
        parts.append(words("shop.terms.alert"))
    return ", ".join(filter(None, parts))


def about_so_long(seconds: float, words: Words) -> str:
    """Rounded up, so that whoever waits so long is not turned away again."""
    unit = next((unit for unit, length in UNITS.items() if seconds >= 2 * length), "seconds")
    return words(f"shop.terms.{unit}", count=math.ceil(seconds / UNITS[unit]))


def _exactly(seconds: int, words: Words) -> str:
    unit = next(unit for unit, length in UNITS.items() if seconds % length == 0)
    return words(f"shop.terms.{unit}", count=seconds // UNITS[unit])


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

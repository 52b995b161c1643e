"""What a viewer does at the shop: buying, changing skins, and leaving for good."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from bot.host.community import Community
from bot.host.shop import till
from bot.host.shop.roles import Blocked
from bot.model.players import Platform, Player
from bot.store import purchases, shop_leases, shop_skins
from bot.store.purchases import Order, Purchase
from bot.store.shop import Kind, Reward
from games.turns import Refusal

if TYPE_CHECKING:
    from bot.host.host import Host


async def buy(
    host: "Host", community: Community, order: Order, reward: Reward
) -> tuple[Purchase, Blocked | None]:
    """The purchase as it stands, and for a role what kept it from being given."""
    if reward.kind is Kind.ROLE:  # A reward's kind never changes.
        return await host.grants.sell(community, order)
    async with host.db.transaction() as tx:
        purchase = await till.charge(tx, community, order, host.clock.now())
        if reward.kind is Kind.HANDOUT:
            return purchase, None
        purchase = await till.fulfil(tx, community, purchase, host.clock.now())
    community.people.wear(order.buyer, purchase.reward.item)
    return purchase, None


async def wear(host: "Host", community: Community, player: Player, skin: str | None) -> None:
    wallet = community.people.wallet(player)
    async with host.db.transaction() as tx:
        owners = await shop_skins.owned(tx, community.id, wallet)
        if skin is not None and skin not in owners:
            raise Refusal("shop.skin.not_yours")
        await shop_skins.wear(tx, community.id, wallet, skin)
    community.people.wear(owners[skin] if skin else player, skin)


@asynccontextmanager
async def settled_up(host: "Host", community: Community, player: Player) -> AsyncIterator[None]:
    """For erasing a player inside this block.

    Their timed roles come off now, since afterwards nothing says whose they are. What they still
    wait for is refunded, which restocks it and gives a linked account its share back.
    """
    member = player.id if player.platform is Platform.DISCORD else None
    async with host.grants.locks[community.id]:
        waiting = await purchases.waiting(host.db, community.id)
        leases = await shop_leases.held_by(host.db, community.id, member) if member else set()
        promised = {p: lease for p in waiting if (lease := till.lease_of(p))}
        theirs = [p for p, lease in promised.items() if lease.member == member]
        try:
            for lease in leases | {promised[purchase] for purchase in theirs}:
                await host.grants.take(community, lease)
        except Blocked:
            raise Refusal("shop.forget_later") from None
        async with host.db.transaction() as tx:
            for purchase in await purchases.waiting(tx, community.id):
                if purchase.buyer == player or purchase in theirs:
                    await till.refund(tx, community, purchase, host.clock.now())
        yield
    if promised:
        host.grants.wake(community)

"""What a viewer does at the shop: buying, changing skins, and leaving for good."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.features.shop import purchases, skins, timed_roles
from bot.features.shop.checkout import Checkout, member_of, role_bought
from bot.features.shop.purchases import Order, Purchase
from bot.features.shop.rewards import Reward, RewardKind
from bot.features.shop.role_delivery import RoleDelivery
from bot.model.community import Community
from bot.model.players import Player
from bot.model.roles import RoleRefused
from bot.store.database import Database
from games.turns import Refusal


class Buying:
    def __init__(self, db: Database, checkout: Checkout, roles: RoleDelivery) -> None:
        self._db = db
        self._checkout = checkout
        self._roles = roles

    async def check(self, community: Community, order: Order) -> None:
        """Raises `Refusal` if it couldn't be bought now, whatever its text."""
        await self._checkout.check(self._db, community, order)

    async def buy(
        self, community: Community, order: Order, reward: Reward
    ) -> tuple[Purchase, RoleRefused | None]:
        """The purchase as it stands, and for a role what kept it from being given."""
        if reward.kind is RewardKind.ROLE:  # A reward's kind never changes.
            return await self._roles.sell(community, order)
        async with self._db.transaction() as tx:
            purchase = await self._checkout.charge(tx, community, order)
            if reward.kind is RewardKind.HANDOUT:
                return purchase, None
            purchase = await self._checkout.fulfil(tx, community, purchase)
        community.people.wear(order.buyer, purchase.reward.item)
        return purchase, None

    async def wear(self, community: Community, player: Player, skin: str | None) -> None:
        wallet = community.people.wallet(player)
        async with self._db.transaction() as tx:
            owners = await skins.owned(tx, community.id, wallet)
            if skin is not None and skin not in owners:
                raise Refusal("shop.skin.not_yours")
            await skins.wear(tx, community.id, wallet, skin)
        community.people.wear(owners[skin] if skin else player, skin)

    @asynccontextmanager
    async def before_erasing(self, community: Community, player: Player) -> AsyncIterator[None]:
        """Their timed roles come off now, since afterwards nothing says whose they are.

        What they still wait for is refunded, which restocks it and gives a linked account its
        share back.
        """
        waiting = partial(purchases.waiting_for, community=community.id, player=player)
        members = [each.member for each in await waiting(self._db)]
        async with self._roles.turn(community, member_of(community, player), *members):
            promised = list(filter(None, map(role_bought, await waiting(self._db))))
            held = await timed_roles.held_by(self._db, community.id, player)
            try:
                for role in held | {role for role in promised if role.member == player}:
                    await self._roles.take(community, role)
            except RoleRefused:
                raise Refusal("shop.forget_later") from None
            async with self._db.transaction() as tx:
                for purchase in await waiting(tx):
                    await self._checkout.refund(tx, community, purchase)
            yield
        if promised:
            self._roles.wake(community)

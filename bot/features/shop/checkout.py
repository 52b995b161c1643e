"""A purchase's steps: paid, fulfilled or refunded, reopened. Each is part of one transaction."""

import secrets
from dataclasses import replace

from bot.features.shop import cooldowns, purchases, rewards, skins, timed_roles
from bot.features.shop.purchases import Order, Purchase, PurchaseState
from bot.features.shop.rewards import Reward, RewardKind, limit_kind
from bot.features.shop.timed_roles import MemberRole
from bot.features.shop.wording import about_so_long
from bot.host.clock import Clock
from bot.host.on_air.moderation import OnAirs
from bot.model.community import Community
from bot.model.players import Player
from bot.store import limits, wallets
from bot.store.database import Database, Transaction
from bot.store.ledger import Payment
from bot.store.webhook_queue import WebhookQueue
from games.turns import Refusal

MAX_WAITING = 500


class Checkout:
    def __init__(self, clock: Clock, webhooks: WebhookQueue, on_air: OnAirs) -> None:
        self._on_air = on_air
        self._clock = clock
        self._webhooks = webhooks

    async def check(
        self, source: Database | Transaction, community: Community, order: Order
    ) -> Reward:
        """The reward, if the order can be filled. Else raises `Refusal`."""
        wallet, now = community.people.wallet(order.buyer), self._clock.now()
        if await purchases.was_placed(source, community.id, order):
            raise Refusal("shop.used_button")
        listed = await rewards.listed(source, community.id)
        if not (reward := next((each for each in listed if each.id == order.reward), None)):
            raise Refusal("shop.no_reward")
        name, is_skin = reward.name, reward.kind is RewardKind.SKIN
        if order.price != reward.price:
            raise Refusal("shop.new_price", reward=name, count=reward.price)
        if is_skin and reward.item in await skins.owned(source, community.id, wallet):
            raise Refusal("shop.owned", reward=name)
        if reward.stock == 0:
            raise Refusal("shop.sold_out", reward=name)
        most, kind = reward.per_viewer, limit_kind(reward.id)
        if most and most <= await limits.total(source, community, wallet, kind, now):
            raise Refusal("shop.limit", reward=name, count=most)
        if (points := await wallets.balance(source, community.id, order.buyer)) < reward.price:
            raise Refusal("shop.too_dear", reward=name, count=reward.price, points=points)
        if not is_skin and await purchases.count_waiting(source, community.id) >= MAX_WAITING:
            raise Refusal("shop.queue_full")
        left, is_own = await cooldowns.seconds_left(source, community, reward, order.buyer, now)
        if left:
            key, time = "yours" if is_own else "everybody", about_so_long(left, community.words)
            raise Refusal(f"shop.cooldown.{key}", reward=name, time=time)
        return reward

    async def charge(self, tx: Transaction, community: Community, order: Order) -> Purchase:
        reward, now = await self.check(tx, community, order), self._clock.now()
        if bool(reward.ask) != bool(order.text):  # An admin changed it as the order was read.
            raise Refusal("shop.changed")
        wallet, member = community.people.wallet(order.buyer), member_of(community, order.buyer)
        purchase = await purchases.add(tx, community.id, order, wallet, member, now)
        payment = Payment(order.buyer, reward.price, "shop", purchase.key)
        paid = await wallets.spend(tx, community.id, payment, now)
        assert paid  # The balance was read in this same transaction.
        await rewards.restock(tx, reward.id, -1)
        await limits.add(tx, community, order.buyer, limit_kind(reward.id), 1, None, now)
        await cooldowns.start(tx, community, reward, order.buyer, purchase.id, now)
        await self._report(tx, community, "purchase.made", purchase)
        return purchase

    async def fulfil(self, tx: Transaction, community: Community, purchase: Purchase) -> Purchase:
        """For a role, call it once the member has it."""
        await _close(tx, purchase, PurchaseState.FULFILLED)
        reward = purchase.reward
        if reward.kind is RewardKind.SKIN:
            await skins.give(tx, community.id, purchase.buyer, reward.item)
            await skins.wear(tx, community.id, community.people.wallet(purchase.buyer), reward.item)
        elif role := role_bought(purchase):
            if reward.seconds:
                await timed_roles.extend(tx, community.id, role, reward.seconds, self._clock.now())
            else:
                await timed_roles.end(tx, community.id, role)
        await self._report(tx, community, "purchase.fulfilled", purchase)
        return replace(purchase, state=PurchaseState.FULFILLED)

    async def refund(
        self, tx: Transaction, community: Community, purchase: Purchase, *, in_doubt: bool = True
    ) -> Purchase:
        """The points go back to the accounts that paid them, and the reward back into stock.

        A role is `in_doubt` if an earlier try may have given it unheard. It is then taken off.
        """
        now = self._clock.now()
        await _close(tx, purchase, PurchaseState.REFUNDED)
        payers = await purchases.payers(tx, purchase.id)
        for key in await purchases.charges(tx, purchase):  # The ledger gives each back only once.
            await wallets.refund(tx, community.id, payers, key, now)
        if await rewards.restock(tx, purchase.reward.id, 1):
            kind = limit_kind(purchase.reward.id)
            await limits.add(tx, community, purchase.buyer, kind, -1, None, now)
        await cooldowns.lift(tx, purchase.id)
        if in_doubt and (role := role_bought(purchase)):
            await timed_roles.extend(tx, community.id, role, 0, now)
        await self._report(tx, community, "purchase.refunded", purchase)
        return replace(purchase, state=PurchaseState.REFUNDED)

    async def reopen(self, tx: Transaction, community: Community, purchase: Purchase) -> Purchase:
        """Put a handout back in the queue. `purchase` must have been read in this transaction."""
        number = str(purchase.id)
        if purchase.state is PurchaseState.WAITING:
            raise Refusal("shop.reopen.waiting", number=number)
        if purchase.reward.kind is not RewardKind.HANDOUT:
            raise Refusal("shop.reopen.kind")
        if await purchases.count_waiting(tx, community.id) >= MAX_WAITING:
            raise Refusal("shop.reopen.full", most=MAX_WAITING)
        if purchase.state is PurchaseState.REFUNDED:
            await self._charge_again(tx, community, purchase)
        await purchases.reopen(tx, purchase.id)
        await self._report(tx, community, "purchase.reopened", purchase, was=purchase.state)
        return replace(purchase, state=PurchaseState.WAITING)

    async def _charge_again(
        self, tx: Transaction, community: Community, purchase: Purchase
    ) -> None:
        """At the price that was paid. Since the refund, its points or its stock may have gone."""
        buyer, sold, now = purchase.buyer, purchase.reward, self._clock.now()
        wallet, kind = community.people.wallet(buyer), limit_kind(sold.id)
        listed = await rewards.listed(tx, community.id)
        if reward := next((each for each in listed if each.id == sold.id), None):
            if reward.stock == 0:
                raise Refusal("shop.reopen.sold_out", reward=reward.name)
            most = reward.per_viewer
            if most and most <= await limits.total(tx, community, wallet, kind, now):
                raise Refusal("shop.reopen.limit", name=buyer.name, reward=reward.name)
            await rewards.restock(tx, reward.id, -1)
            await limits.add(tx, community, buyer, kind, 1, None, now)
        payment = Payment(buyer, sold.price, "shop", f"{purchase.key}:{secrets.token_hex(8)}")
        if not await wallets.spend(tx, community.id, payment, now):
            points = await wallets.balance(tx, community.id, buyer)
            raise Refusal("shop.reopen.spent", name=buyer.name, count=sold.price, points=points)
        await purchases.add_payers(tx, community.id, purchase.id, wallet)

    async def _report(
        self, tx: Transaction, community: Community, event: str, purchase: Purchase, **more: str
    ) -> None:
        reward = purchase.reward
        data = {
            "purchase": purchase.id,
            "price": reward.price,
            "reward": {"id": reward.id, "name": reward.name, "kind": reward.kind},
            **more,
        }
        if text := purchase.text:  # The delivery is the buyer's, and is erased with them.
            data |= {"text": text, "text_is_fit": self._on_air[community].is_fit(text)}
        await self._webhooks.add(tx, community, event, data, self._clock.now(), purchase.buyer)


def member_of(community: Community, player: Player) -> Player | None:
    """The account of the player's wallet that can be given roles."""
    wallet = community.people.wallet(player)
    return next((account for account in wallet if community.traits(account.platform).roles), None)


def role_bought(purchase: Purchase) -> MemberRole | None:
    """Which role goes to whom, if a role was bought."""
    if purchase.reward.kind is RewardKind.ROLE and purchase.member:
        return MemberRole(purchase.member, purchase.reward.item)
    return None


async def _close(tx: Transaction, purchase: Purchase, state: PurchaseState) -> None:
    if not await purchases.close(tx, purchase.id, state):
        raise Refusal("shop.queue.not_waiting", number=str(purchase.id))

"""A purchase's three steps: paid, then fulfilled or refunded. Each is part of one transaction."""

from dataclasses import replace

from bot.host.community import Community
from bot.store import purchases, shop, shop_leases, shop_skins, wallets
from bot.store.database import Database, Transaction
from bot.store.ledger import Payment
from bot.store.purchases import Order, Purchase, State
from bot.store.shop import Kind, Reward
from bot.store.shop_leases import Lease
from games.turns import Refusal

MAX_WAITING = 500


async def check(
    source: Database | Transaction, community: Community, order: Order, now: float
) -> Reward:
    """The reward, if the order can be filled. Else raises `Refusal`."""
    people = community.people
    wallet = people.wallet(order.buyer)
    if await purchases.was_placed(source, community.id, order):
        raise Refusal("shop.used_button")
    reward = next(
        (r for r in await shop.rewards(source, community.id) if r.id == order.reward), None
    )
    if reward is None:
        raise Refusal("shop.no_reward")
    name = reward.name
    if order.price != reward.price:
        raise Refusal("shop.new_price", reward=name, count=reward.price)
    if reward.kind is Kind.SKIN and reward.item in await shop_skins.owned(
        source, community.id, wallet
    ):
        raise Refusal("shop.owned", reward=name)
    if reward.stock == 0:
        raise Refusal("shop.sold_out", reward=name)
    if (most := reward.per_viewer) and most <= await people.marks.total(
        source, wallet, shop.mark_of(reward.id), now
    ):
        raise Refusal("shop.limit", reward=name, count=most)
    if (points := await wallets.balance(source, community.id, order.buyer)) < reward.price:
        raise Refusal("shop.too_dear", reward=name, count=reward.price, points=points)
    if reward.kind is not Kind.SKIN and (
        await purchases.count_waiting(source, community.id) >= MAX_WAITING
    ):
        raise Refusal("shop.queue_full")
    return reward


async def charge(tx: Transaction, community: Community, order: Order, now: float) -> Purchase:
    reward, people = await check(tx, community, order, now), community.people
    purchase = await purchases.add(tx, community.id, order, people.partner(order.buyer), now)
    payment = Payment(order.buyer, reward.price, "shop", purchase.key)
    paid = await wallets.spend(tx, community.id, payment, now)
    assert paid  # The balance was read in this same transaction.
    await shop.restock(tx, reward.id, -1)
    await people.marks.add(tx, order.buyer, shop.mark_of(reward.id), 1, None, now)
    await _report(tx, community, "purchase.made", purchase, now)
    return purchase


async def fulfil(tx: Transaction, community: Community, purchase: Purchase, now: float) -> Purchase:
    """For a role, call it once the member has it."""
    await _close(tx, purchase, State.FULFILLED)
    reward = purchase.reward
    if reward.kind is Kind.SKIN:
        await shop_skins.give(tx, community.id, purchase.buyer, reward.item)
        await shop_skins.wear(
            tx, community.id, community.people.wallet(purchase.buyer), reward.item
        )
    elif lease := lease_of(purchase):
        if reward.seconds:
            await shop_leases.extend(tx, community.id, lease, reward.seconds, now)
        else:
            await shop_leases.end(tx, community.id, lease)
    await _report(tx, community, "purchase.fulfilled", purchase, now)
    return replace(purchase, state=State.FULFILLED)


async def refund(
    tx: Transaction, community: Community, purchase: Purchase, now: float, *, in_doubt: bool = True
) -> Purchase:
    """A role is `in_doubt` if an earlier try may have given it unheard. It is then taken off."""
    await _close(tx, purchase, State.REFUNDED)
    await wallets.refund(tx, community.id, list(purchase.payers), purchase.key, now)
    if await shop.restock(tx, purchase.reward.id, 1):
        mark = shop.mark_of(purchase.reward.id)
        await community.people.marks.add(tx, purchase.buyer, mark, -1, None, now)
    if in_doubt and (lease := lease_of(purchase)):
        await shop_leases.extend(tx, community.id, lease, 0, now)
    await _report(tx, community, "purchase.refunded", purchase, now)
    return replace(purchase, state=State.REFUNDED)


def lease_of(purchase: Purchase) -> Lease | None:
    """Which role goes to whom, if a role was bought."""
    if purchase.reward.kind is Kind.ROLE and purchase.member:
        return Lease(purchase.member, purchase.reward.item)
    return None


async def _close(tx: Transaction, purchase: Purchase, state: State) -> None:
    if not await purchases.close(tx, purchase.id, state):
        raise Refusal("shop.queue.not_waiting", number=str(purchase.id))


async def _report(
    tx: Transaction, community: Community, event: str, purchase: Purchase, now: float
) -> None:
    reward = purchase.reward
    data = {
        "purchase": purchase.id,
        "price": reward.price,
        "reward": {"id": reward.id, "name": reward.name, "kind": reward.kind},
    }
    await community.outbox.add(tx, event, data, now, purchase.buyer)

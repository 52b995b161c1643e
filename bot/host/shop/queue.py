"""The queue of purchases that mods fulfil or refund. Both raise `Refusal` unless one waits."""

from contextlib import nullcontext
from typing import TYPE_CHECKING

from bot.host.community import Community
from bot.host.shop import notices, till
from bot.model.players import Channel, Player
from bot.store import audit, purchases
from bot.store.purchases import Purchase, State
from bot.store.shop import Kind
from games.turns import Refusal

if TYPE_CHECKING:
    from bot.host.host import Host


async def waiting(host: "Host", community: Community) -> list[Purchase]:
    """Oldest first: handouts, and any roles that wait for Discord to be back."""
    return await purchases.waiting(host.db, community.id)


async def fulfil(
    host: "Host", community: Community, number: int, actor: Player, origin: Channel | None = None
) -> Purchase:
    """The buyer is told, unless they bought it in `origin`, where the caller will say so."""
    purchase = await _find(host, community, number)
    if purchase.reward.kind is Kind.ROLE:
        raise Refusal("shop.queue.role")
    async with host.db.transaction() as tx:
        purchase = await till.fulfil(tx, community, purchase, host.clock.now())
        await audit.record(tx, community.id, _deed(host, "mod fulfil", purchase, actor))
    if purchase.channel != origin:
        notices.tell(host, community, purchase)
    return purchase


async def refund(
    host: "Host", community: Community, number: int, actor: Player, origin: Channel | None = None
) -> Purchase:
    """The points go back to the accounts that paid them, and the reward back into stock."""
    purchase = await _find(host, community, number)
    is_role = purchase.reward.kind is Kind.ROLE
    not_mid_grant = host.grants.locks[community.id] if is_role else nullcontext()
    async with not_mid_grant, host.db.transaction() as tx:
        purchase = await till.refund(tx, community, purchase, host.clock.now())
        await audit.record(tx, community.id, _deed(host, "mod refund", purchase, actor))
    if is_role:
        host.grants.wake(community)
    if purchase.channel != origin:
        notices.tell(host, community, purchase)
    return purchase


async def _find(host: "Host", community: Community, number: int) -> Purchase:
    purchase = await purchases.find(host.db, community.id, number) if 0 < number < 2**63 else None
    if purchase is None or purchase.state is not State.WAITING:
        raise Refusal("shop.queue.not_waiting", number=str(number))
    return purchase


def _deed(host: "Host", action: str, purchase: Purchase, actor: Player) -> audit.AuditEntry:
    detail = f"#{purchase.id} {purchase.reward.name}"
    return audit.AuditEntry(actor, host.clock.now(), action, detail, purchase.buyer)

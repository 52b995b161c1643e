"""Roles that were bought: giving them, and taking them off when their time is up.

A purchase waits in the database from its payment until Discord has answered, so whatever a crash
or an outage interrupts is taken up again by the next round.
"""

import asyncio
import logging
from collections import defaultdict
from contextvars import Context
from functools import partial
from typing import TYPE_CHECKING

from bot.host.community import Community
from bot.host.outlet import Connection
from bot.host.shop import notices, till
from bot.host.shop.roles import Blocked, Obstacle, Roles
from bot.host.tasks import Timers
from bot.model.players import Platform
from bot.store import purchases, shop_leases
from bot.store.database import StoreError
from bot.store.purchases import Order, Purchase
from bot.store.shop import Kind
from bot.store.shop_leases import Lease
from games.turns import Refusal

if TYPE_CHECKING:
    from bot.host.host import Host

log = logging.getLogger(__name__)

RETRY = 60
LONGEST_SLEEP = 3600  # A timer stands still while the computer sleeps, and a role's time doesn't.


class Grants:
    def __init__(self, host: "Host") -> None:
        self._host = host
        self._roles: Roles | None = None
        self._timers = Timers(host.clock, host.tasks)
        self._due: dict[int, float] = {}
        # Held from the look at a member's roles until the outcome is saved.
        self.locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    @property
    def roles(self) -> Roles:
        if self._roles is None:
            is_off = self._host.health[Platform.DISCORD].state is Connection.OFF
            raise Blocked(Obstacle.NO_SERVER if is_off else Obstacle.AWAY)
        return self._roles

    def connect(self, roles: Roles) -> None:
        """For the adapter to call whenever it has logged in."""
        self._roles = roles
        for community in self._host.communities:
            self.wake(community)

    def wake(self, community: Community, seconds: float = 0) -> None:
        """Make a round in so many seconds, unless one comes sooner."""
        seconds = min(seconds, LONGEST_SLEEP)
        due = self._host.clock.monotonic() + seconds
        if self._roles is not None and due < self._due.get(community.id, due + 1):
            self._due[community.id] = due
            # Apart from the caller's context: the timer outlives the command that set it.
            Context().run(self._timers.set, community.id, seconds, partial(self._round, community))

    async def sell(self, community: Community, order: Order) -> tuple[Purchase, Blocked | None]:
        """The purchase as it stands, and what kept the role from being given."""
        host = self._host
        wallet = community.people.wallet(order.buyer)
        member = next((p.id for p in wallet if p.platform is Platform.DISCORD), None)
        if member is None:
            raise Refusal("shop.needs_link")
        async with self.locks[community.id]:
            reward = await till.check(host.db, community, order, host.clock.now())
            await self._refuse_a_second(community, Lease(member, reward.item), reward.name)
            async with host.db.transaction() as tx:
                purchase = await till.charge(tx, community, order, host.clock.now())
                if till.lease_of(purchase) != Lease(member, reward.item):
                    raise Refusal("shop.changed")  # The link or the role, while Discord was asked.
            self.wake(community, RETRY)
            try:
                return await self._grant(community, purchase, in_doubt=False)
            except StoreError as error:
                log.error("A role's purchase is paid, and will be finished later: %s", error)
                return purchase, None

    async def _refuse_a_second(self, community: Community, lease: Lease, name: str) -> None:
        """A role that is held for a time can be bought again. Any other would be paid for twice."""
        db = self._host.db
        if lease in map(till.lease_of, await purchases.waiting(db, community.id)):
            raise Refusal("shop.on_its_way", reward=name)
        try:
            held = await self.roles.holds(community, lease.role, lease.member)
        except Blocked as blocked:
            raise Refusal("shop.not_now", reason=blocked.reason(community)) from None
        if held and await shop_leases.ends_at(db, community.id, lease) is None:
            raise Refusal("shop.owned", reward=name)

    async def _grant(
        self, community: Community, purchase: Purchase, *, in_doubt: bool
    ) -> tuple[Purchase, Blocked | None]:
        host, role = self._host, purchase.reward.item
        try:
            if purchase.member is None:
                raise Blocked(Obstacle.NO_MEMBER)
            if purchase.sponsor is None:
                raise Blocked(Obstacle.ABOVE_SPONSOR)
            await self.roles.check(community, role, purchase.sponsor)
            await self.roles.give(community, role, purchase.member)
        except Blocked as blocked:
            if blocked.obstacle is Obstacle.AWAY:
                return purchase, blocked
            log.warning("Reward %d was refunded. %s", purchase.reward.id, blocked.reason(community))
            async with host.db.transaction() as tx:
                now = host.clock.now()
                return await till.refund(tx, community, purchase, now, in_doubt=in_doubt), blocked
        async with host.db.transaction() as tx:
            return await till.fulfil(tx, community, purchase, host.clock.now()), None

    async def _round(self, community: Community) -> None:
        self._due.pop(community.id, None)
        host = self._host
        try:
            await self._finish_purchases(community)
            now = host.clock.now()
            for lease in await shop_leases.overdue(host.db, community.id, now):
                await self._expire(community, lease)
            if until := await shop_leases.next_end(host.db, community.id, now):
                self.wake(community, until - host.clock.now())
        except Blocked:
            self.wake(community, RETRY)
        except StoreError as error:
            log.error("The shop's roles can't be saved (%s). Trying again.", error)
            self.wake(community, RETRY)

    async def _finish_purchases(self, community: Community) -> None:
        async with self.locks[community.id]:
            for waiting in await purchases.waiting(self._host.db, community.id):
                if waiting.reward.kind is Kind.ROLE:
                    purchase, blocked = await self._grant(community, waiting, in_doubt=True)
                    if blocked and blocked.obstacle is Obstacle.AWAY:
                        raise blocked
                    notices.tell(self._host, community, purchase, blocked)

    async def _expire(self, community: Community, lease: Lease) -> None:
        host = self._host
        async with self.locks[community.id]:
            until = await shop_leases.ends_at(host.db, community.id, lease)
            if until is None or until > host.clock.now():  # Bought again in the meantime.
                return
            if await self.take(community, lease):
                async with host.db.transaction() as tx:
                    await shop_leases.end(tx, community.id, lease)
            else:
                self.wake(community, LONGEST_SLEEP)

    async def take(self, community: Community, lease: Lease) -> bool:
        """False if an admin must mend something first. Raises `Blocked` if Discord is away."""
        try:
            await self.roles.take(community, lease.role, lease.member)
        except Blocked as blocked:
            if blocked.obstacle is Obstacle.AWAY:
                raise
            log.warning("The role %s can't be taken off. %s", lease.role, blocked.reason(community))
            return False
        return True

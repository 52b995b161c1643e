"""Roles that were bought: giving them, and taking them off when their time is up.

A purchase waits in the database from its payment until the platform has answered, so whatever a
crash or an outage interrupts is taken up again by the next round.
"""

import logging
from contextlib import suppress
from functools import partial

from bot.features.shop import purchases, timed_roles
from bot.features.shop.checkout import Checkout, member_of, role_bought
from bot.features.shop.purchases import Order, Purchase, PurchaseState
from bot.features.shop.rewards import RewardKind
from bot.features.shop.server_roles import ServerRoles
from bot.features.shop.timed_roles import MemberRole
from bot.features.shop.wording import outcome
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.tasks import Tasks, Timers
from bot.model.community import Community
from bot.model.reply import Reply
from bot.model.roles import Obstacle, RoleRefused
from bot.store.database import Database, StoreError
from games.turns import Refusal

log = logging.getLogger(__name__)

RETRY = 60
LONGEST_SLEEP = 3600  # A timer stands still while the computer sleeps, and a role's time doesn't.


class RoleDelivery(ServerRoles):
    def __init__(
        self,
        db: Database,
        clock: Clock,
        tasks: Tasks,
        communities: Communities,
        connections: Connections,
        checkout: Checkout,
    ) -> None:
        super().__init__(connections)
        self._db = db
        self._clock = clock
        self._communities = communities
        self._checkout = checkout
        self._timers = Timers(clock, tasks)
        self._due: dict[int, float] = {}
        connections.on_roles(self._logged_in)

    def wake(self, community: Community, seconds: float = 0) -> None:
        """Make a round in so many seconds, unless one comes sooner."""
        seconds = min(seconds, LONGEST_SLEEP)
        due = self._clock.monotonic() + seconds
        if self._connections.roles and due < self._due.get(community.id, due + 1):
            self._due[community.id] = due
            self._timers.set(community.id, seconds, partial(self._round, community))

    async def sell(self, community: Community, order: Order) -> tuple[Purchase, RoleRefused | None]:
        """The purchase as it stands, and what kept the role from being given."""
        if not (member := member_of(community, order.buyer)):
            raise Refusal("shop.needs_link")
        async with self.turn(community, member):
            reward = await self._checkout.check(self._db, community, order)
            role = MemberRole(member, reward.item)
            await self._refuse_a_second(community, role, reward.name)
            async with self._db.transaction() as tx:
                purchase = await self._checkout.charge(tx, community, order)
                if role_bought(purchase) != role:
                    raise Refusal("shop.changed")  # The link or the role, while we were asking.
            self.wake(community, RETRY)
            try:
                return await self._give(community, purchase, in_doubt=False)
            except StoreError as error:
                log.error("A role's purchase is paid, and will be finished later: %s", error)
                return purchase, None

    def _logged_in(self) -> None:
        for community in self._communities:
            self.wake(community)

    async def _refuse_a_second(self, community: Community, role: MemberRole, name: str) -> None:
        """A role that is held for a time can be bought again. Any other would be paid for twice."""
        waiting = await purchases.waiting_for(self._db, community.id, role.member)
        if role in map(role_bought, waiting):
            raise Refusal("shop.on_its_way", reward=name)
        try:
            held = await self.provider(community).holds(community, role.role, role.member.id)
        except RoleRefused as refused:
            raise Refusal("shop.not_now", reason=refused.reason(community)) from None
        if held and await timed_roles.ends_at(self._db, community.id, role) is None:
            raise Refusal("shop.owned", reward=name)

    async def _give(
        self, community: Community, purchase: Purchase, *, in_doubt: bool
    ) -> tuple[Purchase, RoleRefused | None]:
        role, checkout = purchase.reward.item, self._checkout
        try:
            if purchase.member is None:
                raise RoleRefused(Obstacle.NO_MEMBER)
            if purchase.sponsor is None:
                raise RoleRefused(Obstacle.ABOVE_SPONSOR)
            if not (roles := self._connections.roles):  # It was stopped meanwhile.
                raise RoleRefused(Obstacle.AWAY)
            await roles.check(community, role, purchase.sponsor)
            await roles.give(community, role, purchase.member.id)
        except RoleRefused as refused:
            if refused.obstacle is Obstacle.AWAY:
                return purchase, refused
            log.warning("Reward %d was refunded. %s", purchase.reward.id, refused.reason(community))
            async with self._db.transaction() as tx:
                return await checkout.refund(tx, community, purchase, in_doubt=in_doubt), refused
        async with self._db.transaction() as tx:
            return await checkout.fulfil(tx, community, purchase), None

    async def _round(self, community: Community) -> None:
        self._due.pop(community.id, None)
        if not self._connections.roles or self._communities.get(community.id) is not community:
            return
        try:
            for waiting in await purchases.waiting(self._db, community.id):
                if waiting.reward.kind is RewardKind.ROLE:
                    await self._finish(community, waiting)
            now = self._clock.now()
            for held in await timed_roles.overdue(self._db, community.id, now):
                await self._expire(community, held)
            if until := await timed_roles.next_end(self._db, community.id, now):
                self.wake(community, until - self._clock.now())
        except RoleRefused:
            self.wake(community, RETRY)
        except StoreError as error:
            log.error("The shop's roles can't be saved (%s). Trying again.", error)
            self.wake(community, RETRY)

    async def _finish(self, community: Community, waiting: Purchase) -> None:
        async with self.turn(community, waiting.member):
            purchase = await purchases.find(self._db, community.id, waiting.id)
            if purchase and purchase.state is PurchaseState.WAITING:
                with suppress(Refusal):  # One with no member has no turn, and a mod was quicker.
                    purchase, refused = await self._give(community, purchase, in_doubt=True)
                    if refused and refused.obstacle is Obstacle.AWAY:
                        raise refused
                    reply = Reply(outcome(community, purchase, refused), to=purchase.buyer)
                    self._connections.say(community, purchase.channel, reply)

    async def _expire(self, community: Community, held: MemberRole) -> None:
        async with self.turn(community, held.member):
            until = await timed_roles.ends_at(self._db, community.id, held)
            if until is None or until > self._clock.now():  # Bought again in the meantime.
                return
            if await self.take(community, held):
                async with self._db.transaction() as tx:
                    await timed_roles.end(tx, community.id, held)
            else:
                self.wake(community, LONGEST_SLEEP)

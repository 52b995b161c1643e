"""Makes one community's members hold the roles that they have earned, and no others of ours.

Each round compares who is due a role with what has been done, so nothing is queued, and whatever
an outage or a crash interrupts is found again.
"""

import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.features.earned_roles import records
from bot.features.earned_roles.records import EarnedRole, Grant, GrantState
from bot.features.seasons.calendar import Season
from bot.features.shop import timed_roles
from bot.features.shop.server_roles import ServerRoles
from bot.features.shop.timed_roles import MemberRole
from bot.host.clock import Clock
from bot.host.tasks import Alarm
from bot.model.community import Community
from bot.model.players import Player
from bot.model.roles import Obstacle, RoleRefused
from bot.store import seasons
from bot.store.database import Database, StoreError
from games.turns import Refusal

log = logging.getLogger(__name__)

PACE = 1  # Seconds from one member's role to the next.
IN_A_ROUND = 30  # So that a bar doesn't wait behind a whole server's catching up.
REST = 10  # Seconds between rounds, however many games end.
LOOK_AGAIN = 300  # For what wakes nobody: a lifted bar, a mended permission.
PUT_OFF_FOR = 24 * 3600


class RoleKeeper:
    def __init__(
        self, community: Community, db: Database, clock: Clock, roles: ServerRoles
    ) -> None:
        self.obstacles: dict[str, RoleRefused] = {}  # By role: why it was last not given.
        self._community = community
        self._db = db
        self._clock = clock
        self._roles = roles
        self._alarm = Alarm(clock)
        self._is_needed = False  # Most communities have no such role, and pay nothing for them.
        self._stuck_until: dict[str, float] = {}  # By role. Refusals count against the bot.

    async def load(self) -> None:
        db, community = self._db, self._community.id
        if await records.listed(db, community) or await records.grants(db, community):
            self.follow_admin()

    def follow_admin(self) -> None:
        self._is_needed = True
        self._stuck_until.clear()
        self.obstacles.clear()
        self.wake()

    def wake(self) -> None:
        if self._is_needed:
            self._alarm.ring()

    async def run(self) -> None:
        await self._alarm.wait(None)
        while self._community.is_served:
            until_season_ends = math.inf
            try:
                # Read first, so that one which closes during the round isn't missed.
                if period := await seasons.open_period(self._db, self._community.id):
                    until_season_ends = Season.named(period).ends - self._clock.now()
                await self._round()
            except RoleRefused:
                pass  # An outage. The next login or look goes on.
            except StoreError as error:
                log.error("The earned roles can't be saved (%s). Trying again.", error)
            await self._clock.sleep(REST)
            await self._alarm.wait(self._clock.monotonic() + min(LOOK_AGAIN, until_season_ends))

    @asynccontextmanager
    async def before_erasing(self, player: Player) -> AsyncIterator[None]:
        """Their roles come off now, since afterwards nothing says that we gave them."""
        community = self._community
        async with self._roles.turn(community, player):
            try:
                for held, grant in (await records.grants(self._db, community.id, player)).items():
                    if grant.is_ours and await self._roles.take(community, held):
                        # So it is given again if something else puts the erasure off.
                        await records.note(self._db, community.id, held, None)
            except RoleRefused:
                raise Refusal("roles.forget_later") from None
            yield

    async def _round(self) -> None:
        db, community = self._db, self._community
        self._roles.provider(community)
        due = dict.fromkeys(
            [
                MemberRole(member, earned.role.id)
                for earned in await records.listed(db, community.id)
                for member in await records.earners(db, community, earned)
            ]
        )
        grants = await records.grants(db, community.id)
        lapsed = [held for held in grants if held not in due]
        owed = [held for held in due if self._is_owed(grants.get(held))]
        now = self._clock.monotonic
        work = (held for held in (*lapsed, *owed) if self._stuck_until.get(held.role, 0) <= now())
        for done, held in enumerate(work):
            if done == IN_A_ROUND or not community.is_served:
                self.wake()
                return
            async with self._roles.turn(community, held.member):
                if not await self._put_right(held):
                    self._stuck_until[held.role] = now() + LOOK_AGAIN
            await self._clock.sleep(PACE)

    def _is_owed(self, grant: Grant | None) -> bool:
        if grant and grant.state is GrantState.PUT_OFF:
            return self._clock.now() >= grant.at + PUT_OFF_FOR
        return grant is None or grant.state is GrantState.GIVING

    async def _put_right(self, held: MemberRole) -> bool:
        """False if an admin must mend something. All is read anew, since a round takes time."""
        db, community = self._db, self._community
        listed = await records.listed(db, community.id)
        earned = next((each for each in listed if each.role.id == held.role), None)
        grant = (await records.grants(db, community.id, held.member)).get(held)
        if earned and await records.earners(db, community, earned, held.member):
            return not self._is_owed(grant) or await self._give(earned, held, grant)
        if grant and grant.is_ours and not await self._roles.take(community, held):
            return False
        await records.note(db, community.id, held, None)
        return True

    async def _give(self, earned: EarnedRole, held: MemberRole, before: Grant | None) -> bool:
        community, roles = self._community, self._roles.provider(self._community)
        in_doubt = before is not None and before.is_ours
        try:
            if earned.sponsor is None:
                raise RoleRefused(Obstacle.ABOVE_SPONSOR)
            await roles.check(community, held.role, earned.sponsor)
            if not in_doubt and await roles.holds(community, held.role, held.member.id):
                runs_out = await timed_roles.ends_at(self._db, community.id, held)
                await self._note(held, GrantState.PUT_OFF if runs_out else GrantState.THEIR_OWN)
                return True
            await self._note(held, GrantState.GIVING)
            try:
                await roles.give(community, held.role, held.member.id)
            except RoleRefused as refused:
                if refused.obstacle is not Obstacle.AWAY and not in_doubt:  # It surely didn't come.
                    await records.note(self._db, community.id, held, None)
                raise
        except RoleRefused as refused:
            if refused.obstacle is Obstacle.AWAY:
                raise
            if refused.obstacle is Obstacle.NO_MEMBER:
                await self._note(held, GrantState.PUT_OFF)
                return True
            if held.role not in self.obstacles:
                log.warning("The role %s can't be given. %s", held.role, refused.reason(community))
            self.obstacles[held.role] = refused
            return False
        self.obstacles.pop(held.role, None)
        await self._note(held, GrantState.GIVEN)
        return True

    async def _note(self, held: MemberRole, state: GrantState) -> None:
        await records.note(self._db, self._community.id, held, Grant(state, self._clock.now()))

"""The safe way to a server's roles, for those that are sold and those that are earned."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from bot.features.shop.checkout import member_of
from bot.features.shop.timed_roles import MemberRole
from bot.host.connections import Connections
from bot.host.parse import tidy
from bot.model.command import Call
from bot.model.community import Community, Connection
from bot.model.players import API_CHANNEL, Player
from bot.model.roles import Obstacle, RoleProvider, RoleRefused, ServerRole
from games.turns import Refusal

log = logging.getLogger(__name__)


class ServerRoles:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._locks: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()

    def provider(self, community: Community) -> RoleProvider:
        """Raises `RoleRefused` while no platform that has roles is logged in."""
        if roles := self._connections.roles:
            return roles
        is_set_up = any(
            community.traits(platform).roles and status.state is not Connection.OFF
            for platform, status in self._connections.status(community).items()
        )
        raise RoleRefused(Obstacle.AWAY if is_set_up else Obstacle.NO_SERVER)

    @asynccontextmanager
    async def turn(self, community: Community, *members: Player | None) -> AsyncIterator[None]:
        """Hold it from the look at members' roles until the outcome is saved. Only they wait."""
        async with AsyncExitStack() as held:
            for member in sorted({member.id for member in members if member}):
                lock = self._locks.setdefault((community.id, member), asyncio.Lock())
                await held.enter_async_context(lock)
            yield

    async def take(self, community: Community, held: MemberRole) -> bool:
        """False if an admin must mend something first. Raises `RoleRefused` in an outage."""
        try:
            await self.provider(community).take(community, held.role, held.member.id)
        except RoleRefused as refused:
            if refused.obstacle is Obstacle.AWAY:
                raise
            log.warning("The role %s can't be taken off. %s", held.role, refused.reason(community))
            return False
        return True

    async def sponsored(self, call: Call, which: str, unlinked: str) -> tuple[ServerRole, Player]:
        """The role, and the sender's own or linked account, whose rank allows giving it.

        `unlinked` is the key of the refusal for a sender who has no such account.
        """
        community, message = call.community, call.message
        # A caller of the API can claim any Discord id, the owner's too.
        admin = None if message.channel == API_CHANNEL else message.player
        admin = message.form.admin if message.form else admin
        if not (sponsor := admin and member_of(community, admin)):
            raise Refusal("control.needs_rank" if message.form else unlinked)
        try:
            roles = self.provider(community)
            role = roles.find(community, which)
            await roles.check(community, role.id, sponsor.id)
        except RoleRefused as refused:
            raise Refusal("shop.admin.bad_role", reason=refused.reason(community)) from None
        return role, tidy(sponsor)

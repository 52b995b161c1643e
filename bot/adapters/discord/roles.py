"""The roles that are sold or earned, as Discord has them."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.adapters.discord.faults import FAULTS, code_of, is_passing
from bot.adapters.discord.members import server_of
from bot.model.community import Community
from bot.model.roles import Obstacle, RoleRefused, ServerRole
from config.text import fold

PATIENCE = 30

_ID = re.compile(r"<@&([0-9]{1,20})>|([0-9]{1,20})")
_GONE = {10007: Obstacle.NO_MEMBER, 10013: Obstacle.NO_MEMBER, 10011: Obstacle.NO_ROLE}
_OBSTACLES = _GONE | {60003: Obstacle.TWO_FACTOR}
_BAD_TOKEN = 401
_POWERS = discord.Permissions(
    **{name: True for name in discord.Permissions.VALID_FLAGS if name.startswith("manage_")},
    administrator=True,
    ban_members=True,
    deafen_members=True,
    kick_members=True,
    mention_everyone=True,
    moderate_members=True,
    move_members=True,
    mute_members=True,
    pin_messages=True,
    view_audit_log=True,
).value


class DiscordRoles:
    """Members are fetched each time: without a privileged intent, the cache misses changes."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def listed(self, community: Community) -> list[ServerRole]:
        roles = reversed(self._server(community).roles)
        return [ServerRole(str(r.id), r.name) for r in roles if not (r.managed or r.is_default())]

    def find(self, community: Community, typed: str) -> ServerRole:
        server = self._server(community)
        number = _ID.fullmatch(typed)
        found = [role for role in server.roles if number and role.id == int(number[1] or number[2])]
        for compared in (str, fold, _bare):  # The closest match decides between like names.
            wanted = compared(typed.removeprefix("@"))
            found = found or [r for r in server.roles if compared(r.name) == wanted]
        if len(found) != 1:
            raise RoleRefused(Obstacle.MANY_ROLES if found else Obstacle.NO_ROLE)
        return ServerRole(str(found[0].id), found[0].name)

    async def check(self, community: Community, role: str, sponsor: str) -> None:
        server = self._server(community)
        lister = await self._member(server, sponsor)
        if (sold := server.get_role(int(role))) is None:
            raise RoleRefused(Obstacle.NO_ROLE)
        if sold.managed or sold.is_default():
            raise RoleRefused(Obstacle.MANAGED)
        if _has_powers(sold) or sold.id in community.settings.discord.mod_roles:
            raise RoleRefused(Obstacle.POWERFUL)
        if lister is None or (lister.id != server.owner_id and sold >= lister.top_role):
            raise RoleRefused(Obstacle.ABOVE_SPONSOR)
        if not server.me.guild_permissions.manage_roles or not sold.is_assignable():
            raise RoleRefused(Obstacle.ABOVE_BOT)
        # Discord hides the overwrites of just these channels, with a flag that discord.py drops.
        if not all(each.permissions_for(server.me).view_channel for each in server.channels):
            raise RoleRefused(Obstacle.HIDDEN_CHANNELS)

    async def holds(self, community: Community, role: str, member: str) -> bool:
        if (found := await self._member(self._server(community), member)) is None:
            raise RoleRefused(Obstacle.NO_MEMBER)
        return found.get_role(int(role)) is not None

    async def give(self, community: Community, role: str, member: str) -> None:
        server = self._server(community)
        async with _asking():
            await self._client.http.add_role(server.id, member, role, reason="Bought or earned")

    async def take(self, community: Community, role: str, member: str) -> None:
        server = self._server(community)
        try:
            async with _asking():
                await self._client.http.remove_role(server.id, member, role, reason="No longer due")
        except RoleRefused as blocked:
            if blocked.obstacle not in _GONE.values():
                raise

    def _server(self, community: Community) -> discord.Guild:
        if self._client.is_closed() or not self._client.is_ready():
            raise RoleRefused(Obstacle.AWAY)
        server = self._client.get_guild(server_of(community) or 0)
        if server is None or server.unavailable:
            raise RoleRefused(Obstacle.NO_SERVER if server is None else Obstacle.AWAY)
        return server

    async def _member(self, server: discord.Guild, member: str) -> discord.Member | None:
        if not _ID.fullmatch(member) or not member.isdecimal():  # The API can make up any id.
            return None
        try:
            async with _asking():
                return await server.fetch_member(int(member))
        except RoleRefused as blocked:
            if blocked.obstacle is not Obstacle.NO_MEMBER:
                raise
            return None


def _bare(name: str) -> str:
    return fold(name).strip("\"'").removeprefix("@")


def _has_powers(role: discord.Role) -> bool:
    """Beyond everybody's, in the whole server or in any one channel."""
    server = role.guild
    granted = role.permissions.value & ~server.default_role.permissions.value
    for channel in server.channels:
        granted |= channel.overwrites_for(role).pair()[0].value
    return bool(granted & _POWERS)


@asynccontextmanager
async def _asking() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(PATIENCE):
            yield
    except RuntimeError:  # aiohttp's word for a client that was closed in the meantime.
        raise RoleRefused(Obstacle.AWAY) from None
    except FAULTS as fault:
        if is_passing(fault) or getattr(fault, "status", None) == _BAD_TOKEN:
            raise RoleRefused(Obstacle.AWAY) from None
        raise RoleRefused(_OBSTACLES.get(code_of(fault), Obstacle.ABOVE_BOT)) from None

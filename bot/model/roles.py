"""What the shop needs of a platform that has roles. Roles and members are given by their ids."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from bot.model.community import Community


class Obstacle(StrEnum):
    """Each is a line of the catalogue, under `shop.obstacle`."""

    AWAY = "away"  # The only one that passes by itself.
    NO_SERVER = "no_server"
    NO_ROLE = "no_role"
    MANY_ROLES = "many_roles"
    NO_MEMBER = "no_member"
    MANAGED = "managed"
    POWERFUL = "powerful"
    ABOVE_SPONSOR = "above_sponsor"
    ABOVE_BOT = "above_bot"
    HIDDEN_CHANNELS = "hidden_channels"
    TWO_FACTOR = "two_factor"


class RoleRefused(Exception):
    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle

    def reason(self, community: Community) -> str:
        return community.words(f"shop.obstacle.{self.obstacle}")


@dataclass(frozen=True, slots=True)
class ServerRole:
    id: str
    name: str


class RoleProvider(Protocol):
    """Each method does its work or raises `RoleRefused`. Giving or taking twice does no harm."""

    def listed(self, community: Community) -> list[ServerRole]:
        """Those that a person could give, the highest first. `check` may still refuse one."""

    def find(self, community: Community, typed: str) -> ServerRole:
        """By mention, id or name."""

    async def check(self, community: Community, role: str, sponsor: str) -> None:
        """That the role has no mod powers, is below the sponsor's own, and can be given."""

    async def holds(self, community: Community, role: str, member: str) -> bool: ...

    async def give(self, community: Community, role: str, member: str) -> None: ...

    async def take(self, community: Community, role: str, member: str) -> None:
        """Done too if the role or the member is gone."""

"""A part of which each community has one."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Generic, TypeVar

from bot.model.community import Community

Part = TypeVar("Part")


class ByCommunity(Generic[Part]):
    def __init__(self, make: Callable[[Community], Awaitable[Part]]) -> None:
        self._make = make
        self._parts: dict[int, Part] = {}

    def __getitem__(self, community: Community) -> Part:
        return self._parts[community.id]

    def __iter__(self) -> Iterator[Part]:
        return iter(list(self._parts.values()))

    async def add(self, community: Community) -> None:
        self._parts[community.id] = await self._make(community)

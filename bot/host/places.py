"""The `Places` that one platform's adapter is given."""

from collections.abc import Iterator, Sequence

from bot.host.communities import Communities
from bot.host.platform import Platform
from bot.model.community import Community, Place


class PlatformPlaces:
    def __init__(self, platform: Platform, communities: Communities) -> None:
        self._platform = platform
        self._communities = communities

    def __iter__(self) -> Iterator[Place]:
        name = self._platform.name
        return (each.places[name] for each in self._communities if name in each.places)

    def get(self, place: str) -> Place | None:
        return next((each for each in self if each.id == place), None)

    @property
    def main(self) -> Community:
        return self._communities.main

    async def admit(self, joined: Sequence[str]) -> None:
        await self._communities.admit(self._platform, joined)

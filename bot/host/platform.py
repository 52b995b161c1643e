"""The contract of a platform. `bot/adapters/__init__.py` lists them."""

from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from bot.host.checks import Checkup, Finding
from bot.host.clock import Clock
from bot.host.draw_pool import DrawPool
from bot.host.inbox import Inbox
from bot.host.setup import SetupStep
from bot.host.tables.table import AnyTable
from bot.host.tasks import Tasks
from bot.model.command import Command
from bot.model.community import Community, Place
from bot.model.traits import ChatTraits
from bot.store.adapter_state import AdapterState
from config.keys import PlatformKeys
from config.model import CommunityConfig, Config


class Places(Protocol):
    """The places that an adapter serves."""

    def __iter__(self) -> Iterator[Place]: ...

    def get(self, place: str) -> Place | None: ...

    @property
    def main(self) -> Community:
        """Whose words to use where there is no community."""

    async def admit(self, joined: Sequence[str]) -> None:
        """For a bot that is invited: given all the places it is in, take those the config allows.

        May raise `StoreError`.
        """


class OpenTables(Protocol):
    """For an adapter that keeps one message up to date for each table."""

    def __iter__(self) -> Iterator[AnyTable]: ...

    def live(self, table: str) -> AnyTable | None: ...

    async def end(self, table: str) -> AnyTable | None: ...


@dataclass(frozen=True)
class Tools:
    """What an adapter is lent for its own work."""

    config: Config
    data_dir: Path
    clock: Clock
    tasks: Tasks  # For work that must be finished even if the adapter is stopped.
    commands: Sequence[Command]
    pictures: DrawPool
    state: AdapterState
    tables: OpenTables


@dataclass(frozen=True)
class Platform:
    """Its functions load the platform's libraries only when they are called."""

    name: str  # Saved with every account, so it can never change.
    traits: ChatTraits
    # None if it needs no setting up. Every community then has a place there, under this name.
    keys: PlatformKeys | None = None
    # Serves the places until it is cancelled. It mends its own connection, and raises `Problem`
    # only if trying again can't help. None for a platform that comes to Chatcade by itself.
    run: Callable[[Inbox, Places, Tools], Awaitable[None]] | None = None
    is_set_up: Callable[[Config], bool] | None = None  # If naming a place is not what decides it.
    takes_guests: Callable[[Config], bool] = lambda _config: False  # Each a community by itself.
    # Whether the config asks for replies in chat, on a platform that can also be only read.
    should_speak: Callable[[Config], bool] = lambda _config: False
    steps: Sequence[SetupStep] = ()  # Of set-up, for the terminal and the home page alike.
    # It must not disturb a copy that is running.
    check: Callable[[Checkup], Coroutine[object, object, list[Finding]]] | None = None

    def steps_for(self, community: CommunityConfig) -> list[SetupStep]:
        has_channel = self.name in community.places
        return [step for step in self.steps if has_channel or not step.needs_channel]

    def should_run(self, config: Config) -> bool:
        if self.run is None:
            return False
        return self.is_set_up(config) if self.is_set_up else bool(config.places(self.name))

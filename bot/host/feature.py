"""The contract of a feature. `bot/features/__init__.py` lists them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.host.events.mode import AfterEvent, EventMode
from bot.host.players import BeforeErasing, OnPlayerRemoved, OnWalletChanged
from bot.host.tables.table import AnyGame
from bot.model.command import Command
from bot.model.community import Community
from bot.store.settlement import OnSettled


@dataclass(frozen=True)
class Feature:
    """All that one feature adds."""

    commands: Sequence[Command] = ()
    # For another feature's command, by its name: `!mod refund` is the shop's.
    actions: Mapping[str, Sequence[Command]] = field(default_factory=dict)
    table_game: AnyGame | None = None
    event_mode: EventMode | None = None
    on_community: Callable[[Community], Awaitable[None]] | None = None  # Before it can play.
    on_settled: OnSettled | None = None
    before_erasing: BeforeErasing | None = None
    on_player_removed: OnPlayerRemoved | None = None
    on_wallet_changed: OnWalletChanged | None = None
    after_event: AfterEvent | None = None

"""Builds the host's parts, each from those that it needs, and adds the features to them."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random

from bot.features import MakeFeature
from bot.host.addresses import Addresses
from bot.host.breaks.runners import Breaks
from bot.host.checks import Doctor
from bot.host.clock import Clock
from bot.host.command_registry import CommandRegistry
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.draw_pool import DrawPool
from bot.host.events.runners import Events
from bot.host.feature import Feature
from bot.host.host import Host
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.answers import Answers
from bot.host.overlay.feed import Overlays
from bot.host.platform import Platform
from bot.host.players import Players
from bot.host.restore import Restores
from bot.host.tables.crowds import Crowds
from bot.host.tables.runner import TableRunner
from bot.host.tasks import Tasks
from bot.host.unsaved import unsaved
from bot.store.database import open_database
from bot.store.settlement import Settlements
from bot.store.webhook_queue import WebhookQueue
from bot.store.writer_queue import Priority


@asynccontextmanager
async def open_host(
    data_dir: Path,
    gift_dir: Path,
    clock: Clock,
    random: Random,
    platforms: Sequence[Platform],
    features: Sequence[MakeFeature],
    on_loss: Callable[[str], None],
) -> AsyncIterator[Host]:
    """It has no communities until they are configured."""
    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(open_database(data_dir))
        tasks, pictures, commands, overlays = Tasks(), DrawPool(), CommandRegistry(), Overlays()
        webhooks = WebhookQueue(db)
        settlements = Settlements(webhooks)
        connections = Connections([platform.name for platform in platforms if platform.run])
        on_air = OnAirs(db, clock, tasks)
        events = Events(db, clock, tasks, random, settlements, on_air, overlays, connections)
        tables = TableRunner(db, clock, tasks, random, settlements, commands, overlays, connections)
        crowds = Crowds(tables)
        host = Host(
            data_dir=data_dir,
            gift_dir=gift_dir,
            db=db,
            clock=clock,
            tasks=tasks,
            pictures=pictures,
            addresses=Addresses(),
            webhooks=webhooks,
            settlements=settlements,
            commands=commands,
            communities=Communities(db, clock, data_dir, platforms, commands),
            connections=connections,
            players=Players(db, clock),
            on_air=on_air,
            overlays=overlays,
            answers=Answers(clock, tasks, on_air, overlays),
            events=events,
            tables=tables,
            crowds=crowds,
            breaks=Breaks(db, clock, tasks, on_air, overlays, connections, events, crowds),
            restores=Restores(db, clock),
            doctor=Doctor(),
        )
        stack.callback(pictures.close)
        stack.push_async_callback(_tell_losses, host, on_loss)
        # The last is closed first.
        for close in (tasks.close, on_air.close, events.close, host.breaks.close):
            stack.push_async_callback(close)
        _join(host, features)
        yield host


async def _tell_losses(host: Host, on_loss: Callable[[str], None]) -> None:
    for each in host.communities:
        async for loss in unsaved(host.db, each, host.events[each].unpaid, host.on_air[each]):
            on_loss(loss)


def _join(host: Host, features: Sequence[MakeFeature]) -> None:
    for part in (host.on_air, host.overlays, host.events, host.tables, host.answers, host.breaks):
        host.communities.on_added(part.add)
    host.communities.on_removed(host.breaks.remove)
    host.communities.on_removed(host.events.remove)
    host.communities.on_removed(host.tables.remove)
    host.communities.on_change(lambda community: host.events[community].follow_settings())
    host.players.on_removed(host.on_air.player_removed)
    host.players.on_removed(host.crowds.player_removed)
    host.players.before_erasing(host.events.before_erasing)
    made = [make(host) for make in features]
    for feature in made:
        _add(host, feature)
    for feature in made:
        for command, actions in feature.actions.items():
            host.commands.add_actions(command, actions)
    # Last, since they keep all writers waiting, and a feature's guard may call a network.
    host.players.before_erasing(lambda *_: host.db.turn(Priority.BULK))  # Moves go first.
    host.players.before_erasing(host.tables.before_erasing)


def _add(host: Host, feature: Feature) -> None:
    for command in feature.commands:
        host.commands.add(command)
    if game := feature.table_game:
        host.tables.games[game.name] = game
    if mode := feature.event_mode:
        host.events.modes[mode.name] = mode
    if feature.on_community:
        host.communities.on_added(feature.on_community)
    if feature.on_settled:
        host.settlements.on_settled(feature.on_settled)
    if feature.before_erasing:
        host.players.before_erasing(feature.before_erasing)
    if feature.on_player_removed:
        host.players.on_removed(feature.on_player_removed)
    if feature.on_wallet_changed:
        host.players.on_wallet_changed(feature.on_wallet_changed)
    if feature.after_event:
        host.events.after_event.append(feature.after_event)

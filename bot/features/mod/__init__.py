"""`!mod`: keeping the show going. Other features add actions of their own."""

from bot.features.admin.players import PlayerCommands
from bot.features.mod.bars import Bars
from bot.features.mod.commands import ModCommands
from bot.features.mod.panel import Panel
from bot.features.mod.words import BlockedWords
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.events.runners import Events
from bot.host.feature import Feature
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.players import Players
from bot.host.tables.runner import TableRunner
from bot.host.tasks import Tasks
from bot.model.command import Command
from bot.model.message import Role
from bot.store.database import Database


def feature(
    db: Database,
    clock: Clock,
    tasks: Tasks,
    communities: Communities,
    players: Players,
    tables: TableRunner,
    events: Events,
    on_air: OnAirs,
    overlays: Overlays,
    connections: Connections,
) -> Feature:
    bars = Bars(db, clock, tasks, PlayerCommands(db, clock, players))
    panel = Panel(db, tables, events)
    actions = (
        *ModCommands(communities, tables, events, on_air, overlays, connections).declare(),
        *bars.declare(),
        *BlockedWords(communities, on_air).declare(),
        panel.declare(),
    )
    command = Command(
        "mod",
        "Tools for mods",
        role=Role.MOD,
        private=True,
        actions=actions,
        stands_for=panel.stands_for,
    )
    return Feature([command], on_community=bars.watch)

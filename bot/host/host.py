"""The host's parts, once all are built."""

from dataclasses import dataclass
from pathlib import Path

from bot.host.addresses import Addresses
from bot.host.breaks.runners import Breaks
from bot.host.checks import Doctor
from bot.host.clock import Clock
from bot.host.command_registry import CommandRegistry
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.draw_pool import DrawPool
from bot.host.events.runners import Events
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.answers import Answers
from bot.host.overlay.feed import Overlays
from bot.host.players import Players
from bot.host.restore import Restores
from bot.host.tables.crowds import Crowds
from bot.host.tables.runner import TableRunner
from bot.host.tasks import Tasks
from bot.store.database import Database
from bot.store.settlement import Settlements
from bot.store.webhook_queue import WebhookQueue


@dataclass(frozen=True)
class Host:
    """Only wiring reads it, to hand each part the few that it needs. No part is given the whole."""

    data_dir: Path
    gift_dir: Path  # Where `overlay.gift` is looked for.
    db: Database
    clock: Clock
    tasks: Tasks
    pictures: DrawPool
    addresses: Addresses
    webhooks: WebhookQueue
    settlements: Settlements
    commands: CommandRegistry
    communities: Communities
    connections: Connections
    players: Players
    on_air: OnAirs
    overlays: Overlays
    answers: Answers
    events: Events
    tables: TableRunner
    crowds: Crowds
    breaks: Breaks
    restores: Restores
    doctor: Doctor

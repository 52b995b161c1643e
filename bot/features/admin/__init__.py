"""`!admin`: running a community from chat. Other features add actions of their own."""

from pathlib import Path

from bot.features.admin import log, players, settings, tokens
from bot.host.addresses import Addresses
from bot.host.clock import Clock
from bot.host.command_registry import CommandRegistry
from bot.host.communities import Communities
from bot.host.feature import Feature
from bot.host.players import Players
from bot.model.command import Command
from bot.model.message import Role
from bot.store.database import Database


def feature(
    db: Database,
    clock: Clock,
    communities: Communities,
    commands: CommandRegistry,
    all_players: Players,
    addresses: Addresses,
    gift_dir: Path,
) -> Feature:
    actions = (
        *settings.SettingCommands(communities, commands, gift_dir).declare(),
        *players.PlayerCommands(db, clock, all_players).declare(),
        *tokens.TokenCommands(clock, communities, addresses).declare(),
        log.declare(db),
    )
    return Feature(
        [Command("admin", "Configure Chatcade", role=Role.ADMIN, private=True, actions=actions)]
    )

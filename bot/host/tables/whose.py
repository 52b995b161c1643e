"""The tables of the player whom a mod names."""

from collections.abc import Iterable

from bot.host.command import Call
from bot.host.parse import is_called
from bot.host.tables.table import AnyTable
from bot.model.players import Player


def tables_named(call: Call, tables: Iterable[AnyTable]) -> list[AnyTable]:
    """The longest name that fits wins, so "Ann Lee" isn't Ann too; then the mod's own platform."""
    platform = call.message.channel.platform
    found = [
        ((_words_in_name(player, call.args), table.channel.platform is platform), table)
        for table in tables
        for player in table.playing
        if is_called(player, call.args)
    ]
    best = max((fit for fit, _ in found), default=None)
    return list({table.id: table for fit, table in found if fit == best}.values())


def _words_in_name(player: Player, args: str) -> int:
    words = args.split()
    return next(
        (n for n in range(len(words)) if is_called(player, " ".join(words[:n]))), len(words)
    )

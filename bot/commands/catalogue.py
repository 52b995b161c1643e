"""Every game and command there is."""

from bot.commands import admin, barrage, cota, mod, scores, yahtzee
from bot.commands import help as help_page
from bot.host.command import Command
from bot.host.tables.table import AnyGame

# A table game is a module with a `GAME` and its `COMMANDS`.
_TABLE_GAMES = (
    cota,
    yahtzee,
)

GAMES: tuple[AnyGame, ...] = tuple(module.GAME for module in _TABLE_GAMES)
COMMANDS: tuple[Command, ...] = (
    help_page.COMMAND,
    *(command for module in _TABLE_GAMES for command in module.COMMANDS),
    *barrage.COMMANDS,
    *scores.commands([game.name for game in GAMES]),
    mod.COMMAND,
    admin.COMMAND,
)

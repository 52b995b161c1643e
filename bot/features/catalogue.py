"""Every game and command there is."""

from dataclasses import replace

from bot.features import admin, barrage, blackjack, cota, forget, link, mod, scores, yahtzee
from bot.features import help as help_page
from bot.features.shop import viewers as shop
from bot.host.command import Command
from bot.host.tables.table import AnyGame

# A table game is a module with a `GAME` and its `COMMANDS`.
_TABLE_GAMES = (
    cota,
    yahtzee,
    blackjack,
)

GAMES: tuple[AnyGame, ...] = tuple(module.GAME for module in _TABLE_GAMES)
COMMANDS: tuple[Command, ...] = (
    help_page.COMMAND,
    *(replace(c, game=module.GAME.name) for module in _TABLE_GAMES for c in module.COMMANDS),
    *(replace(command, game="barrage") for command in barrage.COMMANDS),
    *scores.commands([game.name for game in GAMES]),
    *shop.COMMANDS,
    *link.COMMANDS,
    forget.COMMAND,
    mod.COMMAND,
    admin.COMMAND,
)

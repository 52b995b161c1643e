"""What the players at a table may be called on air."""

from collections.abc import Container
from dataclasses import replace

from bot.host.on_air.filter import fit_name
from bot.host.tables.system_players import is_system
from bot.host.tables.table import AnyTable
from bot.model.players import Player


def fit_for_air(table: AnyTable, *, panic: bool, banned: Container[Player]) -> AnyTable:
    """The table with a stand-in for each name that a barrage would not show either."""
    settings, words = table.community.settings, table.community.words
    blank = panic or settings.overlay.comments == "shapes"

    def fit(player: Player, name: str) -> str:
        hidden = blank or player in banned or table.community.people.is_barred(player)
        return "" if hidden else fit_name(name, settings.barrage.blocked_words)

    for number, seat in enumerate(table.seats):
        if not is_system(player := seat.player):
            # A picture falls back on the login, so that must be fit too.
            login = fit(player, player.login) or words("showcase.player", seat=number + 1)
            player = replace(player, name=fit(player, player.name) or login, login=login)
            table = table.with_seat(number, replace(seat, player=player))
    return table

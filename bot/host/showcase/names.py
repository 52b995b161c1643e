"""What the players at a table may be called on air."""

from dataclasses import replace

from bot.host.barrage.moderation import clean, is_fit
from bot.host.tables.house import is_house
from bot.host.tables.table import AnyTable
from bot.store.players import Player


def fit_for_air(table: AnyTable, *, panic: bool) -> AnyTable:
    """The table with a stand-in for each name that a barrage would not show either."""
    settings, words = table.community.settings, table.community.words
    blank = panic or settings.overlay.comments == "shapes"

    def fit(player: Player, name: str) -> str:
        cleaned = "" if blank or table.community.people.is_barred(player) else clean(name)
        return cleaned if is_fit(cleaned, settings.barrage.blocked_words) else ""

    for number, seat in enumerate(table.seats):
        if not is_house(player := seat.player):
            # A picture falls back on the login, so that must be fit too.
            login = fit(player, player.login) or words("showcase.player", seat=number + 1)
            player = replace(player, name=fit(player, player.name) or login, login=login)
            table = table.with_seat(number, replace(seat, player=player))
    return table

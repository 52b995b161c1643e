"""Twitch chat is the streamer's stage: few tables at once, and none during a barrage.

A crowd game, too, pauses the tables whose typed moves it takes for votes.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bot.host.tables.deadlines import IDLE_SECONDS, is_solo
from bot.host.tables.table import AnyTable
from bot.model.players import Platform
from games.turns import Refusal

if TYPE_CHECKING:
    from bot.host.host import Host

# A solo game stays open for days, but gives up its place this long after its last move.
RESTING_AFTER = 120


def is_paused(host: "Host", table: AnyTable) -> bool:
    crowd = host.tables.crowds.table(table.community)
    if crowd and is_outvoted(table, crowd):
        return True
    return gives_way(table) and host.barrages[table.community].active


def is_outvoted(table: AnyTable, crowd: AnyTable) -> bool:
    """On Discord a table's buttons play on."""
    is_typed = table.channel.platform is not Platform.DISCORD
    same_game = table.community is crowd.community and table.game is crowd.game
    return same_game and is_typed and not table.is_crowd


def gives_way(table: AnyTable) -> bool:
    """Whether a barrage pauses it."""
    on_twitch = table.channel.platform is Platform.TWITCH
    return table.is_crowd or (on_twitch and table.community.settings.twitch.pause_tables)


def check_stage(host: "Host", table: AnyTable, tables: Iterable[AnyTable]) -> None:
    """Refuse to open or play `table` if its chat has no room for it now."""
    if (crowd := host.tables.crowds.table(table.community)) and is_outvoted(table, crowd):
        title = table.community.words(f"{table.game.name}.title")
        raise Refusal("table.outvoted", title=title)
    if table.channel.platform is not Platform.TWITCH:
        return
    if is_paused(host, table):
        raise Refusal("table.paused")
    now = host.clock.now()
    on_stage = {
        other.id
        for other in tables
        if other.community is table.community
        and other.channel.platform is Platform.TWITCH
        and not other.is_crowd
        and not (is_solo(other) and now >= other.deadline - IDLE_SECONDS + RESTING_AFTER)
    }
    limit = table.community.settings.twitch.tables
    if table.id not in on_stage and len(on_stage) >= limit:
        raise Refusal("table.stage_full" if limit else "table.stage_closed", count=limit)

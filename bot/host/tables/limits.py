"""A stream's chat has room for few tables at once, and for none during an event.

A crowd game, too, pauses the tables whose typed moves it takes for votes.
"""

from collections.abc import Iterable

from bot.host.tables.deadlines import IDLE_SECONDS, is_solo
from bot.host.tables.table import AnyTable
from games.turns import Refusal

# A solo game stays open for days, but stops counting this long after its last move.
RESTING_AFTER = 120


def is_outvoted(table: AnyTable, crowd: AnyTable | None) -> bool:
    """A table with buttons plays on."""
    if crowd is None or table.is_crowd or table.traits.buttons:
        return False
    return table.community is crowd.community and table.game is crowd.game


def gives_way(table: AnyTable) -> bool:
    """Whether an event pauses it."""
    pauses = _is_limited(table) and table.traits.pauses_tables(table.community.settings)
    return table.is_crowd or pauses


def check_count(table: AnyTable, tables: Iterable[AnyTable], now: float) -> None:
    """Refuse to open or play `table` if its chat has as many as it may."""
    limit = table.traits.table_limit(table.community.settings)
    if limit is None or not _is_limited(table):
        return
    in_play = {
        other.id
        for other in tables
        if other.community is table.community
        and other.channel.platform == table.channel.platform
        and _is_limited(other)
        and not (is_solo(other) and now >= other.deadline - IDLE_SECONDS + RESTING_AFTER)
    }
    if table.id not in in_play and len(in_play) >= limit:
        raise Refusal("table.stage_full" if limit else "table.stage_closed", count=limit)


def _is_limited(table: AnyTable) -> bool:
    return not table.is_crowd and table.traits.limits_tables(table.channel)

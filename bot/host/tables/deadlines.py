"""How long a table waits."""

from dataclasses import replace

from bot.host.tables.system_players import CROWD
from bot.host.tables.table import AnyTable

LOBBY_SECONDS = 5 * 60
IDLE_SECONDS = 7 * 24 * 3600  # Also how long a finished table's buttons keep working.
RESTART_GRACE = 3600


def is_solo(table: AnyTable) -> bool:
    """Whether a game is under way in which nobody is kept waiting."""
    return table.state is not None and not table.is_crowd and len(table.playing) <= 1


def with_deadline(before: AnyTable | None, table: AnyTable, now: float) -> AnyTable:
    """A lobby or a turn with others waiting keeps its deadline; else each move sets a new one."""
    keeps_it = before and table.turn == before.turn and not (is_solo(table) or table.is_crowd)
    if table.over or not keeps_it:
        return replace(table, deadline=now + _full_time(table))
    return table


def with_time_back(table: AnyTable, now: float) -> AnyTable:
    """After a restart, a pause or a freeze."""
    seconds = _full_time(table)
    if is_solo(table):  # An idle game keeps its date, or it would outlive each restart.
        seconds = min(seconds, max(table.deadline - now, RESTART_GRACE))
    return replace(table, deadline=now + seconds)


def _full_time(table: AnyTable) -> float:
    if table.over or is_solo(table):
        return IDLE_SECONDS
    if table.state is None:
        return LOBBY_SECONDS
    settings = table.community.settings
    if table.mover == CROWD:
        return settings.crowd.vote_seconds + settings.stream.delay
    assert table.game.turn_seconds
    return table.game.turn_seconds(settings)

"""How long a table waits."""

from dataclasses import replace

from bot.host.tables.table import AnyTable

LOBBY_SECONDS = 5 * 60
IDLE_SECONDS = 7 * 24 * 3600  # Also how long a finished table's buttons keep working.
RESTART_GRACE = 3600


def is_solo(table: AnyTable) -> bool:
    """Whether a game is under way in which nobody is kept waiting."""
    if table.state is None:
        return False
    outcomes = [table.game.rules.outcome(table.state, seat) for seat in range(len(table.seats))]
    return outcomes.count(None) <= 1


def with_deadline(before: AnyTable | None, table: AnyTable, now: float) -> AnyTable:
    """Time runs from a lobby's opening, a turn's start, or a solo game's last move."""
    if before is None or table.over or is_solo(table) or table.turn != before.turn:
        return replace(table, deadline=now + _full_time(table))
    return table


def with_time_back(table: AnyTable, now: float) -> AnyTable:
    """After a restart or pause. An idle game keeps its date, or it would outlive each restart."""
    seconds = RESTART_GRACE if is_solo(table) else _full_time(table)
    return replace(table, deadline=max(table.deadline, now + seconds))


def _full_time(table: AnyTable) -> float:
    if table.over or is_solo(table):
        return IDLE_SECONDS
    if table.state is None:
        return LOBBY_SECONDS
    assert table.game.turn_seconds
    return table.game.turn_seconds(table.community.settings)

import math
import sqlite3
from contextlib import closing
from dataclasses import replace

from bot.store.folder import DATABASE
from tests.crash.audit import HITS, audit, rows
from tests.crash.harness import Harness
from tests.crash.players import GAMES

UNPAID = f"SELECT key, {HITS} AS hits FROM events WHERE paid_to IS NOT NULL AND hits > 0"


async def test_a_killed_process_keeps_all_that_it_announced(tmp_path):
    # How far a checkpoint lags depends on the machine's load, so the benchmark judges that.
    harness = Harness(tmp_path / "data", seed=1, most_lost=math.inf)
    record, checkpoints = harness.record, {}

    def all_is_under_way(_players):
        played = all(record.moves[game] > 1 for game in (*GAMES, "crowd"))
        checkpoints.update(unpaid := rows(harness.data_dir, UNPAID))
        return played and record.closed and unpaid

    await harness.kill_in_play(0, once=all_is_under_way)
    for _ in range(2):
        moves = record.moves.total()
        seconds = harness.chance.uniform(0, 0.5)
        await harness.kill_in_play(
            seconds, lambda _, moves=moves: record.moves.total() > moves + 10
        )
    await harness.finish()

    assert harness.faults == []
    paid = dict(rows(harness.data_dir, f"SELECT key, {HITS} FROM events WHERE paid_to IS NULL"))
    assert all(paid[key] >= hits for key, hits in checkpoints.items())
    the_audit_can_fail(harness)


def the_audit_can_fail(harness):
    """On the same folder, since each start of the process takes seconds."""
    record = harness.record
    table, board = next(iter(record.boards.items()))
    record.boards[table] = replace(board, revision=board.revision + 100)
    record.sold[10**6] = "a button"
    with closing(sqlite3.connect(harness.data_dir / DATABASE)) as db, db:
        db.execute(
            """INSERT INTO ledger (account, key, amount, reason, at)
            SELECT account, 'again:' || key, amount, reason, at FROM ledger
            WHERE reason = 'barrage' LIMIT 1"""
        )
    faults = "\n".join(audit(harness.data_dir, record, math.inf)[0])
    assert f"{table} was announced at" in faults
    assert "purchase 1000000 was announced" in faults
    assert "is owed 0 for again:barrage:" in faults

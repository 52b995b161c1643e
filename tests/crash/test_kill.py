import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

from bot.store.folder import DATABASE
from tests.crash.audit import audit
from tests.crash.config import STAGES
from tests.crash.harness import Harness
from tests.crash.players import GAMES


def _of(stage):
    return f"""key IN (SELECT mode || ':' || key FROM events
        WHERE community = (SELECT id FROM communities WHERE name = '{stage}'))"""


# What a fault in Chatcade might leave in the database, and what the audit must say of it.
DAMAGE = {
    **{f"DELETE FROM ledger WHERE {_of(stage)}": f"{stage} event" for stage in STAGES},
    """INSERT INTO ledger (account, key, amount, reason, at) SELECT account, 'again:' || key,
        amount, reason, at FROM ledger WHERE reason = 'boss'""": "is owed 0 for again:boss:",
    f"UPDATE ledger SET amount = 1000 WHERE {_of('break')}": "over the cap",
    "DELETE FROM breaks": "the break was announced as on",
    "DELETE FROM audit WHERE action = 'giveaway winner'": "was announced as the winner",
    """INSERT INTO audit (community, at, action, detail, actor, subject)
        SELECT community, at, action, detail, actor, actor FROM audit""": "has the winners",
    "UPDATE progress SET xp = 2 * xp": "XP, and has",
    "DELETE FROM progress": "XP, and has 0",
    "UPDATE totals SET played = played + 1": "are off by -1",
    "DELETE FROM season_places": "closed with {}",
    "UPDATE seasons SET closed = NULL": "two open seasons",
    "UPDATE imports SET state = 'paying'": "and is paying",
    "UPDATE ledger SET amount = 2 * amount WHERE key LIKE 'import:%'": "paid and waiting",
}


async def test_a_killed_process_keeps_all_that_it_announced(tmp_path):
    # How far a checkpoint lags depends on the machine's load, so the benchmark judges that.
    harness = Harness(tmp_path / "data", seed=1)
    record = harness.record

    await harness.kill_after_everything(
        lambda: record.closed and all(record.moves[game] > 1 for game in (*GAMES, "crowd"))
    )
    await harness.kill_in_write("season")
    await harness.kill_in_write("break")
    await harness.finish()

    assert harness.faults == []
    assert harness.in_write == {"season": 1, "break": 1}
    # A kill can cut a mod's command short, and then nobody knows whether the break is on.
    the_audit_can_fail(harness.data_dir, replace(record, break_is_on=True), tmp_path / "copy")


def the_audit_can_fail(folder, record, copy):
    """On copies of the same folder, since filling one takes seconds."""

    def faults_after(sql):
        shutil.rmtree(copy, ignore_errors=True)
        copy.mkdir()
        with (
            closing(sqlite3.connect(folder / DATABASE)) as whole,
            closing(sqlite3.connect(copy / DATABASE)) as db,
        ):
            whole.backup(db)
            guards = "SELECT name FROM sqlite_master WHERE type = 'trigger' AND tbl_name = 'ledger'"
            for (guard,) in db.execute(guards).fetchall():
                db.execute(f"DROP TRIGGER {guard}")
            db.executescript(sql)
        return "\n".join(audit(copy, record)[0])

    for sql, fault in DAMAGE.items():
        assert fault in faults_after(sql), sql
    table, board = next(iter(record.boards.items()))
    record.boards[table] = replace(board, revision=board.revision + 100)
    record.sold[10**6] = "a button"
    record.passed_on.append(("nobody", "Prize 0"))
    faults = faults_after("")
    assert f"{table} was announced at" in faults
    assert "purchase 1000000 was announced" in faults
    assert "Prize 0 was passed on to nobody" in faults

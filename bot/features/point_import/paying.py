"""Importing and undoing, in short transactions that games go ahead of and a crash can't spoil."""

import sqlite3

from bot.features.point_import.plan import ImportPlan, shared_logins
from bot.host.clock import Clock
from bot.model.command import AuditEntry
from bot.model.players import Player
from bot.point_files.model import login_key
from bot.store import audit, imports
from bot.store.database import Args, Database
from bot.store.imports import BATCH, ImportState
from bot.store.writer_queue import Priority


async def run_import(
    db: Database, clock: Clock, community: int, plan: ImportPlan, actor: Player
) -> int:
    """Gives its number. Nobody is paid until every row is saved."""
    upload = plan.upload
    async with db.transaction(Priority.BULK) as tx:
        number = await imports.begin(
            tx,
            community=community,
            platform=upload.platform,
            at=clock.now(),
            file=upload.name,
            fingerprint=upload.file.fingerprint,
            rate=f"{plan.rate:f}",
            viewers=plan.viewers,
            points=plan.total,
        )
    for start in range(0, len(upload.file.order), BATCH):
        async with db.transaction(Priority.BULK) as tx:
            await imports.save_rows(tx, number, _rows(plan, start))
    async with db.transaction(Priority.BULK) as tx:
        await imports.set_state(tx, number, ImportState.PAYING)
        await audit.record(tx, community, AuditEntry(actor, "import", f"#{number}"), clock.now())
    await finish_imports(db, clock, community)
    return number


def _rows(plan: ImportPlan, start: int) -> list[Args]:
    file = plan.upload.file
    rows = ((file.rows[at], plan.points[at]) for at in file.order[start : start + BATCH])
    return [(row.user_id, login_key(row.name), row.amount, got) for row, got in rows if got]


async def undo_import(
    db: Database, clock: Clock, community: int, number: int, actor: Player
) -> None:
    async with db.transaction(Priority.BULK) as tx:
        await imports.set_state(tx, number, ImportState.UNDOING)
        entry = AuditEntry(actor, "import undo", f"#{number}")
        await audit.record(tx, community, entry, clock.now())
    await finish_imports(db, clock, community)


async def finish_imports(db: Database, clock: Clock, community: int) -> None:
    """Go on with whatever isn't at rest. One that was still being saved is dropped."""
    for saved in await imports.saved_imports(db, community):
        number, state = saved["id"], saved["state"]
        if state == ImportState.PAYING:
            await _pay_known(db, clock, saved)
        elif state in (ImportState.SAVING, ImportState.UNDOING):
            has_more = True
            while has_more:
                async with db.transaction(Priority.BULK) as tx:
                    has_more = await imports.take_back_some(tx, community, number, clock.now())
                    if not has_more and state == ImportState.SAVING:
                        await imports.remove(tx, number)
                    elif not has_more:
                        await imports.set_state(tx, number, ImportState.UNDONE)


async def _pay_known(db: Database, clock: Clock, saved: sqlite3.Row) -> None:
    community, platform = saved["community"], saved["platform"]
    # Of two accounts with one login, one has been renamed since. It waits for whichever has it now.
    shared = await shared_logins(db, community, platform)
    async for players in imports.known_players(db, community, platform):
        if await imports.waiting_for(db, community, players, shared):
            async with db.transaction(Priority.BULK) as tx:
                await imports.pay_waiting(tx, community, players, clock.now(), shared)
    async with db.transaction(Priority.BULK) as tx:
        await imports.set_state(tx, saved["id"], ImportState.DONE)

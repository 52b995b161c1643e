"""Going back to a backup while Chatcade runs: it closes, swaps the database, and opens again."""

import asyncio
import logging
import time
from dataclasses import dataclass, replace
from pathlib import Path

from bot.host.clock import Clock
from bot.model.command import AuditEntry
from bot.model.community import Community
from bot.store import audit, backups
from bot.store.database import Database
from bot.store.folder import claim
from config.errors import Problem

log = logging.getLogger(__name__)

UPLOADED = "uploaded-backup.part"  # In the data folder, until it has been restored.


@dataclass(frozen=True)
class Restore:
    id: str  # By which the page that asked for it knows its outcome.
    backup: Path
    entry: AuditEntry
    kept: Path | None = None  # The database that it replaced.
    problem: str = ""  # Why nothing was changed.


class Restores:
    """One host's. Whoever opens and closes hosts awaits `asked`, and tells the next the outcome."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self.is_offered = False
        self.pending: Restore | None = None
        self.last: Restore | None = None
        self._db = db
        self._clock = clock
        self._is_asked = asyncio.Event()

    def ask(self, restore: Restore) -> None:
        self.pending = restore
        self._is_asked.set()

    async def asked(self) -> Restore:
        self.is_offered = True
        await self._is_asked.wait()
        assert self.pending
        return self.pending

    async def note(self, community: Community, restore: Restore) -> None:
        self.last = restore
        if not restore.problem:
            await audit.record_if_possible(self._db, community.id, restore.entry, self._clock.now())


def carry_out(data_dir: Path, restore: Restore) -> Restore:
    """While no host has the folder. Gives it with its outcome."""
    with claim(data_dir):
        try:
            kept = backups.restore(data_dir, restore.backup, time.time())
        except Problem as problem:
            log.error("%s was not restored. %s", restore.backup.name, problem)
            return replace(restore, problem=str(problem))
        finally:
            (data_dir / UPLOADED).unlink(missing_ok=True)
    log.info("Restored %s. The database that it replaced is kept as %s", restore.backup.name, kept)
    return replace(restore, kept=kept)

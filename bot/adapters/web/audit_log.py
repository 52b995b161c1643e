"""The audit log, for what the control page does without a command."""

from bot.adapters.web.routes import Caller
from bot.host.clock import Clock
from bot.model.command import AuditEntry
from bot.store import audit
from bot.store.database import Database


class AuditLog:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    async def add(self, caller: Caller, action: str, detail: str) -> None:
        entry = AuditEntry(caller.actor, action, detail)
        await audit.record_if_possible(self._db, caller.community.id, entry, self._clock.now())

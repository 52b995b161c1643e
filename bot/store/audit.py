"""The log of what mods and admins changed."""

import logging
from dataclasses import dataclass

from bot.model.command import AuditEntry
from bot.store.accounts import ACCOUNT_ID, account_key, save_accounts
from bot.store.database import Database, StoreError, Transaction
from bot.store.writer_queue import Priority

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class AuditLine:
    at: float
    actor: str | None
    action: str
    detail: str
    subject: str | None


async def record(tx: Transaction, community: int, entry: AuditEntry, now: float) -> None:
    """Call it in the transaction that makes the change."""
    await save_accounts(tx, community, filter(None, (entry.actor, entry.subject)))
    subject = account_key(community, entry.subject) if entry.subject else (None, None, None)
    await tx.execute(
        f"""INSERT INTO audit (community, at, action, detail, actor, subject)
        VALUES (?, ?, ?, ?, {ACCOUNT_ID}, {ACCOUNT_ID})""",
        (
            community,
            now,
            entry.action,
            entry.detail,
            *account_key(community, entry.actor),
            *subject,
        ),
    )


async def record_if_possible(db: Database, community: int, entry: AuditEntry, now: float) -> None:
    """For what changes nothing in the database, and must work on a full disk too."""
    try:
        async with db.transaction(Priority.URGENT) as tx:
            await record(tx, community, entry, now)
    except StoreError as error:
        log.error("Could not add to the audit log: %s", error)


async def latest(db: Database, community: int, limit: int) -> list[AuditLine]:
    rows = await db.rows(
        """SELECT at, actors.name, action, detail, subjects.name FROM audit
        LEFT JOIN accounts AS actors ON actors.id = actor
        LEFT JOIN accounts AS subjects ON subjects.id = subject
        WHERE audit.community = ? ORDER BY audit.id DESC LIMIT ?""",
        (community, limit),
    )
    return [AuditLine(*row) for row in rows]

"""The log of what mods and admins changed."""

from dataclasses import dataclass

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, save_accounts
from bot.store.database import Database, Transaction


@dataclass(frozen=True, slots=True)
class AuditEntry:
    """`detail` holds checked values only: never raw chat text, a secret or a player's name."""

    actor: Player
    at: float
    action: str  # The command's words, such as "admin set".
    detail: str = ""
    subject: Player | None = None


@dataclass(frozen=True, slots=True)
class AuditLine:
    at: float
    actor: str | None
    action: str
    detail: str
    subject: str | None


async def record(tx: Transaction, community: int, deed: AuditEntry) -> None:
    """Call it in the transaction that makes the change."""
    await save_accounts(tx, community, filter(None, (deed.actor, deed.subject)))
    subject = account_key(community, deed.subject) if deed.subject else (None, None, None)
    await tx.execute(
        f"""INSERT INTO audit (community, at, action, detail, actor, subject)
        VALUES (?, ?, ?, ?, {ACCOUNT_ID}, {ACCOUNT_ID})""",
        (
            community,
            deed.at,
            deed.action,
            deed.detail,
            *account_key(community, deed.actor),
            *subject,
        ),
    )


async def latest(db: Database, community: int, limit: int) -> list[AuditLine]:
    rows = await db.rows(
        """SELECT at, actors.name, action, detail, subjects.name FROM audit
        LEFT JOIN accounts AS actors ON actors.id = actor
        LEFT JOIN accounts AS subjects ON subjects.id = subject
        WHERE audit.community = ? ORDER BY audit.id DESC LIMIT ?""",
        (community, limit),
    )
    return [AuditLine(*row) for row in rows]

"""Bars, waits and caps. They outlast an erased account, under a keyed hash of its id."""

import hmac
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.model.players import Player
from bot.store.database import Database, Transaction

BAR = "bar"
SHARED = " shared"  # Ends the kind of a count that was taken over from a former partner.
# For use in a statement on `accounts`. A bar under a hash is on an account that has been erased.
NOT_BARRED = f"""NOT EXISTS (SELECT 1 FROM marks WHERE marks.community = accounts.community
    AND subject = accounts.platform || ':' || accounts.user_id AND kind = '{BAR}')"""


def subject(player: Player) -> str:
    return f"{player.platform}:{player.id}"


@dataclass(frozen=True)
class Marks:
    """One community's. A mark is an amount of some kind, on a player, until some time."""

    community: int
    key: bytes = field(repr=False)

    def hashed(self, player: Player) -> str:
        return hmac.digest(self.key, f"{self.community}:{subject(player)}".encode(), "sha256").hex()

    async def total(
        self, source: Database | Transaction, players: Sequence[Player], kind: str, now: float
    ) -> int:
        """What a wallet has in all. Linked again, a pair isn't counted twice for what it shared."""
        rows = await source.rows(
            """SELECT subject, kind, amount FROM marks
            WHERE community = ? AND subject IN (SELECT value FROM json_each(?)) AND kind IN (?, ?)
                AND (until IS NULL OR until > ?)""",
            (self.community, self._subjects(players), kind, kind + SHARED, now),
        )
        own: int = sum(row["amount"] for row in rows if row["kind"] == kind)
        names = [(subject(player), self.hashed(player)) for player in players]
        apart = (sum(row["amount"] for row in rows if row["subject"] in each) for each in names)
        return max(own, *apart)

    async def share(self, tx: Transaction, pair: Sequence[Player], now: float) -> None:
        """Leave each of two accounts that part with the counts of both."""
        kinds = await tx.rows(
            """SELECT REPLACE(kind, ?, ''), MAX(until) FROM marks
            WHERE community = ? AND subject IN (SELECT value FROM json_each(?)) AND kind != ?
            GROUP BY 1""",
            (SHARED, self.community, self._subjects(pair), BAR),
        )
        for kind, until in kinds:
            together = await self.total(tx, pair, kind, now)
            for player in pair:
                if lacking := together - await self.total(tx, [player], kind, now):
                    await self.add(tx, player, kind + SHARED, lacking, until, now)

    async def add(
        self,
        tx: Transaction,
        player: Player,
        kind: str,
        amount: int,
        until: float | None,
        now: float,
    ) -> None:
        await tx.execute("DELETE FROM marks WHERE until <= ?", (now,))
        await tx.execute(
            """INSERT INTO marks VALUES (?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET amount = amount + excluded.amount, until = excluded.until""",
            (self.community, subject(player), kind, amount, until),
        )

    async def remove(self, tx: Transaction, players: Iterable[Player], kind: str) -> None:
        await tx.execute(
            """DELETE FROM marks
            WHERE community = ? AND subject IN (SELECT value FROM json_each(?)) AND kind = ?""",
            (self.community, self._subjects(players), kind),
        )

    async def bars(self, db: Database) -> set[str]:
        """The subjects that are barred, plain or hashed."""
        rows = await db.rows(
            "SELECT subject FROM marks WHERE community = ? AND kind = ?", (self.community, BAR)
        )
        return {row["subject"] for row in rows}

    async def anonymise(self, tx: Transaction, player: Player) -> None:
        mine = (self.community, subject(player))
        await tx.execute(
            """INSERT INTO marks SELECT community, ?, kind, amount, until FROM marks
            WHERE community = ? AND subject = ?
            ON CONFLICT DO UPDATE SET amount = amount + excluded.amount, until = excluded.until""",
            (self.hashed(player), *mine),
        )
        await tx.execute("DELETE FROM marks WHERE community = ? AND subject = ?", mine)

    def _subjects(self, players: Iterable[Player]) -> str:
        return json.dumps([name for p in players for name in (subject(p), self.hashed(p))])

"""A community's latest results, of all players and games."""

from dataclasses import dataclass

from bot.store.database import Database
from games import turns
from games.barrage import rules


@dataclass(frozen=True, slots=True)
class Played:
    at: float
    game: str
    name: str
    outcome: turns.Outcome
    points: int


@dataclass(frozen=True, slots=True)
class Fought:
    at: float
    ending: rules.BarrageEnding
    shooters: int
    points: int


async def games(db: Database, community: int, limit: int) -> list[Played]:
    """Newest first, one for each seat that a viewer held."""
    rows = await db.rows(
        # CROSS JOIN keeps `results` outermost, so that SQLite stops at the limit and sorts nothing.
        """SELECT results.at, game, name, ending, score, coalesce(amount, 0)
        FROM results CROSS JOIN accounts ON accounts.id = results.account
        LEFT JOIN ledger ON ledger.account = results.account AND key = 'table:' || table_id
        WHERE community = ? ORDER BY results.id DESC LIMIT ?""",
        (community, limit),
    )
    return [
        Played(at, game, name, turns.Outcome(turns.Ending(ending), score), points)
        for at, game, name, ending, score, points in rows
    ]


async def barrages(db: Database, community: int, limit: int) -> list[Fought]:
    """Newest first, of those that are paid."""
    rows = await db.rows(
        """SELECT at, ending, shooters, points FROM barrages
        WHERE community = ? AND ending IS NOT NULL ORDER BY id DESC LIMIT ?""",
        (community, limit),
    )
    return [Fought(at, rules.BarrageEnding(ending), *counts) for at, ending, *counts in rows]

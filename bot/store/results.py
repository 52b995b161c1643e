"""The log of finished table games, and the high scores."""

from dataclasses import dataclass

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.bans import NOT_BARRED
from bot.store.database import Database, Transaction
from bot.store.periods import Period
from games.turns import Ending, Outcome


@dataclass(frozen=True, slots=True)
class Result:
    player: Player
    game: str
    table: str
    outcome: Outcome
    helped: bool
    rank_key: float | None  # Highest first on the high scores. None keeps it off them.


@dataclass(frozen=True, slots=True)
class HighScore:
    player: Player
    score: float
    times: int


@dataclass(frozen=True, slots=True)
class Logged:
    outcome: Outcome
    helped: bool
    at: float


@dataclass(frozen=True, slots=True)
class Played:
    at: float
    game: str
    name: str
    outcome: Outcome
    points: int


@dataclass(frozen=True, slots=True)
class History:
    endings: dict[Ending, int]
    means: dict[Ending, float]  # Of the scores.
    best: float | None
    recent: tuple[Logged, ...]  # Newest first.

    @property
    def played(self) -> int:
        return sum(self.endings.values())


async def log_result(
    tx: Transaction, community: int, result: Result, now: float, ranks_at: float
) -> None:
    """It is a high score of the day and month of `ranks_at`."""
    account = account_key(community, result.player)
    ending, score = result.outcome.ending.value, result.outcome.score
    (row,) = await tx.rows(
        f"""INSERT INTO results (account, game, table_id, ending, score, helped, at)
        VALUES ({ACCOUNT_ID}, ?, ?, ?, ?, ?, ?) RETURNING id, account""",
        (*account, result.game, result.table, ending, score, result.helped, now),
    )
    if result.rank_key is None or result.helped:
        return
    best = (row["account"], result.game, community, result.rank_key, score, row["id"])
    await tx.execute_many(
        """INSERT INTO bests
            (account, game, community, rank_key, score, first_result, period, times)
        VALUES (?, ?, ?, ?, ?, ?, ?, 1)
        ON CONFLICT DO UPDATE SET
            times = IIF(excluded.rank_key = rank_key, times + 1, 1),
            first_result = IIF(excluded.rank_key = rank_key, first_result, excluded.first_result),
            rank_key = excluded.rank_key,
            score = excluded.score
        WHERE excluded.rank_key >= rank_key""",
        ((*best, period.key(ranks_at)) for period in Period),
    )


async def high_scores(
    db: Database, community: int, game: str, period: Period, now: float, limit: int
) -> list[HighScore]:
    """Each unbarred player's best. Ties go to who did it most often, then to who did it first."""
    rows = await db.rows(
        f"""SELECT accounts.*, score, times FROM bests JOIN accounts ON accounts.id = account
        WHERE bests.community = ? AND game = ? AND period = ? AND {NOT_BARRED}
        ORDER BY rank_key DESC, times DESC, first_result LIMIT ?""",
        (community, game, period.key(now), limit),
    )
    return [HighScore(player_from(row), row["score"], row["times"]) for row in rows]


async def high_score_place(
    db: Database, community: int, player: Player, game: str, period: str
) -> int | None:
    """As `high_scores` would list them."""
    rows = await db.rows(
        f"""SELECT 1 + (SELECT count(*) FROM bests CROSS JOIN accounts ON accounts.id = account
            WHERE (bests.community, game, period) = (mine.community, mine.game, mine.period)
            AND (rank_key, times, -first_result) > (mine.rank_key, mine.times, -mine.first_result)
            AND {NOT_BARRED})
        FROM bests AS mine WHERE account = {ACCOUNT_ID} AND game = ? AND period = ?""",
        (*account_key(community, player), game, period),
    )
    return int(rows[0][0]) if rows else None


async def history(db: Database, community: int, player: Player, game: str, limit: int) -> History:
    theirs = f"WHERE account = {ACCOUNT_ID} AND game = ?"
    args = (*account_key(community, player), game)
    totals = await db.rows(
        f"SELECT ending, COUNT(*), AVG(score) FROM results {theirs} GROUP BY ending", args
    )
    best = await db.rows(
        f"SELECT score FROM bests {theirs} AND period = 'all' ORDER BY rank_key DESC", args
    )
    recent = await db.rows(
        f"SELECT ending, score, helped, at FROM results {theirs} ORDER BY id DESC LIMIT ?",
        (*args, limit),
    )
    return History(
        {Ending(ending): count for ending, count, _ in totals},
        {Ending(ending): mean for ending, _, mean in totals},
        best[0]["score"] if best else None,
        tuple(
            Logged(Outcome(Ending(ending), score), bool(helped), at)
            for ending, score, helped, at in recent
        ),
    )


async def latest_results(db: Database, community: int, limit: int) -> list[Played]:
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
        Played(at, game, name, Outcome(Ending(ending), score), points)
        for at, game, name, ending, score, points in rows
    ]

"""The log of finished table games, and the high scores."""

from dataclasses import dataclass

from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.database import Database, Transaction
from bot.store.players import Player
from games.turns import Ending, Outcome


@dataclass(frozen=True, slots=True)
class Result:
    player: Player
    game: str
    table: str
    outcome: Outcome
    merit: float | None  # What the high scores rank by, highest first; None keeps it off them.


@dataclass(frozen=True, slots=True)
class HighScore:
    player: Player
    score: float
    times: int


@dataclass(frozen=True, slots=True)
class History:
    endings: dict[Ending, int]
    best: float | None
    recent: tuple[Outcome, ...]  # Newest first.

    @property
    def played(self) -> int:
        return sum(self.endings.values())


async def log_result(tx: Transaction, community: int, result: Result, now: float) -> None:
    account = account_key(community, result.player)
    outcome = result.outcome
    (row,) = await tx.rows(
        f"""INSERT INTO results (account, game, table_id, ending, score, at)
        VALUES ({ACCOUNT_ID}, ?, ?, ?, ?, ?) RETURNING id, account""",
        (*account, result.game, result.table, outcome.ending.value, outcome.score, now),
    )
    if result.merit is not None:
        await tx.execute(
            """INSERT INTO bests (account, game, community, merit, score, times, first_result)
            VALUES (?, ?, ?, ?, ?, 1, ?)
            ON CONFLICT DO UPDATE SET
                times = IIF(excluded.merit = merit, times + 1, 1),
                first_result = IIF(excluded.merit = merit, first_result, excluded.first_result),
                merit = excluded.merit,
                score = excluded.score
            WHERE excluded.merit >= merit""",
            (row["account"], result.game, community, result.merit, outcome.score, row["id"]),
        )


async def high_scores(db: Database, community: int, game: str, limit: int) -> list[HighScore]:
    """Each player's best. Ties go to who did it most often, then to who did it first."""
    rows = await db.rows(
        """SELECT accounts.*, score, times FROM bests JOIN accounts ON accounts.id = account
        WHERE bests.community = ? AND game = ?
        ORDER BY merit DESC, times DESC, first_result LIMIT ?""",
        (community, game, limit),
    )
    return [HighScore(player_from(row), row["score"], row["times"]) for row in rows]


async def history(db: Database, community: int, player: Player, game: str, limit: int) -> History:
    theirs = f"WHERE account = {ACCOUNT_ID} AND game = ?"
    args = (*account_key(community, player), game)
    counts = await db.rows(f"SELECT ending, COUNT(*) FROM results {theirs} GROUP BY ending", args)
    best = await db.rows(f"SELECT score FROM bests {theirs}", args)
    recent = await db.rows(
        f"SELECT ending, score FROM results {theirs} ORDER BY id DESC LIMIT ?", (*args, limit)
    )
    return History(
        {Ending(ending): count for ending, count in counts},
        best[0]["score"] if best else None,
        tuple(Outcome(Ending(ending), score) for ending, score in recent),
    )

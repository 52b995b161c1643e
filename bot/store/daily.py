"""The daily challenge: each day's seed, who has played it, the streaks and the day's boards."""

import sqlite3
from dataclasses import dataclass

from bot.model.community import Community
from bot.model.players import Player
from bot.store import limits
from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.bans import NOT_BARRED
from bot.store.database import Database, Transaction
from games.turns import Ending, Outcome
from games.yahtzee.daily import Attempt, RoundMark

_REMEMBERED = 7 * 86400  # Seconds that it is known of an erased player that they have played.
# The accounts of a wallet, with the three values of `account_key()`.
_WALLET = f"""WITH own (id) AS (SELECT {ACCOUNT_ID}),
    theirs AS (SELECT id FROM own UNION SELECT others.account FROM own
        JOIN wallets ON wallets.account = own.id JOIN wallets AS others USING (wallet))"""
_ROWS = """SELECT dailies.id AS number, day, is_shared, ending, score, rounds, streak, accounts.*
    FROM dailies JOIN accounts ON accounts.id = account"""
_IS_FINISHED = "ending IN ('won', 'finished')"
# Of accounts that were linked after each had begun, only the first counts: it could show the dice.
_RANKED = f"""dailies.community = ? AND day = ? AND is_shared = ? AND {_IS_FINISHED}
    AND {NOT_BARRED} AND NOT EXISTS (
        SELECT 1 FROM wallets AS own JOIN wallets AS others USING (wallet)
        JOIN dailies AS earlier ON earlier.account = others.account
        WHERE own.account = dailies.account AND earlier.day = dailies.day
            AND earlier.id < dailies.id)"""


@dataclass(frozen=True, slots=True)
class DailyResult:
    number: int  # Rises in the order in which they were begun.
    player: Player
    day: str
    is_shared: bool
    ending: Ending | None  # None while it is being played.
    score: int
    marks: tuple[RoundMark, ...]
    streak: int

    @property
    def is_finished(self) -> bool:
        return self.ending in (Ending.WON, Ending.FINISHED)


async def open_day(tx: Transaction, community: int, day: str) -> None:
    await tx.execute(
        """INSERT INTO daily_days (community, day, is_in_order) VALUES (?1, ?2, ?2 > IFNULL(
            (SELECT day FROM daily_days WHERE community = ?1 ORDER BY id DESC LIMIT 1), ''
        )) ON CONFLICT DO NOTHING""",
        (community, day),
    )


async def shared_seed(tx: Transaction, community: int, day: str, fresh: str) -> str:
    """The day's, which is `fresh` for its first player."""
    await open_day(tx, community, day)
    ((seed,),) = await tx.rows(
        """UPDATE daily_days SET seed = IFNULL(seed, ?)
        WHERE community = ? AND day = ? RETURNING seed""",
        (fresh, community, day),
    )
    return str(seed)


async def has_played(
    db: Database, community: Community, player: Player, day: str, now: float
) -> bool:
    """On any account of their wallet, also one that has since been unlinked or erased."""
    wallet = community.people.wallet(player)
    is_counted = await limits.total(db, community, wallet, _kind(day), now)
    return bool(is_counted or await result_on(db, community.id, player, day))


async def begin(tx: Transaction, community: Community, player: Player, attempt: Attempt) -> None:
    day, now = attempt.day, attempt.began
    await limits.add(tx, community, player, _kind(day), 1, now + _REMEMBERED, now)
    await tx.execute(
        f"""INSERT INTO dailies (account, community, day, at, is_shared)
        VALUES ({ACCOUNT_ID}, ?, ?, ?, ?)""",
        (*account_key(community.id, player), community.id, day, now, attempt.is_shared),
    )


async def end(
    tx: Transaction,
    community: int,
    player: Player,
    attempt: Attempt,
    outcome: Outcome,
    marks: tuple[RoundMark, ...],
) -> None:
    days = None if outcome.ending is Ending.LEFT else attempt.streak
    which = (*account_key(community, player), attempt.day)
    await tx.execute(
        f"""UPDATE dailies SET ending = ?, score = ?, rounds = ?, streak = ?
        WHERE account = {ACCOUNT_ID} AND day = ?""",
        (outcome.ending.value, outcome.score, " ".join(marks), days, *which),
    )


async def streak_before(db: Database, community: int, player: Player, day: str) -> int:
    """The wallet's days in a row up to `day`. Those on which Chatcade never ran are left out."""
    ((days,),) = await db.rows(
        f"""{_WALLET},
        kept AS (SELECT DISTINCT day FROM dailies WHERE account IN theirs AND streak AND day < ?4)
        SELECT count(*) FROM kept WHERE day > IFNULL((
            SELECT max(day) FROM daily_days
            WHERE community = ?1 AND is_in_order AND day < ?4 AND day NOT IN kept
        ), '')""",
        (*account_key(community, player), day),
    )
    return int(days)


async def streak_on(db: Database, community: int, player: Player, day: str) -> int:
    """With that day's, once it is finished."""
    own = await result_on(db, community, player, day)
    return await streak_before(db, community, player, day) + bool(own and own.streak)


async def result_on(db: Database, community: int, player: Player, day: str) -> DailyResult | None:
    """The first that their wallet began that day."""
    query = f"{_WALLET} {_ROWS} WHERE account IN theirs AND day = ? ORDER BY number LIMIT 1"
    return next(map(_result, await db.rows(query, (*account_key(community, player), day))), None)


async def last_finished(db: Database, community: int, player: Player) -> DailyResult | None:
    query = f"""{_WALLET} {_ROWS} WHERE account IN theirs AND {_IS_FINISHED}
        ORDER BY number DESC LIMIT 1"""
    return next(map(_result, await db.rows(query, account_key(community, player))), None)


async def best(
    db: Database, community: int, day: str, limit: int, *, is_shared: bool
) -> list[DailyResult]:
    """A tie goes to who began first."""
    query = f"{_ROWS} WHERE {_RANKED} ORDER BY score DESC, number LIMIT ?"
    return list(map(_result, await db.rows(query, (community, day, is_shared, limit))))


async def place(db: Database, community: int, own: DailyResult) -> tuple[int, int] | None:
    """From 1, and how many are on its board. None if it isn't on one."""
    ((ahead, is_on_it, players),) = await db.rows(
        f"""SELECT total((score, -number) > (?, -?)), total(number = ?), count(*)
        FROM ({_ROWS} WHERE {_RANKED})""",
        (own.score, own.number, own.number, community, own.day, own.is_shared),
    )
    return (int(ahead) + 1, players) if is_on_it else None


async def last_played_day(db: Database, community: int, before: str) -> str | None:
    rows = await db.rows(
        f"""SELECT day FROM dailies WHERE community = ? AND day < ? AND is_shared
        AND {_IS_FINISHED} ORDER BY day DESC LIMIT 1""",
        (community, before),
    )
    return rows[0]["day"] if rows else None


def _kind(day: str) -> str:
    return f"daily {day}"


def _result(row: sqlite3.Row) -> DailyResult:
    return DailyResult(
        row["number"],
        player_from(row),
        row["day"],
        bool(row["is_shared"]),
        row["ending"] and Ending(row["ending"]),
        row["score"] or 0,
        tuple(map(RoundMark, (row["rounds"] or "").split())),
        row["streak"] or 0,
    )

"""Each account's XP, streak and achievements. A whole crowd is counted in a few statements."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import reduce
from itertools import groupby
from typing import Any

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.database import Database, Transaction
from games.achievements import ACHIEVEMENTS, BITS, Achievement
from games.events import STOPPED, Details
from games.progress import FORGIVEN, LEVEL_STARTS, STEP, WIN_XP, Progress, level_of, xp_for

_COLUMNS = "xp, day, day_xp, stream, streak, achievements"
_STARTS = ", ".join(map(str, LEVEL_STARTS))
_PLACE = """(SELECT place FROM event_players WHERE account = gained.account
    AND event = (SELECT id FROM events WHERE key = :key))"""


@dataclass(frozen=True, slots=True)
class Counted:
    """One game, or one part of a large event."""

    game: str
    id: str
    ending: str
    details: Details | None  # Only an event has them.
    day: str
    stream: int | None  # None if it was not played on stream.
    players: str  # A query for each one's `account`, `score` and `won`.


@dataclass(frozen=True, slots=True)
class Gains:
    levels: list[tuple[Player, int]]  # Each who has reached a new one.
    # Those who earned the same new achievements: one of them, the bits, and how many they are.
    achievements: list[tuple[Player, int, int]]


async def count_game(tx: Transaction, game: Counted, daily_xp: int) -> Gains:
    if not (xp := xp_for(game.game, game.ending, is_event=game.details is not None)):
        return Gains([], [])
    players = game.players
    if game.ending == STOPPED:  # Or a mod could start and stop events to hand out XP.
        players = f"SELECT * FROM ({players}) WHERE score > 0"
    linked = await _linked(tx, players)
    await _copy_to_accounts(tx, linked)
    await _add(tx, game, players, xp, daily_xp)
    levels = await _new_levels(tx, players)
    if linked:
        after = await _linked(tx, players)
        await _copy_to_accounts(tx, after)
        levels += [
            (first, progress.level)
            for (first, _, progress), (_, _, before) in zip(after, linked, strict=True)
            if progress.level > before.level
        ]
    rows = await tx.rows(
        f"""SELECT accounts.*, bits, holders FROM (
            SELECT min(account) AS one, new_achievements AS bits, count(*) AS holders
            FROM ({players}) CROSS JOIN progress USING (account) WHERE bits GROUP BY bits
        ) JOIN accounts ON id = one"""
    )
    return Gains(levels, [(player_from(row), row["bits"], row["holders"]) for row in rows])


async def _add(tx: Transaction, game: Counted, players: str, xp: int, daily_xp: int) -> None:
    within_reach = [each for each in ACHIEVEMENTS if each.applies(game.game, game.details)]
    direct = " | ".join(_bit(each) for each in within_reach if not each.after)
    following = " | ".join(_bit(each) for each in within_reach if each.after) or "0"
    # Each LIMIT keeps SQLite from working a column out anew wherever the next step uses it.
    sql = f"""WITH before AS (
            SELECT players.account, players.score, players.won, played, totals.won AS wins,
                totals.score AS total, IIF(day IS :day, day_xp, 0) AS day_xp,
                IFNULL(:stream, IFNULL(stream, 0)) AS stream, IFNULL(achievements, 0) AS had,
                CASE WHEN :stream IS NULL OR :stream = stream THEN IFNULL(streak, 0)
                    WHEN :stream - stream BETWEEN 1 AND {FORGIVEN + 1} THEN streak + 1
                    ELSE 1 END AS streak
            FROM ({players}) AS players LEFT JOIN progress USING (account)
            LEFT JOIN totals ON totals.account = players.account AND game = :game LIMIT -1
        ), awarded AS (
            SELECT account, day_xp, stream, streak, had, had | {direct} AS has,
                max(0, min(:xp + won * {WIN_XP}, :cap - day_xp)) AS gain
            FROM before AS gained LIMIT -1
        )
        INSERT INTO progress
        SELECT account, gain, :day, day_xp + gain, stream, streak, has | {following}, gain,
            (has | {following}) & ~had
        FROM awarded WHERE true
        ON CONFLICT DO UPDATE SET xp = xp + excluded.xp, day = excluded.day,
            day_xp = excluded.day_xp, stream = excluded.stream, streak = excluded.streak,
            achievements = excluded.achievements, new_xp = excluded.new_xp,
            new_achievements = excluded.new_achievements"""
    cap = daily_xp or xp + WIN_XP + LEVEL_STARTS[-1]
    values = {"day": game.day, "stream": game.stream, "game": game.game, "key": game.id}
    await tx.execute(sql, values | {"xp": xp, "cap": cap})


def _bit(achievement: Achievement) -> str:
    """An expression that is its bit if it is earned, and else 0."""
    tests = [
        f"{_PLACE if measure == 'place' else measure} {sign} {bound}"
        for sign, bounds in ((">=", achievement.at_least), ("<=", achievement.at_most))
        for measure, bound in bounds.items()
    ]
    tests += ["score > 0"] * ("place" in achievement.at_most)
    tests += [f"has & {BITS[name]}" for name in achievement.after]
    return f"IIF({' AND '.join(tests) or 'true'}, {BITS[achievement.name]}, 0)"


async def _new_levels(tx: Transaction, players: str) -> list[tuple[Player, int]]:
    """Of those who are not linked."""
    rows = await tx.rows(
        f"""SELECT platform, user_id, name, login, xp
        FROM ({players}) AS players CROSS JOIN progress USING (account)
        CROSS JOIN accounts ON id = players.account
        WHERE xp % {STEP} < new_xp AND xp - xp % {STEP} IN ({_STARTS})
        AND players.account NOT IN (SELECT account FROM wallets)"""
    )
    return [(Player(*who), level_of(xp)) for *who, xp in rows]


_Wallet = tuple[Player, list[int], Progress]  # Its first account, all their ids, and its progress.


async def _linked(tx: Transaction, players: str) -> list[_Wallet]:
    rows = await tx.rows(
        f"""SELECT {_COLUMNS}, wallet, accounts.* FROM wallets JOIN accounts ON id = wallets.account
        LEFT JOIN progress USING (account)
        WHERE wallet IN (SELECT wallet FROM ({players}) CROSS JOIN wallets USING (account))
        ORDER BY wallet, position"""
    )
    wallets = (list(each) for _, each in groupby(rows, lambda row: row["wallet"]))
    return [(player_from(each[0]), [row["id"] for row in each], _sum(each)) for each in wallets]


async def _copy_to_accounts(tx: Transaction, wallets: Sequence[_Wallet]) -> None:
    """So that whichever of them plays next, or leaves, has the day's count and the streak."""
    await tx.execute_over(
        """INSERT INTO progress SELECT column1, 0, column2, column3, column4, column5, column6, 0, 0
        FROM given WHERE true ON CONFLICT DO UPDATE SET day = excluded.day,
            day_xp = excluded.day_xp, stream = excluded.stream, streak = excluded.streak,
            achievements = excluded.achievements""",
        (),
        ((account, *astuple(whole)[1:]) for _, accounts, whole in wallets for account in accounts),
    )


def _sum(rows: Sequence[Sequence[Any]]) -> Progress:
    parts = (Progress(*row[:6]) for row in rows if row[0] is not None)
    return reduce(Progress.joined, parts, Progress())


async def progress_of(db: Database, community: int, wallet: Sequence[Player]) -> Progress:
    query = f"SELECT {_COLUMNS} FROM progress WHERE account = {ACCOUNT_ID}"
    return _sum(
        [row for each in wallet for row in await db.rows(query, account_key(community, each))]
    )


async def totals_of(db: Database, community: int, wallet: Sequence[Player]) -> tuple[int, int, int]:
    """The games that they have played and won, and the points that those paid."""
    query = f"SELECT played, won, points FROM totals WHERE account = {ACCOUNT_ID}"
    rows = [row for each in wallet for row in await db.rows(query, account_key(community, each))]
    played, won, points = (sum(row[column] for row in rows) for column in range(3))
    return played, won, points


async def latest_levels(db: Database, community: int, limit: int) -> list[tuple[Player, int]]:
    """Of the wallets above level 1 that have played last, by their first accounts, oldest first."""
    rows = await db.rows(
        f"""SELECT platform, user_id, xp FROM (
            SELECT IFNULL(wallet, account) AS first, sum(xp) AS xp, max(day) AS day
            FROM progress LEFT JOIN wallets USING (account) GROUP BY first
        ) CROSS JOIN accounts ON id = first
        WHERE community = ? AND xp >= {STEP} ORDER BY day DESC LIMIT ?""",
        (community, limit),
    )
    return [(Player(platform, user, ""), level_of(xp)) for platform, user, xp in reversed(rows)]

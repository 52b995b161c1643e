"""Each account's XP, streak and achievements. A whole crowd is counted in a few statements."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import reduce
from heapq import nlargest
from itertools import chain

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.database import Database, Transaction
from games.achievements import ACHIEVEMENTS, BITS, Achievement
from games.events import STOPPED, Details
from games.progress import FORGIVEN, LEVEL_STARTS, STEP, WIN_XP, Progress, level_of, xp_for

NAMED = 2  # Of a crowd that has new levels, and again of its new achievements.
_COLUMNS = "xp, day, day_xp, stream, streak, achievements"
_STARTS = ", ".join(map(str, LEVEL_STARTS))
_PLACED = """account IN (SELECT account FROM event_players
    WHERE event = (SELECT id FROM events WHERE key = :key) AND place <= {})"""
_COPIED = """day = excluded.day, day_xp = excluded.day_xp, stream = excluded.stream,
    streak = excluded.streak"""


@dataclass(frozen=True, slots=True)
class Counted:
    """One game, or one part of a large event."""

    community: int
    game: str
    id: str
    ending: str
    details: Details | None  # Only an event has them.
    day: str
    stream: int | None  # None if it was not played on stream.
    players: str  # A query for each one's `account`, `score` and `won`.


@dataclass(frozen=True, slots=True)
class Gains:
    levels: dict[str, int]  # Of each wallet that has reached a new one, by its first's `subject`.
    highest: list[tuple[Player, int]]  # The best few of them.
    # Those who earned the same new achievements: one of them, the bits, and how many they are.
    achievements: list[tuple[Player, int, int]]


async def count_game(tx: Transaction, game: Counted, daily_xp: int) -> Gains:
    if not (xp := xp_for(game.game, game.ending, is_event=game.details is not None)):
        return Gains({}, [], [])
    players = game.players
    if game.ending == STOPPED:  # Or a mod could start and stop events to hand out XP.
        players = f"SELECT * FROM ({players}) WHERE score > 0"
    if doubles := await _doubles(tx, game, players):
        players = f"SELECT * FROM ({players}) WHERE account NOT IN ({doubles})"
    await _add(tx, game, players, xp, daily_xp)
    await _copy_to_linked(tx, players)
    levels = await _new_levels(tx, players)
    highest = []
    for subject in nlargest(NAMED, levels, key=levels.__getitem__):
        platform, _, user = subject.partition(":")
        key = game.community, platform, user
        (row,) = await tx.rows(f"SELECT * FROM accounts WHERE id = {ACCOUNT_ID}", key)
        highest.append((player_from(row), levels[subject]))
    rows = await tx.rows(
        f"""SELECT accounts.*, bits, holders FROM (
            SELECT min(account) AS one, new_achievements AS bits, count(*) AS holders
            FROM ({players}) CROSS JOIN progress USING (account) WHERE bits GROUP BY bits
        ) JOIN accounts ON id = one"""
    )
    earned = [(player_from(row), row["bits"], row["holders"]) for row in rows]
    return Gains(levels, highest, earned)


async def _doubles(tx: Transaction, game: Counted, players: str) -> str:
    """The ids of accounts that were linked in mid-game to an earlier one, which counts for both."""
    everyone, key = players, None
    if game.details is not None:  # The other may be in another part of the event.
        event = "(SELECT id FROM events WHERE key = ?1)"
        everyone, key = f"SELECT * FROM event_players WHERE event = {event}", game.id
    ((doubles, _),) = await tx.rows(
        f"""SELECT group_concat(own.account), ?1 FROM {_linked(players)}
        WHERE others.account < own.account AND EXISTS (
            SELECT 1 FROM ({everyone}) WHERE account = others.account
            AND (score > 0 OR {game.ending != STOPPED})
        )""",
        (key,),
    )
    return doubles or ""


def _linked(players: str) -> str:
    """Each of them who is linked as `own`, with each account of their wallet as `others`."""
    return f"""wallets AS own CROSS JOIN ({players}) AS players ON players.account = own.account
        AND own.account BETWEEN (SELECT min(account) FROM ({players}))
            AND (SELECT max(account) FROM ({players}))
        CROSS JOIN wallets AS others ON others.wallet = own.wallet"""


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
            FROM before LIMIT -1
        )
        INSERT INTO progress
        SELECT account, gain, :day, day_xp + gain, stream, streak, has | {following}, gain,
            (has | {following}) & ~had
        FROM awarded WHERE true
        ON CONFLICT DO UPDATE SET xp = xp + excluded.xp, {_COPIED},
            achievements = excluded.achievements, new_xp = excluded.new_xp,
            new_achievements = excluded.new_achievements"""
    cap = daily_xp or xp + WIN_XP + LEVEL_STARTS[-1]
    values = {"day": game.day, "stream": game.stream, "game": game.game, "key": game.id}
    await tx.execute(sql, values | {"xp": xp, "cap": cap})


def _bit(achievement: Achievement) -> str:
    """An expression that is its bit if it is earned, and else 0."""
    tests = [
        _PLACED.format(bound) if measure == "place" else f"{measure} {sign} {bound}"
        for sign, bounds in ((">=", achievement.at_least), ("<=", achievement.at_most))
        for measure, bound in bounds.items()
    ]
    tests += ["score > 0"] * ("place" in achievement.at_most)
    tests += [f"has & {BITS[name]}" for name in achievement.after]
    return f"IIF({' AND '.join(tests) or 'true'}, {BITS[achievement.name]}, 0)"


async def _copy_to_linked(tx: Transaction, players: str) -> None:
    """So that whichever account plays next, or leaves, has the day's count and the streak."""
    await tx.execute(
        f"""INSERT INTO progress
        SELECT others.account, 0, day, day_xp, stream, streak, achievements, 0, 0
        FROM {_linked(players)} CROSS JOIN progress ON progress.account = own.account
        WHERE others.account != own.account
        ON CONFLICT DO UPDATE SET {_COPIED}, new_xp = 0,
            achievements = achievements | excluded.achievements"""
    )


async def _new_levels(tx: Transaction, players: str) -> dict[str, int]:
    has_risen = f"xp % {STEP} < new_xp AND xp - xp % {STEP} IN ({_STARTS})"
    # As one value, since fetching a row costs more than all else that is done for its player.
    ((risen,),) = await tx.rows(
        f"""SELECT json_group_object(platform || ':' || user_id, xp) FROM (
            SELECT account AS first, xp FROM ({players}) CROSS JOIN progress USING (account)
            WHERE {has_risen} AND account NOT IN (SELECT account FROM wallets)
            UNION ALL SELECT wallet, xp FROM (
                SELECT own.wallet, sum(xp) AS xp, sum(new_xp) AS new_xp FROM {_linked(players)}
                CROSS JOIN progress ON progress.account = others.account GROUP BY own.account
            ) WHERE {has_risen}
        ) CROSS JOIN accounts ON id = first"""
    )
    return {subject: level_of(xp) for subject, xp in json.loads(risen).items()}


async def join(tx: Transaction, community: int, wallets: Sequence[Sequence[Player]]) -> None:
    """Of wallets that become one: give all their accounts the same copy."""
    whole = reduce(Progress.linked_to, [await progress_of(tx, community, each) for each in wallets])
    if whole != Progress():
        await tx.execute_many(
            f"""INSERT INTO progress VALUES ({ACCOUNT_ID}, 0, ?, ?, ?, ?, ?, 0, 0)
            ON CONFLICT DO UPDATE SET {_COPIED}, achievements = excluded.achievements""",
            [(*account_key(community, each), *astuple(whole)[1:]) for each in chain(*wallets)],
        )


async def progress_of(
    source: Database | Transaction, community: int, wallet: Sequence[Player]
) -> Progress:
    query = f"SELECT {_COLUMNS} FROM progress WHERE account = {ACCOUNT_ID}"
    parts = [
        Progress(*row)
        for each in wallet
        for row in await source.rows(query, account_key(community, each))
    ]
    return reduce(Progress.joined, parts, Progress())


async def totals_of(db: Database, community: int, wallet: Sequence[Player]) -> tuple[int, int, int]:
    """The games that they have played and won, and the points that those paid."""
    query = f"SELECT played, won, points FROM totals WHERE account = {ACCOUNT_ID}"
    rows = [row for each in wallet for row in await db.rows(query, account_key(community, each))]
    played, won, points = (sum(row[column] for row in rows) for column in range(3))
    return played, won, points


async def latest_levels(db: Database, community: int, limit: int) -> dict[str, int]:
    """Of the wallets above level 1 that have played last, by their first accounts, oldest first."""
    rows = await db.rows(
        f"""SELECT platform || ':' || user_id, xp FROM (
            SELECT IFNULL(wallet, account) AS first, sum(xp) AS xp, max(day) AS day
            FROM progress LEFT JOIN wallets USING (account) GROUP BY first
        ) CROSS JOIN accounts ON id = first
        WHERE community = ? AND xp >= {STEP} ORDER BY day DESC LIMIT ?""",
        (community, limit),
    )
    return {subject: level_of(xp) for subject, xp in reversed(rows)}

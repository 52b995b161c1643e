"""Events of any mode: their checkpoints, and how far each has been paid."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, GIVEN_ACCOUNTS, account_key, save_accounts
from bot.store.database import Database, Transaction
from bot.store.settlement import Shares
from games.events import PRIZE, Details, EventScore, Figures

_ID = "(SELECT id FROM events WHERE key = ?)"

Scored = tuple[Player, int, int, int]  # With their score, their points, and 1 if they won.


@dataclass(frozen=True, slots=True)
class SavedEvent:
    key: int
    mode: str
    ending: str | None
    players: int
    points: int
    figures: Figures
    details: Details = field(default_factory=dict)
    at: float = field(default=0, compare=False)  # When it was first saved.
    in_break: bool = False


async def checkpoint(
    tx: Transaction,
    community: int,
    event: SavedEvent,
    joined: Iterable[Player],
    scores: Iterable[Scored],
    best: Sequence[Player],
) -> None:
    """`scores` has players who have `joined`, now or before. Doing it twice changes nothing.

    The one with the ending is the last: from then on, only a cap changes what is saved.
    """
    as_json = map(json.dumps, (event.figures, event.details))
    standing = event.ending, event.players, event.points, *as_json
    saved = await tx.rows(
        """INSERT INTO events
            (key, community, mode, at, in_break, ending, players, points, figures, details, paid_to)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)
        ON CONFLICT (key) DO UPDATE SET ending = excluded.ending, players = excluded.players,
            points = excluded.points, figures = excluded.figures, details = excluded.details
        WHERE ending IS NULL RETURNING id""",
        (event.key, community, event.mode, event.at, event.in_break, *standing),
    )
    if not saved:
        return
    ((number,),) = saved
    await save_accounts(tx, community, joined)
    await tx.execute_over(
        f"""INSERT INTO event_players (event, account, score, points, won)
        SELECT ?, id, column3, column4, column5 FROM {GIVEN_ACCOUNTS} WHERE true
        ON CONFLICT DO UPDATE SET score = excluded.score, points = excluded.points,
            won = excluded.won""",
        (number, community),
        ((who.platform, who.id, score, points, won) for who, score, points, won in scores),
    )
    for place, player in enumerate(best, 1):
        await tx.execute(
            f"UPDATE event_players SET place = ? WHERE event = ? AND account = {ACCOUNT_ID}",
            (place, number, *account_key(community, player)),
        )


async def next_shares(tx: Transaction, key: int, count: int) -> tuple[Shares, bool] | None:
    """The next players to pay in this transaction, and whether they are the last.

    None if all are paid. Going by account, each transaction rewrites few pages.
    """
    ((number, after),) = await tx.rows("SELECT id, paid_to FROM events WHERE key = ?", (key,))
    if after is None:
        return None
    unpaid = "event_players WHERE event = ? AND account > ?"
    ((found, last),) = await tx.rows(
        f"SELECT count(*), max(account) FROM (SELECT account FROM {unpaid} ORDER BY 1 LIMIT ?)",
        (number, after, count),
    )
    is_last = found < count
    await tx.execute(
        "UPDATE events SET paid_to = ? WHERE id = ?", (None if is_last else last, number)
    )
    selection = f"SELECT account, score, points, won FROM {unpaid} AND account <= ?"
    return Shares(selection, (number, after, last)), is_last


async def pay_less(tx: Transaction, key: int, cuts: Sequence[tuple[int, int]]) -> None:
    """Take so many points off each account before it is paid, and off the event's totals."""
    await tx.execute_over(
        f"""UPDATE event_players SET points = points - column2 FROM given
        WHERE event = {_ID} AND account = column1""",
        (key,),
        cuts,
    )
    await tx.execute(
        """UPDATE events SET points = points - ?1,
            figures = json_replace(figures, '$.points', points - ?1) WHERE key = ?2""",
        (sum(cut for _, cut in cuts), key),
    )


async def by_key(source: Database | Transaction, key: int) -> SavedEvent:
    (row,) = await source.rows("SELECT * FROM events WHERE key = ?", (key,))
    return _event(row)


async def points_of(
    db: Database, community: int, key: int, players: Sequence[Player]
) -> dict[Player, int]:
    rows = await db.rows(
        f"""SELECT platform, user_id, event_players.points FROM json_each(?)
        CROSS JOIN accounts ON community = ? AND platform = json_extract(value, '$[0]')
            AND user_id = json_extract(value, '$[1]')
        CROSS JOIN event_players ON account = accounts.id AND event = {_ID}""",
        (json.dumps([(each.platform, each.id) for each in players]), community, key),
    )
    return {Player(platform, user_id, ""): points for platform, user_id, points in rows}


def all_shares(key: int) -> Shares:
    return Shares(
        f"SELECT account, score, points, won FROM event_players WHERE event = {_ID}", (key,)
    )


async def drop_earlier_players(tx: Transaction, community: int, event: SavedEvent) -> None:
    """Those of the mode's event before this one. Totals, the ledger and a prize's best stay."""
    await tx.execute(
        f"""DELETE FROM event_players WHERE event = (SELECT max(id) FROM events
            WHERE community = ? AND mode = ? AND id < {_ID} AND paid_to IS NULL)
        AND (place IS NULL
            OR (SELECT json_type(details, '$.{PRIZE}') FROM events WHERE id = event) IS NULL)""",
        (community, event.mode, event.key),
    )


async def unpaid(db: Database, community: int) -> list[SavedEvent]:
    rows = await db.rows(
        "SELECT * FROM events WHERE community = ? AND paid_to IS NOT NULL ORDER BY id", (community,)
    )
    return list(map(_event, rows))


async def latest(db: Database, community: int, mode: str | None, limit: int) -> list[SavedEvent]:
    """Of those that are paid, newest first. Without a `mode`, of all."""
    rows = await db.rows(
        f"""SELECT * FROM events WHERE community = ?1 AND paid_to IS NULL
        {"AND mode = ?2" if mode else ""} ORDER BY id DESC LIMIT ?3""",
        (community, mode, limit),
    )
    return list(map(_event, rows))


async def last_score(db: Database, community: int, mode: str, player: Player) -> EventScore | None:
    rows = await db.rows(
        f"""SELECT score, points FROM event_players WHERE account = {ACCOUNT_ID}
        AND event = (SELECT max(id) FROM events WHERE community = ? AND mode = ?)""",
        (*account_key(community, player), community, mode),
    )
    return EventScore(*rows[0]) if rows else None


async def best_of_last(
    source: Database | Transaction, community: int, mode: str, limit: int
) -> list[tuple[Player, EventScore]]:
    """The best of the mode's last event. Of one that a crash cut short, by their points."""
    rows = await source.rows(
        """SELECT platform, user_id, name, login, score, event_players.points
        FROM event_players JOIN accounts ON accounts.id = account
        WHERE event = (SELECT max(id) FROM events WHERE community = ? AND mode = ?)
        ORDER BY place IS NULL, place, event_players.points DESC, score DESC LIMIT ?""",
        (community, mode, limit),
    )
    return [(Player(*row[:4]), EventScore(*row[4:])) for row in rows]


def _event(row: sqlite3.Row) -> SavedEvent:
    standing = row["ending"], row["players"], row["points"], json.loads(row["figures"])
    details, in_break = json.loads(row["details"]), bool(row["in_break"])
    return SavedEvent(row["key"], row["mode"], *standing, details, row["at"], in_break)

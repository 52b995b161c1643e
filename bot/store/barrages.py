"""Barrage events: their checkpoints, and their payment into the ledger."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import asdict, astuple, dataclass, fields

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, GIVEN_ACCOUNTS, account_key, save_accounts
from bot.store.database import Database, Transaction
from bot.store.ledger import enter
from bot.store.webhook_queue import WebhookQueue
from games.barrage.event import Totals
from games.barrage.rules import BarrageEnding

PAID_AT_ONCE = 1000  # Shooters to a transaction. Table games get their turn to write in between.


@dataclass(frozen=True, slots=True)
class Event:
    key: int
    community: int
    totals: Totals
    ending: BarrageEnding | None


@dataclass(frozen=True, slots=True)
class EventScore:
    hits: int
    points: int


async def save(
    db: Database,
    event: Event,
    joined: Iterable[Player],
    scores: Iterable[tuple[Player, int, int]],
    now: float,
    outbox: WebhookQueue | None = None,
) -> None:
    """Checkpoint an event, and pay it if it has an ending. Doing so twice changes nothing.

    `scores` has shooters who have `joined`, now or before, with their hits and points.
    """
    async with db.transaction(urgent=True) as tx:
        (row,) = await tx.rows(
            """INSERT INTO barrages
                (key, community, at, hp, shooters, bullets, hits, blocked, missed, points)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (key) DO UPDATE SET hp = excluded.hp, shooters = excluded.shooters,
                bullets = excluded.bullets, hits = excluded.hits, blocked = excluded.blocked,
                missed = excluded.missed, points = excluded.points
            RETURNING id""",
            (event.key, event.community, now, *astuple(event.totals)),
        )
        await save_accounts(tx, event.community, joined)
        await tx.execute_over(
            f"""INSERT INTO shooters (barrage, account, hits, points)
            SELECT ?, id, column3, column4 FROM {GIVEN_ACCOUNTS} WHERE true
            ON CONFLICT DO UPDATE SET hits = excluded.hits, points = excluded.points""",
            (row["id"], event.community),
            ((str(player.platform), player.id, hits, points) for player, hits, points in scores),
        )
        if event.ending is None:
            return
        (due,) = await tx.rows(
            "UPDATE barrages SET paying = ? WHERE id = ? RETURNING *", (event.ending, row["id"])
        )
        reached = await _pay_some(tx, due, 0, now, outbox)
    await _pay_rest(db, due, reached, now, outbox)


async def recover(db: Database, now: float, outboxes: Mapping[int, WebhookQueue]) -> None:
    """Pay each event that a crash cut short, as of its last checkpoint."""
    for due in await db.rows("SELECT * FROM barrages WHERE ending IS NULL ORDER BY id"):
        await _pay_rest(db, due, 0, now, outboxes.get(due["community"]))


async def last_event(db: Database, community: int) -> Event | None:
    rows = await db.rows(
        """SELECT * FROM barrages WHERE community = ? AND ending IS NOT NULL
        ORDER BY id DESC LIMIT 1""",
        (community,),
    )
    return _event(rows[0]) if rows else None


async def last_score(db: Database, community: int, player: Player) -> EventScore | None:
    rows = await db.rows(
        f"""SELECT hits, points FROM shooters WHERE account = {ACCOUNT_ID}
        AND barrage = (SELECT max(id) FROM barrages WHERE community = ?)""",
        (*account_key(community, player), community),
    )
    return EventScore(rows[0]["hits"], rows[0]["points"]) if rows else None


async def is_panic(db: Database, community: int) -> bool:
    return bool(await db.rows("SELECT 1 FROM panics WHERE community = ?", (community,)))


async def keep_panic(db: Database, community: int, on: bool) -> None:
    async with db.transaction() as tx:
        await tx.execute("DELETE FROM panics WHERE community = ?", (community,))
        if on:
            await tx.execute("INSERT INTO panics VALUES (?)", (community,))


async def _pay_rest(
    db: Database, due: sqlite3.Row, reached: int | None, now: float, outbox: WebhookQueue | None
) -> None:
    while reached is not None:
        await db.give_way()
        async with db.transaction() as tx:
            reached = await _pay_some(tx, due, reached, now, outbox)


async def _pay_some(
    tx: Transaction, due: sqlite3.Row, after: int, now: float, outbox: WebhookQueue | None
) -> int | None:
    """Pay the next accounts and give the last of them, or None if that finished the event.

    Going by account, each transaction rewrites few pages. To start again pays nobody twice.
    """
    shooters = "shooters WHERE barrage = ? AND account > ?"
    ((count, last),) = await tx.rows(
        f"SELECT count(*), max(account) FROM (SELECT account FROM {shooters} ORDER BY 1 LIMIT ?)",
        (due["id"], after, PAID_AT_ONCE),
    )
    await enter(
        tx,
        due["community"],
        now,
        f"SELECT account, points, ?, 'barrage' FROM {shooters} AND account <= ? AND points > 0",
        (f"barrage:{due['key']}", due["id"], after, last),
    )
    if count == PAID_AT_ONCE:
        return int(last)
    await _finish(tx, due["id"], due["community"], now, outbox)
    return None


async def _finish(
    tx: Transaction, barrage: int, community: int, now: float, outbox: WebhookQueue | None
) -> None:
    ended = await tx.rows(
        """UPDATE barrages SET ending = IFNULL(paying, ?), missed = bullets - hits - blocked
        WHERE id = ? AND ending IS NULL RETURNING *""",
        (BarrageEnding.STOPPED, barrage),
    )
    if not ended:
        return
    if outbox:
        event = _event(ended[0])
        source = {"game": "barrage", "id": str(event.key)}
        result = source | {"ending": event.ending} | asdict(event.totals)
        await outbox.add(tx, "barrage.finished", result, now)
        paid = "SELECT account, points AS amount FROM shooters WHERE barrage = ?1 AND points > 0"
        await outbox.add_payout(tx, source, now, paid, barrage)
    await tx.execute(
        """DELETE FROM shooters WHERE barrage =
            (SELECT max(id) FROM barrages WHERE community = ? AND id < ? AND ending IS NOT NULL)""",
        (community, barrage),
    )


def _event(row: sqlite3.Row) -> Event:
    totals = Totals(*(row[field.name] for field in fields(Totals)))
    return Event(row["key"], row["community"], totals, BarrageEnding(row["ending"]))

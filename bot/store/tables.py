"""Saved tables: lobbies, games in play, and finished ones whose buttons may still be clicked."""

from collections import defaultdict
from dataclasses import dataclass

from bot.model.players import SYSTEM, Channel, Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from, save_accounts
from bot.store.database import Args, Database, Transaction


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    missed: int = 0  # Turns timed out in a row.
    helped: bool = False
    earned: int | None = None  # Points paid; None until the game has ended for this seat.


@dataclass(frozen=True, slots=True)
class SavedTable:
    id: str
    community: int
    game: str
    channel: Channel
    capacity: int
    seats: tuple[Seat, ...]
    state: str | None
    move: int
    revision: int
    deadline: float
    over: bool
    stopped: bool = False  # Not written with the table: its players' results have it.


async def save_table(tx: Transaction, table: SavedTable) -> None:
    """All but its seats, which most moves leave as they are."""
    where = (table.community, table.game, table.channel.platform, table.channel.id)
    play = (table.capacity, table.state, table.move, table.revision, table.deadline, table.over)
    await tx.execute(
        """INSERT INTO tables (id, community, game, platform, channel,
            capacity, state, move, revision, deadline, is_over)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET platform = excluded.platform, channel = excluded.channel,
            capacity = excluded.capacity, state = excluded.state, move = excluded.move,
            revision = excluded.revision, deadline = excluded.deadline,
            is_over = excluded.is_over""",
        (table.id, *where, *play),
    )


async def save_seats(tx: Transaction, table: SavedTable) -> None:
    await save_accounts(tx, table.community, (seat.player for seat in table.seats))
    await tx.execute("DELETE FROM seats WHERE table_id = ?", (table.id,))
    await tx.execute_many(
        f"""INSERT INTO seats (table_id, seat, account, missed, helped, earned)
        VALUES (?, ?, {ACCOUNT_ID}, ?, ?, ?)""",
        (
            (table.id, n, *account_key(table.community, s.player), s.missed, s.helped, s.earned)
            for n, s in enumerate(table.seats)
        ),
    )


async def remove_old_tables(tx: Transaction, now: float) -> None:
    await tx.execute("DELETE FROM tables WHERE is_over = 1 AND deadline < ?", (now,))


async def unfinished_tables(db: Database, community: int) -> list[SavedTable]:
    return await _load(db, "is_over = 0 AND tables.community = ?", (community,))


async def table_by_id(db: Database, table: str) -> SavedTable | None:
    return next(iter(await _load(db, "tables.id = ?", (table,))), None)


async def last_finished(
    db: Database, community: int, player: Player, game: str
) -> SavedTable | None:
    rows = await db.rows(
        f"""SELECT table_id FROM results JOIN tables ON tables.id = table_id
        WHERE account = {ACCOUNT_ID} AND results.game = ? AND is_over
        ORDER BY results.id DESC LIMIT 1""",
        (*account_key(community, player), game),
    )
    return await table_by_id(db, rows[0]["table_id"]) if rows else None


async def needed_without(db: Database, community: int, player: Player) -> list[str]:
    """The player's tables that are in play, or at which another person sat."""
    rows = await db.rows(
        f"""SELECT id FROM seats AS own JOIN tables ON id = own.table_id
        WHERE own.account = {ACCOUNT_ID} AND (NOT is_over OR EXISTS (
            SELECT 1 FROM seats JOIN accounts ON accounts.id = account
            WHERE table_id = own.table_id AND account != own.account AND accounts.platform != ?
        ))""",
        (*account_key(community, player), SYSTEM),
    )
    return [row["id"] for row in rows]


async def _load(db: Database, where: str, args: Args) -> list[SavedTable]:
    seats = defaultdict(list)
    for row in await db.rows(
        f"""SELECT table_id, missed, helped, earned, accounts.* FROM tables
        JOIN seats ON table_id = tables.id JOIN accounts ON accounts.id = account
        WHERE {where} ORDER BY seat""",
        args,
    ):
        seat = Seat(player_from(row), row["missed"], bool(row["helped"]), row["earned"])
        seats[row["table_id"]].append(seat)
    return [
        SavedTable(
            id=row["id"],
            community=row["community"],
            game=row["game"],
            channel=Channel(row["platform"], row["channel"]),
            capacity=row["capacity"],
            seats=tuple(seats[row["id"]]),
            state=row["state"],
            move=row["move"],
            revision=row["revision"],
            deadline=row["deadline"],
            over=bool(row["is_over"]),
            stopped=bool(row["stopped"]),
        )
        for row in await db.rows(
            f"""SELECT *, EXISTS (SELECT 1 FROM seats JOIN results USING (account, table_id)
                WHERE table_id = tables.id AND results.game = tables.game AND ending = 'stopped'
            ) AS stopped FROM tables WHERE {where} ORDER BY rowid""",
            args,
        )
    ]

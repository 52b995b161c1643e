"""Seasons, and the best of each. The standings of one are the `winnings` of its period."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.database import Database, Transaction
from bot.store.ranks import OwnPlace

MEDALS = 3
_ADD = "ON CONFLICT DO UPDATE SET points = points + excluded.points"

Audience = Literal["told", "shown"]


@dataclass(frozen=True, slots=True)
class ClosedSeason:
    id: int
    period: str
    best: list[tuple[Player, OwnPlace]]


async def open_period(source: Database | Transaction, community: int) -> str | None:
    query = "SELECT period FROM seasons WHERE community = ? AND closed IS NULL"
    return next((row[0] for row in await source.rows(query, (community,))), None)


async def begin(tx: Transaction, community: int, period: str) -> None:
    """In place of one that is open, which is dropped. One that a wrong clock had closed goes on."""
    await tx.execute(
        "DELETE FROM seasons WHERE community = ? AND (closed IS NULL OR period = ?)",
        (community, period),
    )
    await tx.execute("INSERT INTO seasons (community, period) VALUES (?, ?)", (community, period))


async def close(
    tx: Transaction, community: int, best: Sequence[tuple[Player, OwnPlace]], now: float
) -> None:
    ((season,),) = await tx.rows(
        "UPDATE seasons SET closed = ? WHERE community = ? AND closed IS NULL RETURNING id",
        (now, community),
    )
    await tx.execute_many(
        f"INSERT INTO season_places VALUES (?, {ACCOUNT_ID}, ?, ?)",
        [(season, *account_key(community, who), own.place, own.points) for who, own in best],
    )


async def add_up_days(tx: Transaction, community: int, period: str, days: Sequence[str]) -> None:
    """The ledger keeps the sums of days and months. Those of any other season start from these."""
    await tx.execute("UPDATE recounts SET number = number + 1")
    for table, holder in (("winnings", "account"), ("wallet_points", "wallet")):
        await tx.execute(
            f"DELETE FROM {table} WHERE community = ? AND period = ?", (community, period)
        )
        await tx.execute(
            f"""INSERT INTO {table} ({holder}, period, community, points)
            SELECT {holder}, ?, community, sum(points) FROM {table}
            WHERE community = ? AND period IN ({", ".join("?" * len(days))}) GROUP BY {holder}""",
            (period, community, *days),
        )


async def add_shares(tx: Transaction, community: int, period: str) -> None:
    """To such a season, what the settlement that is being made has paid."""
    await tx.execute(
        f"INSERT INTO winnings SELECT account, ?, ?, points FROM shares WHERE points > 0 {_ADD}",
        (period, community),
    )
    await tx.execute(
        f"""INSERT INTO wallet_points SELECT wallet, ?, community, points
        FROM shares CROSS JOIN wallets USING (account) WHERE points > 0 {_ADD}""",
        (period,),
    )


async def last_closed(
    db: Database, community: int, unless: Audience | None = None
) -> ClosedSeason | None:
    """The latest that anybody played in, `unless` it has been told or shown."""
    rows = await db.rows(
        """SELECT * FROM seasons WHERE community = ? AND closed NOTNULL
        AND EXISTS (SELECT 1 FROM season_places WHERE season = id) ORDER BY id DESC LIMIT 1""",
        (community,),
    )
    if not rows or (unless and rows[0][unless]):
        return None
    places = await db.rows(
        """SELECT accounts.*, place, season_places.points AS won FROM season_places
        JOIN accounts ON id = account WHERE season = ? ORDER BY place, account""",
        (rows[0]["id"],),
    )
    best = [(player_from(row), OwnPlace(row["place"], row["won"])) for row in places]
    return ClosedSeason(rows[0]["id"], rows[0]["period"], best)


async def mark(db: Database, season: int, audience: Audience) -> None:
    async with db.transaction() as tx:
        await tx.execute(f"UPDATE seasons SET {audience} = 1 WHERE id = ?", (season,))


async def medals_of(
    db: Database, community: int, wallet: Sequence[Player]
) -> list[tuple[str, int]]:
    """Each one's period and place, newest first."""
    query = f"""SELECT season, period, place FROM season_places JOIN seasons ON id = season
        WHERE account = {ACCOUNT_ID} AND place <= {MEDALS}"""
    rows = [row for each in wallet for row in await db.rows(query, account_key(community, each))]
    return [(period, place) for _, period, place in sorted(map(tuple, rows), reverse=True)]

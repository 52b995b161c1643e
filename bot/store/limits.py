"""Waits and caps: an amount of some kind, on a player, until some time.

They outlast an erased account, under a keyed hash of its id.
"""

import json
from collections.abc import Iterable, Sequence

from bot.model.community import Community
from bot.model.people import subject
from bot.model.players import Player
from bot.store.database import Database, Transaction

BAR = "bar"  # Kept here so that it outlasts an account too. See `bot/store/bans.py`.
_SHARED = " shared"  # Ends the kind of a count that was taken over from a former wallet.
_THEIRS = "community = ? AND subject IN (SELECT value FROM json_each(?))"
_ADD = "ON CONFLICT DO UPDATE SET amount = amount + excluded.amount, until = excluded.until"


async def total(
    source: Database | Transaction,
    community: Community,
    players: Sequence[Player],
    kind: str,
    now: float,
) -> int:
    """What a wallet has in all. Linked again, it isn't counted twice for what it shared."""
    rows = await source.rows(
        f"""SELECT subject, kind, amount FROM limits
        WHERE {_THEIRS} AND kind IN (?, ?) AND (until IS NULL OR until > ?)""",
        (*_theirs(community, players), kind, kind + _SHARED, now),
    )
    own: int = sum(row["amount"] for row in rows if row["kind"] == kind)
    names = [(subject(player), community.people.hashed(player)) for player in players]
    apart = (sum(row["amount"] for row in rows if row["subject"] in each) for each in names)
    return max(own, *apart)


async def share(
    tx: Transaction, community: Community, wallet: Sequence[Player], now: float
) -> None:
    """Leave each account of a wallet that breaks up with the counts of all."""
    kinds = await tx.rows(
        f"""SELECT REPLACE(kind, ?, ''), MAX(until) FROM limits
        WHERE {_THEIRS} AND kind != ? GROUP BY 1""",
        (_SHARED, *_theirs(community, wallet), BAR),
    )
    for kind, until in kinds:
        together = await total(tx, community, wallet, kind, now)
        for player in wallet:
            if lacking := together - await total(tx, community, [player], kind, now):
                await add(tx, community, player, kind + _SHARED, lacking, until, now)


async def add(
    tx: Transaction,
    community: Community,
    player: Player,
    kind: str,
    amount: int,
    until: float | None,
    now: float,
) -> None:
    await tx.execute("DELETE FROM limits WHERE until <= ?", (now,))
    await tx.execute(
        f"INSERT INTO limits VALUES (?, ?, ?, ?, ?) {_ADD}",
        (community.id, subject(player), kind, amount, until),
    )


async def remove(
    tx: Transaction, community: Community, players: Iterable[Player], kind: str
) -> None:
    await tx.execute(
        f"DELETE FROM limits WHERE {_THEIRS} AND kind = ?", (*_theirs(community, players), kind)
    )


async def remove_kind(tx: Transaction, community: int, kind: str) -> None:
    await tx.execute(
        "DELETE FROM limits WHERE community = ? AND kind IN (?, ?)",
        (community, kind, kind + _SHARED),
    )


async def anonymise(tx: Transaction, community: Community, player: Player) -> None:
    mine = (community.id, subject(player))
    await tx.execute(
        f"""INSERT INTO limits SELECT community, ?, kind, amount, until FROM limits
        WHERE community = ? AND subject = ? {_ADD}""",
        (community.people.hashed(player), *mine),
    )
    await tx.execute("DELETE FROM limits WHERE community = ? AND subject = ?", mine)


def _theirs(community: Community, players: Iterable[Player]) -> tuple[int, str]:
    names = [name for p in players for name in (subject(p), community.people.hashed(p))]
    return community.id, json.dumps(names)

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
LONGEST = 60 * 86400  # Seconds. One that ends later than this was dated by a wrong clock.
_SHARED = " shared"  # Ends the kind of a count that was taken over from a former wallet.
_THEIRS = "community = ? AND subject IN (SELECT value FROM json_each(?))"
_IN_FORCE = f"(until IS NULL OR until - ? BETWEEN 1e-6 AND {LONGEST})"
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
        WHERE {_THEIRS} AND kind IN (?, ?) AND {_IN_FORCE}""",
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
    assert until is None or until <= now + LONGEST
    key = community.id, subject(player), kind
    # Old ones go only once one has run out lately. Under next year's date, all would seem old.
    await tx.execute(
        """DELETE FROM limits WHERE (until <= ?1 OR until > ?1 + ?2)
        AND EXISTS (SELECT 1 FROM limits WHERE until BETWEEN ?1 - ?2 AND ?1)""",
        (now, LONGEST),
    )
    await tx.execute(
        f"DELETE FROM limits WHERE (community, subject, kind) = (?, ?, ?) AND NOT {_IN_FORCE}",
        (*key, now),
    )
    await tx.execute(f"INSERT INTO limits VALUES (?, ?, ?, ?, ?) {_ADD}", (*key, amount, until))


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

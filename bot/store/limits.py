"""Waits and caps: an amount of some kind, on a player, until some time.

They outlast an erased account, under a keyed hash of its id.
"""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from bot.model.community import Community
from bot.model.people import subject
from bot.model.players import Player
from bot.store.database import Database, Transaction
from bot.store.periods import Period

BAR = "bar"  # Kept here so that it outlasts an account too. See `bot/store/bans.py`.
LONGEST = 60 * 86400  # Seconds. One that ends later than this was dated by a wrong clock.
_SHARED = " shared"  # Ends the kind of a count that was taken over from a former wallet.
_THEIRS = "community = ? AND subject IN (SELECT value FROM json_each(?))"
_IN_FORCE = f"(until IS NULL OR until - ? BETWEEN 1e-6 AND {LONGEST})"
_ADD = "ON CONFLICT DO UPDATE SET amount = amount + excluded.amount, until = excluded.until"

_Counts = Counter[tuple[Player, str]]  # By account and kind.


@dataclass(frozen=True, slots=True)
class DailyCap:
    """The most points a day that each wallet gets from one source. 0 is no limit."""

    community: Community
    source: str
    most: int

    async def allows(self, db: Database, player: Player, points: int, now: float) -> int:
        """So many of these points could still be paid."""
        wallet = self.community.people.wallet(player)
        return self._fit(points, await total(db, self.community, wallet, self._kind(now), now))

    async def grant(
        self, tx: Transaction, wanted: Sequence[tuple[Player, int]], now: float
    ) -> list[int]:
        """Gives what may be paid of each player's points, and counts that as paid."""
        community, kind = self.community, self._kind(now)
        wallets = [community.people.wallet(player) for player, _ in wanted]
        counts = await _counts(tx, community, chain(*wallets), kind, now)
        granted = []
        for (player, points), wallet in zip(wanted, wallets, strict=True):
            granted.append(self._fit(points, _together(counts, wallet, kind)))
            counts[player, kind] += granted[-1]  # Two that were linked in mid-game are both here.
        paid = [(player, got) for (player, _), got in zip(wanted, granted, strict=True) if got]
        if paid:
            await _add_all(tx, community, paid, kind, now + 25 * 3600, now)
        return granted

    def _kind(self, now: float) -> str:
        return f"{self.source} {Period.TODAY.key(now)}"

    def _fit(self, points: int, so_far: int) -> int:
        return max(0, min(points, self.most - so_far)) if self.most else points


async def total(
    source: Database | Transaction,
    community: Community,
    players: Sequence[Player],
    kind: str,
    now: float,
) -> int:
    """What a wallet has in all."""
    return _together(await _counts(source, community, players, kind, now), players, kind)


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
    await _add_all(tx, community, [(player, amount)], kind, until, now)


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


async def _counts(
    source: Database | Transaction,
    community: Community,
    players: Iterable[Player],
    kind: str,
    now: float,
) -> _Counts:
    whose = {name: p for p in players for name in (subject(p), community.people.hashed(p))}
    counts: _Counts = Counter()
    for row in await source.rows(
        f"""SELECT subject, kind, amount FROM limits
        WHERE {_THEIRS} AND kind IN (?, ?) AND {_IN_FORCE}""",
        (community.id, json.dumps(list(whose)), kind, kind + _SHARED, now),
    ):
        counts[whose[row["subject"]], row["kind"]] += row["amount"]
    return counts


def _together(counts: _Counts, wallet: Sequence[Player], kind: str) -> int:
    """Linked again, a wallet isn't counted twice for what it shared."""
    apart = (counts[each, kind] + counts[each, kind + _SHARED] for each in wallet)
    return max(sum(counts[each, kind] for each in wallet), *apart)


async def _add_all(
    tx: Transaction,
    community: Community,
    amounts: Sequence[tuple[Player, int]],
    kind: str,
    until: float | None,
    now: float,
) -> None:
    assert until is None or until <= now + LONGEST
    rows = [(subject(player), amount) for player, amount in amounts]
    # Old ones go only once one has run out lately. Under next year's date, all would seem old.
    await tx.execute(
        """DELETE FROM limits WHERE (until <= ?1 OR until > ?1 + ?2)
        AND EXISTS (SELECT 1 FROM limits WHERE until BETWEEN ?1 - ?2 AND ?1)""",
        (now, LONGEST),
    )
    await tx.execute(
        f"DELETE FROM limits WHERE {_THEIRS} AND kind = ? AND NOT {_IN_FORCE}",
        (community.id, json.dumps([name for name, _ in rows]), kind, now),
    )
    await tx.execute_over(
        f"INSERT INTO limits SELECT ?, column1, ?, column2, ? FROM given WHERE true {_ADD}",
        (community.id, kind, until),
        rows,
    )

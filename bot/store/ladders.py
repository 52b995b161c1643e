"""Every account's points in memory, for ranks: SQLite can count a large crowd only one by one."""

from dataclasses import dataclass, field, replace
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from bot.store.database import Database
from bot.store.wallets import points_in

Numbers = NDArray[np.int64]

_PERIODS_KEPT = 4  # For each community: today, the month, the season and all time.
_READ = """WITH held AS NOT MATERIALIZED ({held}),
    changed AS (SELECT DISTINCT account FROM ledger NOT INDEXED WHERE id > ?2)
    SELECT (SELECT number FROM recounts), (SELECT IFNULL(max(id), 0) FROM ledger), {changed},
        group_concat(account), group_concat(points) FROM {source}"""
_ALL = {"changed": "NULL", "source": "held"}
_CHANGED = {
    "changed": "(SELECT group_concat(account) FROM changed)",
    "source": "changed CROSS JOIN held USING (account)",
}


def numbers(listed: str | None) -> Numbers:
    """Of what `group_concat` gave, which is far quicker to fetch than a row for each."""
    return np.fromstring(listed or "", dtype=np.int64, sep=",")


@dataclass(frozen=True)
class Ladder:
    """One community's in one period, in the order of their ids."""

    accounts: Numbers = field(default_factory=lambda: numbers(None))
    points: Numbers = field(default_factory=lambda: numbers(None))
    recount: int | None = None  # If the database's is another, the ledger doesn't tell all.
    last_entry: int = 0

    def ahead_of(self, account: int, points: int, leaving_out: Numbers) -> int:
        is_ahead = (self.points > points) | ((self.points == points) & (self.accounts < account))
        places, is_here = self._find(leaving_out)
        is_ahead[places[is_here]] = False
        return int(np.count_nonzero(is_ahead))

    def changed(self, dropped: Numbers, accounts: Numbers, points: Numbers) -> "Ladder":
        """With no points for the `dropped`, and then these for these accounts."""
        all_points, order = self.points.copy(), np.argsort(accounts)
        places, is_here = self._find(dropped)
        all_points[places[is_here]] = 0
        accounts, points = accounts[order], points[order]
        places, is_here = self._find(accounts)
        all_points[places[is_here]] = points[is_here]
        if is_here.all():
            return Ladder(self.accounts, all_points)
        places, is_new = places[~is_here], ~is_here
        all_accounts = np.insert(self.accounts, places, accounts[is_new])
        return Ladder(all_accounts, np.insert(all_points, places, points[is_new]))

    def _find(self, accounts: Numbers) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        """Where each is or would go, and whether it is there."""
        places = np.searchsorted(self.accounts, accounts)
        return places, places < np.searchsorted(self.accounts, accounts, "right")


_kept: WeakKeyDictionary[Database, dict[int, dict[str, Ladder]]] = WeakKeyDictionary()


async def ladder_of(db: Database, community: int, period: str) -> Ladder:
    """As it is now. Only the accounts with new entries in the ledger are read again."""
    periods = _kept.setdefault(db, {}).setdefault(community, {})
    old, held = periods.get(period, Ladder()), points_in(period)
    args = community, old.last_entry, period
    for part in (_ALL,) if old.recount is None else (_CHANGED, _ALL):
        query = f"SELECT *, ?3 FROM ({_READ.format(held=held, **part)})"  # All time has no ?3.
        ((recount, last, changed, accounts, points, _),) = await db.rows(query, args)
        if recount == old.recount:
            break
    new = old if recount == old.recount else Ladder()
    if changed or accounts:
        new = new.changed(numbers(changed), numbers(accounts), numbers(points))
    periods.pop(period, None)
    periods[period] = new = replace(new, recount=recount, last_entry=last)
    if len(periods) > _PERIODS_KEPT:
        del periods[next(iter(periods))]
    return new

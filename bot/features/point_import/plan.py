"""What importing a file would do, at a rate. Working it out changes nothing."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from bot.point_files.model import FileRow, PointFile, login_key
from bot.store import imports
from bot.store.database import Database

MAX_POINTS = 1_000_000_000  # For one viewer from one file.


@dataclass(frozen=True)
class ChosenFile:
    name: str
    platform: str
    file: PointFile


@dataclass
class ImportPlan:
    upload: ChosenFile
    rate: Decimal
    same_as: int | None = None  # The import that had just these balances.
    points: list[int] = field(default_factory=list)  # For each row. 0 if it is skipped.
    faults: list[str] = field(default_factory=list)  # For each row. Empty unless it is skipped.
    viewers: int = 0
    total: int = 0
    in_file: float = 0  # The same viewers' points before the rate.
    known: int = 0  # Viewers who are paid at once.
    again: int = 0  # Viewers who had another balance in an earlier import.
    odd_names: int = 0  # With no id, and a name that looks like no login.


async def in_parts(count: int) -> AsyncIterator[range]:
    """The numbers below `count`, with a pause for the games after each few."""
    for start in range(0, count, imports.BATCH):
        yield range(start, min(count, start + imports.BATCH))
        await asyncio.sleep(0)


async def make_plan(db: Database, community: int, upload: ChosenFile, rate: Decimal) -> ImportPlan:
    plan, rows = ImportPlan(upload, rate), upload.file.rows
    earlier = [
        saved
        for saved in await imports.saved_imports(db, community)
        if saved["state"] in imports.STANDING and saved["platform"] == upload.platform
    ]
    same = (saved["id"] for saved in earlier if saved["fingerprint"] == upload.file.fingerprint)
    plan.same_as = next(same, None)
    if plan.same_as:
        return plan
    index = await _Index.of(rows)
    repeated, again = await _compare(db, earlier, rows, index)
    known = await _known(db, community, upload.platform, rows, index)
    async for part in in_parts(len(rows)):
        for at in part:
            row = rows[at]
            points = 0 if row.fault else int(Decimal(repr(row.amount)) * rate)
            fault = row.fault or ("imported" if repeated[at] else _fault_of(points))
            plan.points.append(0 if fault else points)
            plan.faults.append(fault)
            if not fault:
                plan.viewers += 1
                plan.total += points
                plan.in_file += row.amount
                plan.known += known[at]
                plan.again += again[at]
                plan.odd_names += not (row.user_id or known[at] or _is_login(row.name))
    return plan


async def shared_logins(db: Database, community: int, platform: str) -> set[str]:
    seen: set[str] = set()
    shared: set[str] = set()
    async for players in imports.known_players(db, community, platform):
        for login in map(imports.login_of, players):
            (shared if login in seen else seen).add(login)
    return shared


def _fault_of(points: int) -> str:
    return "too_few" if points < 1 else "too_many" if points > MAX_POINTS else ""


def _is_login(name: str) -> bool:
    return name.isascii() and " " not in name


@dataclass
class _Index:
    by_id: dict[str, int]
    by_login: dict[str, int]

    @classmethod
    async def of(cls, rows: list[FileRow]) -> "_Index":
        index = cls({}, {})
        async for part in in_parts(len(rows)):
            for at in part:
                if not (row := rows[at]).fault:
                    index.by_id[row.user_id] = index.by_login[login_key(row.name)] = at
        index.by_id.pop("", None)
        index.by_login.pop("", None)
        return index

    def find(self, user_id: str, login: str) -> int | None:
        return self.by_id.get(user_id, self.by_login.get(login))


async def _compare(
    db: Database, earlier: Iterable[sqlite3.Row], rows: list[FileRow], index: _Index
) -> tuple[bytearray, bytearray]:
    """Flags for the rows whose viewer was in an earlier import: with this balance, and with any.

    So a file in which a few rows have been put right pays only those.
    """
    repeated, again = bytearray(len(rows)), bytearray(len(rows))
    for saved in earlier:
        async for batch in imports.rows_of(db, saved["id"]):
            for user_id, login, amount in batch:
                at = index.find(user_id, login)
                if at is not None and (not user_id or rows[at].user_id in ("", user_id)):
                    again[at] = 1
                    repeated[at] |= amount == rows[at].amount
    return repeated, again


async def _known(
    db: Database, community: int, platform: str, rows: list[FileRow], index: _Index
) -> bytearray:
    known, shared = bytearray(len(rows)), await shared_logins(db, community, platform)
    async for players in imports.known_players(db, community, platform):
        for player in players:
            login = imports.login_of(player)
            at = index.find(player.id, "" if login in shared else login)
            if at is not None and rows[at].user_id in ("", player.id):
                known[at] = 1
    return known

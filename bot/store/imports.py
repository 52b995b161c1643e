"""Points from other bots: saved as waiting, paid as their viewers are found, and taken back."""

import json
import sqlite3
from collections.abc import AsyncIterator, Collection, Iterable, Sequence
from enum import StrEnum

from bot.model.players import Player
from bot.point_files.model import login_key
from bot.store import wallets
from bot.store.accounts import ACCOUNT_ID, account_key, player_from
from bot.store.database import Args, Database, Transaction
from bot.store.ledger import IMPORT, Payment, enter, pay

BATCH = 500  # Rows to a transaction. A table's move waits for one at most.


class ImportState(StrEnum):
    SAVING = "saving"
    PAYING = "paying"
    DONE = "done"
    UNDOING = "undoing"
    UNDONE = "undone"


STANDING = (ImportState.PAYING, ImportState.DONE)
_STANDING = "community = ?1 AND state IN ('paying', 'done')"
_ROW = "(import, user_id, login)"
_WAITING_FOR = f"""SELECT seen.key, import, user_id, login, imported.points
    FROM imports CROSS JOIN json_each(?3) AS seen
    CROSS JOIN imported ON import = imports.id AND {{}}
    WHERE {_STANDING} AND platform = ?2 AND account IS NULL AND NOT EXISTS (
        SELECT 1 FROM accounts CROSS JOIN imported AS got ON got.account = accounts.id
        WHERE accounts.community = ?1 AND accounts.platform = ?2 AND accounts.user_id = seen.key
        AND got.import = imports.id
    )"""
_WAITING = " UNION ALL ".join(
    _WAITING_FOR.format(match)
    for match in (
        "imported.user_id = seen.key AND seen.key != ''",
        "imported.user_id = '' AND imported.login = seen.value",
    )
)


def login_of(player: Player) -> str:
    """Anyone can take another's display name, so it counts only where there is no login."""
    return login_key(player.login or player.name)


async def saved_imports(db: Database, community: int) -> list[sqlite3.Row]:
    """The newest first."""
    return await db.rows("SELECT * FROM imports WHERE community = ? ORDER BY id DESC", (community,))


async def count_waiting(db: Database, number: int) -> int:
    query = "SELECT count(*) FROM imported WHERE import = ? AND account IS NULL"
    return int((await db.rows(query, (number,)))[0][0])


async def rows_of(db: Database, number: int) -> AsyncIterator[list[sqlite3.Row]]:
    after = "", ""
    while rows := await db.rows(
        f"""SELECT user_id, login, amount FROM imported
        WHERE import = ? AND (user_id, login) > (?, ?) ORDER BY user_id, login LIMIT {BATCH}""",
        (number, *after),
    ):
        yield rows
        after = rows[-1]["user_id"], rows[-1]["login"]


async def known_players(db: Database, community: int, platform: str) -> AsyncIterator[list[Player]]:
    after = ""
    while rows := await db.rows(
        f"""SELECT * FROM accounts WHERE community = ? AND platform = ? AND user_id > ?
        ORDER BY user_id LIMIT {BATCH}""",
        (community, platform, after),
    ):
        yield [player_from(row) for row in rows]
        after = rows[-1]["user_id"]


async def begin(tx: Transaction, **columns: str | float) -> int:
    ((number,),) = await tx.rows(
        f"""INSERT INTO imports (state, {", ".join(columns)})
        VALUES (?{", ?" * len(columns)}) RETURNING id""",
        (ImportState.SAVING, *columns.values()),
    )
    return int(number)


async def save_rows(tx: Transaction, number: int, rows: Iterable[Args]) -> None:
    """Each is an id, a login, an amount and its points."""
    await tx.execute_over("INSERT INTO imported SELECT ?, *, NULL FROM given", (number,), rows)


async def set_state(tx: Transaction, number: int, state: ImportState) -> None:
    await tx.execute("UPDATE imports SET state = ? WHERE id = ?", (state, number))


async def remove(tx: Transaction, number: int) -> None:
    await tx.execute("DELETE FROM imports WHERE id = ?", (number,))


async def waiting_for(
    source: Database | Transaction,
    community: int,
    players: Sequence[Player],
    shared_logins: Collection[str] = (),
) -> list[sqlite3.Row]:
    """The players are of one platform. Those with one of `shared_logins` are found by id only."""
    logins = {p.id: None if login_of(p) in shared_logins else login_of(p) for p in players}
    return await source.rows(_WAITING, (community, players[0].platform, json.dumps(logins)))


async def pay_waiting(
    tx: Transaction,
    community: int,
    players: Sequence[Player],
    now: float,
    shared_logins: Collection[str] = (),
) -> None:
    by_id = {player.id: player for player in players}
    payments: dict[tuple[int, str], Payment] = {}
    paid_to: dict[tuple[int, str, str], str] = {}
    for viewer, number, user_id, login, points in await waiting_for(
        tx, community, players, shared_logins
    ):
        row = number, user_id, login
        if viewer in by_id and (number, viewer) not in payments and row not in paid_to:
            payments[number, viewer] = Payment(by_id[viewer], points, IMPORT, f"import:{number}")
            paid_to[row] = viewer
    await pay(tx, community, list(payments.values()), now)
    await tx.execute_over(
        f"""INSERT INTO imported SELECT column1, column2, column3, 0, 0, id FROM given
        CROSS JOIN accounts ON community = ? AND platform = ? AND user_id = column4 WHERE true
        ON CONFLICT {_ROW} DO UPDATE SET account = excluded.account""",
        (community, players[0].platform),
        ((*row, viewer) for row, viewer in paid_to.items()),
    )


async def take_back_some(tx: Transaction, community: int, number: int, now: float) -> bool:
    """Remove a batch of its rows, and what each wallet has left of them. False if none are left."""
    batch = f"FROM imported WHERE import = ?1 ORDER BY user_id, login LIMIT {BATCH}"
    paid = await tx.rows(
        f"""SELECT accounts.*, given, wallet
        FROM (SELECT account AS paid, points AS given {batch})
        CROSS JOIN accounts ON id = paid LEFT JOIN wallets ON account = paid""",
        (number,),
    )
    key = f"undo:import:{number}"
    alone = [(row["id"], min(row["given"], row["points"])) for row in paid if not row["wallet"]]
    debits = "SELECT column1, -column2, ?, ? FROM given WHERE column2 > 0"
    await enter(tx, community, now, debits, (key, IMPORT), alone)
    taken = sum(points for _, points in alone)
    for row in (row for row in paid if row["wallet"]):
        player = player_from(row)
        points = min(row["given"], await wallets.balance(tx, community, player))
        await wallets.spend(
            tx, community, Payment(player, points, IMPORT, f"{key}:{row['id']}"), now
        )
        taken += points
    await tx.execute(
        "UPDATE imports SET taken = taken + ?, spent = spent + ? WHERE id = ?",
        (taken, sum(row["given"] for row in paid) - taken, number),
    )
    gone = f"""DELETE FROM imported WHERE import = ?1
        AND (user_id, login) IN (SELECT user_id, login {batch})"""
    await tx.execute(gone, (number,))
    return bool(await tx.rows("SELECT 1 FROM imported WHERE import = ? LIMIT 1", (number,)))


async def erase_waiting(tx: Transaction, community: int, player: Player) -> None:
    """Under their id, their login, and the one that they had. The rest goes with the account."""
    key = account_key(community, player)
    saved = await tx.rows(f"SELECT * FROM accounts WHERE id = {ACCOUNT_ID}", key)
    theirs = """DELETE FROM imported WHERE account IS NULL
        AND import IN (SELECT id FROM imports WHERE community = ? AND platform = ?)"""
    await tx.execute(f"{theirs} AND user_id = ?3 AND ?3 != ''", key)
    for login in {login_of(each) for each in (player, *map(player_from, saved))}:
        await tx.execute(f"{theirs} AND user_id = '' AND login = ?", (*key[:2], login))

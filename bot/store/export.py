"""What is in the database, as files for a spreadsheet or another program."""

import csv
import json
import re
import sqlite3
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from bot.store.folder import DATABASE
from bot.store.integrity import cannot_use, read_only


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"


_WHO = (
    "communities.name AS community, accounts.platform AS platform, user_id, accounts.name AS name"
)
_ACCOUNTS = "accounts JOIN communities ON communities.id = accounts.community"
_TIME = "strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS time"
_COMMUNITY = "JOIN communities ON communities.id = {}.community"
_BARRAGE_FIGURES = ", ".join(
    f"json_extract(figures, '$.{name}') AS {name}"
    for name in ("shooters", "bullets", "hits", "blocked", "missed")
)


def _named(account: str) -> str:
    """Columns for an account that is joined under this name."""
    columns = ("platform", "user_id", "name")
    return ", ".join(f"{account}.{column} AS {account}_{column}" for column in columns)


@dataclass(frozen=True)
class _Sheet:
    name: str
    table: str  # It is written from whichever database has this. Export never upgrades one.
    query: str


_SHEETS = (
    _Sheet(
        "points",
        "accounts",
        f"""SELECT {_WHO}, login, points FROM {_ACCOUNTS}
        ORDER BY communities.id, points DESC, accounts.id""",
    ),
    _Sheet(
        "ledger",
        "ledger",
        f"""SELECT {_TIME}, {_WHO}, amount, reason, key
        FROM {_ACCOUNTS} JOIN ledger ON account = accounts.id ORDER BY ledger.id""",
    ),
    _Sheet(
        "results",
        "results",
        f"""SELECT {_TIME}, {_WHO}, game, ending, score
        FROM {_ACCOUNTS} JOIN results ON account = accounts.id ORDER BY results.id""",
    ),
    _Sheet(
        "barrages",
        "events",
        f"""SELECT {_TIME}, communities.name AS community, ending, {_BARRAGE_FIGURES}, points,
            'barrage:' || key AS key
        FROM events {_COMMUNITY.format("events")}
        WHERE mode = 'barrage' AND paid_to IS NULL ORDER BY events.id""",
    ),
    _Sheet(
        "barrages",
        "barrages",
        f"""SELECT {_TIME}, communities.name AS community, ending, shooters, bullets, hits, blocked,
            missed, points, 'barrage:' || key AS key
        FROM barrages {_COMMUNITY.format("barrages")}
        WHERE ending IS NOT NULL ORDER BY barrages.id""",
    ),
    _Sheet(
        "links",
        "wallets",
        f"""WITH linked AS (SELECT wallet, accounts.* FROM wallets JOIN accounts ON id = account)
        SELECT communities.name AS community,
            one.user_id AS twitch_user_id, one.name AS twitch_name,
            other.user_id AS discord_user_id, other.name AS discord_name, shared.points AS points
        FROM wallet_points AS shared {_COMMUNITY.format("shared")}
        JOIN linked AS one ON one.wallet = shared.wallet AND one.platform = 'twitch'
        JOIN linked AS other ON other.wallet = shared.wallet AND other.platform = 'discord'
        WHERE period = 'all' ORDER BY communities.id, one.id""",
    ),
    _Sheet(
        "links",
        "links",
        f"""SELECT communities.name AS community,
            one.user_id AS twitch_user_id, one.name AS twitch_name,
            other.user_id AS discord_user_id, other.name AS discord_name,
            one.points + other.points AS points
        FROM links {_COMMUNITY.format("links")} JOIN accounts AS one ON one.id = twitch
        JOIN accounts AS other ON other.id = discord ORDER BY communities.id, one.id""",
    ),
    _Sheet(
        "shop",
        "rewards",
        f"""SELECT communities.name AS community, rewards.name AS reward, price, kind, item,
            seconds, stock, per_viewer
        FROM rewards {_COMMUNITY.format("rewards")} ORDER BY communities.id, rewards.id""",
    ),
    _Sheet(
        "purchases",
        "purchases",
        f"""SELECT {_TIME}, {_WHO}, purchases.name AS reward, price, kind, state,
            'shop:' || purchases.id AS key
        FROM {_ACCOUNTS} JOIN purchases ON account = accounts.id ORDER BY purchases.id""",
    ),
    _Sheet(
        "audit",
        "audit",
        f"""SELECT {_TIME}, communities.name AS community, {_named("actor")}, action, detail,
            {_named("subject")}
        FROM audit {_COMMUNITY.format("audit")}
        LEFT JOIN accounts AS actor ON actor.id = audit.actor
        LEFT JOIN accounts AS subject ON subject.id = audit.subject ORDER BY audit.id""",
    ),
    _Sheet(
        "settings",
        "settings",
        f"""SELECT communities.name AS community, key, value
        FROM settings {_COMMUNITY.format("settings")} ORDER BY communities.id, key""",
    ),
)
# Also after ; and the like: a spreadsheet set up for another separator starts a new cell there.
_FORMULA = re.compile(r"(?:^|(?<=[;,\t\r\n]))(?=[\s\"\x00-\x1f\u200b-\u200f\ufeff]*[-=+@－＝＋＠])")


def export(data_dir: Path, folder: Path, form: Format) -> list[Path]:
    """Write one file for each sheet, all of the same moment, even while games are being played."""
    write = _write_csv if form is Format.CSV else _write_json
    with read_only(data_dir / DATABASE) as connection:
        connection.row_factory = sqlite3.Row
        connection.execute("BEGIN")
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        queries = {folder / f"{s.name}.{form}": s.query for s in _SHEETS if s.table in tables}
        for path, query in queries.items():
            draft = path.with_name(f"{path.name}.part")
            try:
                folder.mkdir(parents=True, exist_ok=True)
                try:
                    write(draft, connection.execute(query))
                    draft.replace(path)
                finally:
                    draft.unlink(missing_ok=True)
            except OSError as error:
                raise cannot_use(path, error) from None
    return list(queries)


def _write_csv(path: Path, rows: sqlite3.Cursor) -> None:
    # Without the byte-order mark, Excel garbles every name that isn't ASCII.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(column[0] for column in rows.description)
        for row in rows:
            writer.writerow(_FORMULA.sub("'", v) if isinstance(v, str) else v for v in row)


def _write_json(path: Path, rows: sqlite3.Cursor) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("[")
        for number, row in enumerate(rows):
            file.write(",\n" if number else "\n")
            file.write(json.dumps(dict(row), ensure_ascii=False))
        file.write("\n]\n")

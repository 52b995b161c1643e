"""Points, payments and results as files for a spreadsheet or another program."""

import csv
import json
import re
import sqlite3
from enum import StrEnum
from pathlib import Path

from bot.store.folder import DATABASE
from bot.store.soundness import cannot_use, read_only


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"


_WHO = "communities.name AS community, platform, user_id, accounts.name AS name"
_ACCOUNTS = "accounts JOIN communities ON communities.id = accounts.community"
_TIME = "strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS time"
_SHEETS = {
    "points": f"""SELECT {_WHO}, login, points FROM {_ACCOUNTS}
        ORDER BY communities.id, points DESC, accounts.id""",
    "ledger": f"""SELECT {_TIME}, {_WHO}, amount, reason, key
        FROM {_ACCOUNTS} JOIN ledger ON account = accounts.id ORDER BY ledger.id""",
    "results": f"""SELECT {_TIME}, {_WHO}, game, ending, score
        FROM {_ACCOUNTS} JOIN results ON account = accounts.id ORDER BY results.id""",
}
# Also after ; and the like: a spreadsheet set up for another separator starts a new cell there.
_FORMULA = re.compile(r"(?:^|(?<=[;,\t\r\n]))(?=[\s\"\x00-\x1f\u200b-\u200f\ufeff]*[-=+@－＝＋＠])")


def export(data_dir: Path, folder: Path, form: Format) -> list[Path]:
    """Write one file for each sheet, all of the same moment, even while games are being played."""
    write = _write_csv if form is Format.CSV else _write_json
    paths = [folder / f"{sheet}.{form}" for sheet in _SHEETS]
    with read_only(data_dir / DATABASE) as connection:
        connection.row_factory = sqlite3.Row
        connection.execute("BEGIN")
        for path, query in zip(paths, _SHEETS.values(), strict=True):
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
    return paths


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

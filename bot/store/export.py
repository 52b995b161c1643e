"""What is in the database, as files for a spreadsheet or another program."""

import csv
import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.store.export_format import Format
from bot.store.folder import DATABASE
from bot.store.integrity import cannot_use
from bot.store.read_only import read_only
from bot.store.sheets import SHEETS, UNPAID, Sheet

Cells = Sequence[object]
Batches = Iterable[list[Cells]]
# Is given about how many rows there are, and gives what to call with each number that are done.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]

_BATCH = 2000  # Rows in memory at a time.
# Also after ; and the like: a spreadsheet set up for another separator starts a new cell there.
_FORMULA = re.compile(r"[;,\t\r\n](?=[\s\"\x00-\x1f\u200b-\u200f\ufeff]*[-=+@－＝＋＠])")


@dataclass(frozen=True)
class Exported:
    paths: list[Path]
    unpaid: list[tuple[str, str]]  # The community and the mode of each event not yet paid in full.


def export(
    data_dir: Path,
    folder: Path,
    form: Format,
    progress: Progress = lambda _: nullcontext(lambda _: None),
) -> Exported:
    """Write one file for each sheet, all of the same moment, even while games are being played."""
    try:
        with read_only(data_dir / DATABASE) as db:
            db.execute("BEGIN")
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            sheets = {folder / f"{s.name}.{form}": s for s in SHEETS if _has(db, s)}
            counts = (db.execute(f"SELECT count(*) FROM {s.table}") for s in sheets.values())
            with progress(sum(count.fetchone()[0] for count in counts)) as advance:
                for path, sheet in sheets.items():
                    _write(path, form, db.execute(sheet.query), advance)
            unpaid = [row for table in tables & UNPAID.keys() for row in db.execute(UNPAID[table])]
    except sqlite3.Error as error:
        raise cannot_use(data_dir / DATABASE, error) from None
    return Exported(list(sheets), unpaid)


def _has(db: sqlite3.Connection, sheet: Sheet) -> bool:
    rows = db.execute("SELECT name FROM pragma_table_info(?)", (sheet.table,))
    columns = [name for (name,) in rows]
    return sheet.column in columns if sheet.column else bool(columns)


def _write(path: Path, form: Format, rows: sqlite3.Cursor, advance: Callable[[int], None]) -> None:
    def batches() -> Iterator[list[Cells]]:
        while batch := rows.fetchmany(_BATCH):
            yield batch
            advance(len(batch))

    write = _write_csv if form is Format.CSV else _write_json
    draft = path.with_name(f"{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write(draft, [column[0] for column in rows.description], batches())
        draft.replace(path)
    except OSError as error:
        raise cannot_use(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _write_csv(path: Path, names: Sequence[str], batches: Batches) -> None:
    # Without the byte-order mark, Excel garbles every name that isn't ASCII.
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write("\ufeff")
        writer = csv.writer(file)
        writer.writerow(names)
        for batch in batches:
            writer.writerows(zip(*map(_without_formulas, zip(*batch, strict=True)), strict=True))


def _without_formulas(column: Cells) -> Cells:
    """One search clears most columns. A search of each cell would be half of an export's time."""
    texts = [cell for cell in set(column) if isinstance(cell, str)]
    if not _FORMULA.search("\n".join(["", *texts])):
        return column
    return [_FORMULA.sub(r"\g<0>'", f"\n{c}")[1:] if isinstance(c, str) else c for c in column]


def _write_json(path: Path, names: Sequence[str], batches: Batches) -> None:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    with path.open("w", encoding="utf-8") as file:
        file.write("[")
        for number, batch in enumerate(batches):
            file.write(",\n" if number else "\n")
            file.write(",\n".join(encode(dict(zip(names, row, strict=True))) for row in batch))
        file.write("\n]\n")

"""From a file's bytes to each viewer's balance, and the reason for each row that has none."""

import hashlib
import math
import re
from collections.abc import Iterator
from itertools import chain, islice

from bot.point_files.columns import Columns, find_columns
from bot.point_files.formats import Grid, grids
from bot.point_files.model import (
    MAX_NAME,
    MAX_ROWS,
    Cell,
    FileRow,
    Line,
    PointFile,
    Unreadable,
    login_key,
    printable,
)
from bot.point_files.numbers import decimal_mark, readings
from config.text import fold, trim, visible

_HEAD = 200  # Lines that the columns are found from.
_BEFORE_NAME = re.compile(r"^'?(?:[@＠]|(?:https?://)?(?:www\.)?twitch\.tv/)?", re.IGNORECASE)
_WITH_LOGIN = re.compile(r"[^\x00-\x7f]\S* \((\w+)\)", re.ASCII)  # As Twitch shows "名前 (login)".
_ID = re.compile(r"[\w:-]{1,64}")
_TOTALS = ("total", "totals", "sum", "grand total")


def read_points(data: bytes, platform: str, column: str = "") -> PointFile:
    """Raises `Unreadable`. `column` is the label of the points, where there is a choice."""
    first_fault = None
    for grid in grids(data):
        lines = _filled(grid.lines)
        head = list(islice(lines, _HEAD))
        try:
            columns = find_columns(head, platform, column)
        except Unreadable as fault:
            if fault.choices and not column:
                raise
            first_fault = first_fault or fault
        else:
            return _read(grid, chain(head[columns.start :], lines), columns, platform)
    raise first_fault or Unreadable("empty")


def _filled(lines: Iterator[Line]) -> Iterator[Line]:
    for number, raw in lines:
        cells = [trim(cell) if isinstance(cell, str) else cell for cell in raw]
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            yield number, cells


def _read(grid: Grid, lines: Iterator[Line], columns: Columns, platform: str) -> PointFile:
    rows: list[FileRow] = []
    amounts: list[Cell] = []
    for number, cells in lines:
        if len(rows) == MAX_ROWS:
            raise Unreadable("too_many_rows", most=MAX_ROWS)
        if cells != columns.header:  # Which comes again where pages were pasted together.
            rows.append(_viewer(number, cells, columns, platform, grid.separator))
            amounts.append(_at(cells, columns.points))
    read = {"name": columns.name, "id": columns.user_id, "points": columns.points}
    if columns.is_id_unsure and columns.name is not None and _are_own_numbers(rows):
        rows, read["id"] = [row._replace(user_id="") for row in rows], None
    file = PointFile(
        grid.unit,
        {role: columns.labels[at] for role, at in read.items() if at is not None},
        [columns.labels[at] for at in sorted({*columns.choices, columns.points})],
        rows=rows,
    )
    _add_amounts(file, amounts, grid.separator)
    _skip_total(rows)
    _skip_repeats(rows)
    file.order = [at for at, row in enumerate(rows) if not row.fault]
    file.order.sort(key=lambda at: f"{rows[at].user_id} {login_key(rows[at].name)}")
    digest = hashlib.sha256()
    for row in map(rows.__getitem__, file.order):
        digest.update(f"{row.user_id or login_key(row.name)!a} {row.amount}\n".encode())
    file.fingerprint = digest.hexdigest()
    return file


def _at(cells: list[Cell], column: int | None) -> Cell:
    return cells[column] if column is not None and column < len(cells) else ""


def _viewer(
    number: int, cells: list[Cell], columns: Columns, platform: str, separator: str
) -> FileRow:
    name, user_id = _name(_at(cells, columns.name)), _user_id(_at(cells, columns.user_id))
    row = FileRow(number, user_id, name[:MAX_NAME], 0)
    if separator and len(cells) > len(columns.labels):
        return row._replace(fault="extra_cells")
    if (theirs := str(_at(cells, columns.platform))) and fold(theirs) != platform:
        return row._replace(fault="other_platform", detail=printable(theirs))
    if len(name) > MAX_NAME or not name.isprintable():
        return row._replace(fault="bad_name")
    return row


def _name(cell: Cell) -> str:
    if isinstance(cell, float):  # A spreadsheet takes a login of digits for a number.
        return f"{cell:.15g}"
    if cell.isascii() and cell.replace("_", "").isalnum():
        return cell
    name = _BEFORE_NAME.sub("", cell if cell.isascii() else visible(cell)).strip()
    return found[1] if (found := _WITH_LOGIN.fullmatch(name)) else name


def _user_id(cell: Cell) -> str:
    """Empty for one that a spreadsheet has rounded, as it does past 15 digits."""
    if isinstance(cell, str):
        if _ID.fullmatch(cell := cell.removeprefix("'")):
            return "" if len(cell) > 16 and cell.isdigit() and not cell[15:].strip("0") else cell
        if "e" in cell.lower():
            return ""
    number = max(readings(cell).values(), default=0.0)
    return str(int(number)) if number.is_integer() and 0 < number < 1e15 else ""


def _are_own_numbers(rows: list[FileRow]) -> bool:
    """Row numbers or a database's keys, where Firebot has Twitch's ids."""
    ids = [row.user_id for row in rows if row.user_id]
    return "1" in ids or sum(map(str.isdigit, ids)) * 2 <= len(ids)


def _add_amounts(file: PointFile, amounts: list[Cell], separator: str) -> None:
    mark, is_proven = decimal_mark(amounts, separator)
    for at, (row, cell) in enumerate(zip(file.rows, amounts, strict=True)):
        if row.fault:
            continue
        found = readings(cell)
        amount, fault = max(found.values(), key=abs, default=0.0), ""
        if len(set(found.values())) > 1:  # Such as 1,234.
            if found.get(mark) == amount:
                file.thousands = file.thousands or str(cell)
            elif is_proven:
                amount = found[mark]
            else:
                fault = "unclear"
        if not (row.name or row.user_id):
            fault = "no_name"
        elif not found:
            fault = "no_points" if cell == "" else "not_a_number"
        elif amount <= 0:
            fault = "negative" if amount else "zero"
        detail = printable(str(cell)) if fault else ""
        file.rows[at] = FileRow(row.line, row.user_id, row.name, amount, fault, detail)


def _skip_total(rows: list[FileRow]) -> None:
    """Somebody may be called Total, so it must also be last, and no less than the others' sum."""
    if len(rows) > 1 and fold((last := rows[-1]).name or last.user_id).rstrip(":") in _TOTALS:
        others = sum(row.amount for row in rows[:-1] if row.fault in ("", "negative"))
        if last.amount >= others or math.isclose(last.amount, others):
            rows[-1] = last._replace(fault="total")


def _skip_repeats(rows: list[FileRow]) -> None:
    """The largest balance is kept, so that the order of the rows changes nothing."""
    by_id: dict[str, int] = {}
    by_login: dict[str, int] = {}
    sound = (at for at, row in enumerate(rows) if not row.fault)
    for at in sorted(sound, key=lambda at: -rows[at].amount):
        row, login = rows[at], login_key(rows[at].name)
        kept = by_id.get(row.user_id, by_login.get(login))
        # Two ids with one name are two viewers, of whom one has been renamed since.
        if kept is None or "" != row.user_id != rows[kept].user_id != "":
            if row.user_id:
                by_id[row.user_id] = at
            if login:
                by_login.setdefault(login, at)
        else:
            rows[at] = row._replace(fault="repeat", detail=str(rows[kept].line))

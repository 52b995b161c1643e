"""CSV, xlsx and JSON, each as numbered lines of cells. A file's name is never looked at."""

import codecs
import csv
import io
import re
import zipfile
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TextIO

from bot.point_files.json_rows import json_lines
from bot.point_files.model import MAX_BYTES, MAX_COLUMNS, MEGABYTE, Cell, Line, Unreadable
from config.files import encoding_of

MAX_UNPACKED = 200 * MEGABYTE
MAX_PART = 32 * MEGABYTE  # Of a workbook's other parts, which unlike its sheets are held whole.
MAX_LINE = 20_000  # Characters.
MAX_LINES = 2**20  # With the empty ones. It is all that a spreadsheet has.
MAX_SHEETS = 20

_SEPARATORS = "\t;|,"  # The comma is last, since numbers have it too.
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{"])')
_MARKUP = re.compile(r"\s*<(?:!doctype|\?xml|html|table)\b", re.IGNORECASE)  # A saved web page.
_NOTE = re.compile(r"\n[ \t]*(?:```|//|#).*")  # A comment, or the fence of a pasted block.
_OTHER_KINDS = (b"\xd0\xcf\x11\xe0", b"SQLite format", b"%PDF", b"{\\rtf", b"\x1f\x8b", b"\x89PNG")
_CHATBOT_SHEETS = ("points", "currency")


@dataclass(frozen=True)
class Grid:
    unit: str
    lines: Iterator[Line]
    separator: str = ""


def grids(data: bytes) -> Iterator[Grid]:
    """One, or a workbook's sheets with the likeliest first."""
    if len(data) > MAX_BYTES:
        raise Unreadable("too_big", most=MAX_BYTES // MEGABYTE)
    if data.startswith(b"PK\x03\x04"):
        yield from _sheets(data)
        return
    if data.startswith(_OTHER_KINDS) or not (encoding := encoding_of(data)):
        raise Unreadable("other_kind")
    start = _text(data, encoding).read(MAX_LINE)
    if "\0" in start or _MARKUP.match(start):
        raise Unreadable("other_kind")
    if _JSON.match(_NOTE.sub("", f"\n{start}")):
        yield Grid("entry", json_lines(codecs.iterencode(_pieces(data, encoding), "utf-8")))
    else:
        separator = _separator(start.split("\n")[:50])
        yield Grid("line", _csv_lines(data, encoding, separator), separator)


def _text(data: bytes, encoding: str) -> TextIO:
    codec = "utf_8_sig" if encoding == "utf_8" else encoding
    return io.TextIOWrapper(io.BytesIO(data), codec, errors="replace")


def _pieces(data: bytes, encoding: str) -> Iterator[str]:
    text = _text(data, encoding)
    before = "\n"
    while piece := text.read(2**16):
        yield _NOTE.sub("", before + piece)
        before = ""


def _separator(lines: list[str]) -> str:
    if named := _SEP_LINE.fullmatch(lines[0]):
        return named[1] if named[1] in _SEPARATORS else ","

    def splits(separator: str) -> int:
        rows = (next(csv.reader([line], delimiter=separator)) for line in lines)
        return sum(sum(bool(cell.strip()) for cell in row) > 1 for row in rows)

    best = max(_SEPARATORS, key=splits)
    return best if splits(best) else " "


def _text_lines(data: bytes, encoding: str) -> Iterator[str]:
    text = _text(data, encoding)
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
        if len(line) > MAX_LINE:
            raise Unreadable("long_line", line=number, most=MAX_LINE)
        if number > MAX_LINES:
            raise Unreadable("too_many_lines", most=MAX_LINES)
        yield "" if line.startswith(("# ", "\x1a")) or _SEP_LINE.fullmatch(line) else line


def _csv_lines(data: bytes, encoding: str, separator: str) -> Iterator[Line]:
    lines = _text_lines(data, encoding)
    try:
        deque(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 0)
    except csv.Error:
        # Some bots quote nothing, and one viewer's stray quote would swallow the lines after it.
        for number, line in enumerate(_text_lines(data, encoding), 1):
            yield number, [*next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
        return
    reader = csv.reader(_text_lines(data, encoding), delimiter=separator, skipinitialspace=True)
    number = 1
    for cells in reader:
        yield number, [*cells]
        number = reader.line_num + 1


def _sheets(data: bytes) -> Iterator[Grid]:
    from openpyxl import load_workbook  # It is slow to load, and most files are CSV.

    try:
        _check_unpacked(zipfile.ZipFile(io.BytesIO(data)).infolist())
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    except Unreadable:
        raise
    except Exception:  # noqa: BLE001 (A damaged workbook can raise nearly anything.)
        raise Unreadable("bad_workbook") from None
    sheets = sorted(book.worksheets, key=lambda sheet: sheet.title.lower() not in _CHATBOT_SHEETS)
    for sheet in sheets[:MAX_SHEETS]:
        sheet.reset_dimensions()  # Some programs state them wrongly.
        yield Grid("row", _sheet_lines(sheet.iter_rows(values_only=True)))


def _check_unpacked(parts: list[zipfile.ZipInfo]) -> None:
    """`zipfile` unpacks no more than a part's stated size."""
    held_whole = (part for part in parts if not re.search("/worksheets/|/media/", part.filename))
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise Unreadable("unpacks_too_big", most=MAX_UNPACKED // MEGABYTE)
    if sum(part.file_size for part in held_whole) > MAX_PART:
        raise Unreadable("unpacks_too_big", most=MAX_PART // MEGABYTE)


def _sheet_lines(rows: Iterator[tuple[object, ...]]) -> Iterator[Line]:
    try:
        for number, row in enumerate(islice(rows, MAX_LINES), 1):
            yield number, [_cell(value) for value in row[: MAX_COLUMNS + 1]]
    except Exception:  # noqa: BLE001 (As above.)
        raise Unreadable("bad_workbook") from None


def _cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(value)
    return "" if value is None else str(value)

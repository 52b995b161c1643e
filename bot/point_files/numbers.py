"""Balances as spreadsheets write them. The whole column decides what a point and a comma mean."""

import math
import re
from collections.abc import Iterable

from bot.point_files.model import Cell

_AROUND = re.compile(r"^['+]?\s*|\s*(?:points?|pts)$", re.IGNORECASE)
_NO_DIGIT = re.compile(r"\D")
_MINUS = re.compile(r"[-−–]\s*(.+)|\((.+)\)|(.+)-")


def _written(decimal: str, group: str) -> re.Pattern[str]:
    gap = rf"[{group}\s'’_]"
    grouped = rf"(?!0)\d{{1,3}}(?:{gap}\d{{3}})+|(?!0)\d\d?(?:{gap}\d\d)+{gap}\d{{3}}"
    return re.compile(rf"({grouped}|\d+|(?=[{decimal}]\d))(?:[{decimal}](\d*))?([eE][-+]?\d\d?)?")


_BY_MARK = {".": _written(".", ","), ",": _written(",", ".")}


def readings(cell: Cell) -> dict[str, float]:
    """Its value under each decimal mark that fits it: none if it is no number."""
    if isinstance(cell, float):
        return dict.fromkeys(_BY_MARK, cell) if math.isfinite(cell) else {}
    if len(cell) > 40:
        return {}
    if cell.isdecimal():
        return dict.fromkeys(_BY_MARK, float(cell))
    text, sign = _AROUND.sub("", cell), 1
    if minus := _MINUS.fullmatch(text):
        text, sign = minus[minus.lastindex or 0], -1
    return {
        mark: sign * float(f"0{_NO_DIGIT.sub('', found[1])}.{found[2] or 0}{found[3] or ''}")
        for mark, pattern in _BY_MARK.items()
        if (found := pattern.fullmatch(text))
    }


def decimal_mark(cells: Iterable[Cell], separator: str) -> tuple[str, bool]:
    """The mark, and whether the numbers prove it. If they have both, there is none."""
    proven = {mark for found in map(readings, cells) if len(found) == 1 for mark in found}
    if len(proven) == 1:
        return proven.pop(), True
    # Spreadsheets put semicolons between cells where the comma is the decimal mark.
    return "" if proven else "," if separator == ";" else ".", False

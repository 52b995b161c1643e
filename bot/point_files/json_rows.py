"""The viewers in JSON of any usual shape, read a piece at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain, islice

import ijson

from bot.point_files.columns import names_a_viewer
from bot.point_files.model import MAX_COLUMNS, MAX_ROWS, Cell, Line, Unreadable, printable

MAX_DEPTH = 20
MAX_DIGITS = 600  # ijson crashes the process on a whole number that Python finds too long.
_TOO_LONG = re.compile(rb"(?<![0-9])[0-9]{%d}" % (MAX_DIGITS + 1))
_SAMPLE = 1000  # Entries whose keys become the columns.

_Record = dict[str, Cell]


@dataclass(slots=True)
class _Open:
    """An object or a list whose end hasn't come yet."""

    is_list: bool
    cells: _Record = field(default_factory=dict)
    key: str = ""
    holds_rows: bool = False


class _Stream:
    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = pieces
        self._end = b""  # Of the piece before, where a number may have begun.

    def read(self, size: int) -> bytes:
        piece = next(self._pieces, b"") if size else b""
        if _TOO_LONG.search(joined := self._end + piece):
            raise Unreadable("bad_json", cause=f"a number has more than {MAX_DIGITS} digits")
        self._end = joined[-MAX_DIGITS:]
        return piece


def json_lines(pieces: Iterator[bytes]) -> Iterator[Line]:
    """The keys, as line 0, and then each entry."""
    try:
        records = _records(ijson.basic_parse(_Stream(pieces), multiple_values=True))
        first = list(islice(records, _SAMPLE))
        keys = list(dict.fromkeys(chain(*first)))[: MAX_COLUMNS + 1]
        if has_header := any(keys) and not keys[0].isdigit():
            yield 0, [*keys]
        for number, record in enumerate(chain(first, records), 1):
            yield (
                number,
                [record.get(key, "") for key in keys] if has_header else [*record.values()],
            )
    except (ijson.JSONError, ValueError, ArithmeticError, SystemError) as error:
        cause = str(error).partition("\n")[0]
        raise Unreadable("bad_json", cause=printable(cause, 80).rstrip(".")) from None


def _records(events: Iterator[tuple[str, object]]) -> Iterator[_Record]:
    stack = [_Open(is_list=True)]  # Around the whole, for a file with one object on each line.
    for event, value in events:
        top = stack[-1]
        if event == "map_key":
            top.key = str(value)
        elif event in ("start_map", "start_array"):
            if len(stack) > MAX_DEPTH:
                raise Unreadable("bad_json", cause="it is nested too deeply")
            stack.append(_Open(event == "start_array"))
        elif event in ("end_map", "end_array"):
            yield from _closed(stack.pop(), stack)
        else:
            top.cells[str(len(top.cells)) if top.is_list else top.key] = _cell(value)
            if len(top.cells) > MAX_ROWS:
                raise Unreadable("too_many_rows", most=MAX_ROWS)


def _closed(done: _Open, stack: list[_Open]) -> Iterator[_Record]:
    parent, cells = stack[-1], done.cells
    if done.holds_rows or not cells:
        parent.holds_rows |= done.holds_rows
    elif not parent.is_list:
        if not done.is_list:  # Such as Firebot's {"currency": {"coins": 5}}.
            parent.cells |= {f"{parent.key}.{key}": cell for key, cell in cells.items()}
    elif len(stack) == 1 and not done.is_list and _is_by_name(cells):
        yield from ({"name": key.rpartition(".")[2], "points": n} for key, n in cells.items())
    elif not any(not each.is_list and any(map(names_a_viewer, each.cells)) for each in stack[2:]):
        # A list inside a viewer's own entry holds their roles or items, and no other viewers.
        parent.holds_rows = True
        yield cells


def _is_by_name(cells: _Record) -> bool:
    """Such as {"ann": 5, "bob": 7}, alone or under one key."""
    is_flat = len({key.rpartition(".")[0] for key in cells}) == 1
    numbers = sum(isinstance(cell, float) or cell[:1].isdigit() for cell in cells.values())
    is_viewer = any(names_a_viewer(key) and isinstance(cell, str) for key, cell in cells.items())
    return is_flat and not is_viewer and numbers * 2 > len(cells) and "_total" not in cells


def _cell(value: object) -> Cell:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        return "" if value is None else str(value)
    # A float would round one of Discord's ids.
    return str(value) if isinstance(value, int) and abs(value) >= 10**15 else float(value)

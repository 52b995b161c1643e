"""Finds the header, if there is one, and the columns with the viewer and the points."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.point_files.model import MAX_COLUMNS, Cell, Line, Unreadable, printable
from bot.point_files.numbers import readings
from config.text import fold

# Each is in order of preference, and as `_plain` gives it.
_NAMES = (
    *("login", "userlogin", "username", "user", "viewer", "viewername", "name", "displayname"),
    *("nickname", "nick", "player", "chatter", "key", "variable"),
)
_IDS = ("userid", "viewerid", "id")
_POINTS = ("points", "currentpoints", "point", "balance", "currency", "loyaltypoints", "amount")
# Numbers that bots export beside the points.
_NOT_POINTS = re.compile(
    r"^total(?!points|$)|^(?:no|nr|pos|position|place|index|level|xp|exp|raids|unnamed\d*)$|^$"
    r"|(?:user|twitch|youtube|trovo|kick|discord|mixitup|^ta|^)id$|username$|^rank"
    r"|hours|minutes|seconds|watch|^time|alltime|messages|lastseen|date$|(?:created|updated)at"
    r"|onlineat"
)


@dataclass(frozen=True)
class Columns:
    labels: list[str]
    header: list[Cell]  # Empty if the file has none.
    start: int  # How many of the first lines come before the viewers.
    name: int | None
    user_id: int | None
    is_id_unsure: bool  # It is headed just "ID", which may be the other bot's own number.
    platform: int | None
    points: int
    choices: list[int]


@lru_cache(maxsize=1024)
def _plain(label: Cell) -> str:
    return re.sub(r"[\W_]", "", fold(str(label)[:100]))


def names_a_viewer(label: Cell) -> bool:
    plain = _plain(label)
    return plain in _NAMES or plain in _IDS or plain.endswith("username")


def find_columns(head: Sequence[Line], platform: str, wanted: str) -> Columns:
    """From the first lines that aren't empty. `wanted` is the points' label, or empty."""
    rows = [cells for _, cells in head]
    start = _start(rows)
    header, sample = rows[start - 1] if start else [], rows[start:]
    if not sample:
        raise Unreadable("empty")
    width = len(header) or max(map(len, sample))
    if width > MAX_COLUMNS:
        raise Unreadable("too_many_columns", most=MAX_COLUMNS)
    plain = [_plain(cell) for cell in header]
    labels = [printable(str(cell)) for cell in header] or [""] * width
    labels = [
        label if label and labels.count(label) == 1 else str(at + 1)
        for at, label in enumerate(labels)
    ]
    kinds = [_kind([row[at] for row in sample if at < len(row)]) for at in range(width)]

    def first(names: Iterable[str]) -> int | None:
        return next((plain.index(name) for name in names if name in plain), None)

    own = (platform + ending for ending in ("login", "username", "name", "user", ""))
    name = first((*own, *_NAMES))
    # Streamlabs' `id`, which stands beside `channel`, is its own.
    user_id = first(
        (f"{platform}id", f"{platform}userid", *_IDS[: -1 if "channel" in plain else 3])
    )
    if name is None and user_id is None:
        if "text" not in kinds or any(map(names_a_viewer, header)):
            raise Unreadable("no_names", columns=", ".join(labels[:12]))
        name = kinds.index("text")
    numbers = [at for at in range(width) if kinds[at] == "number" and at not in (name, user_id)]
    if header:
        likely = first(_POINTS)
        choices = [at for at in numbers if at == likely or not _NOT_POINTS.search(plain[at])]
    else:  # A number before the name is a rank. Streamlabs Chatbot: name, rank, points, hours.
        choices = [at for at in numbers if at > (name or 0)] or numbers
        likely = 2 if kinds[:4] == ["text", "text", "number", "number"] else None
    points = _points(labels, choices, likely, wanted)
    is_id_unsure = user_id is not None and plain[user_id] == "id"
    return Columns(
        labels, header, start, name, user_id, is_id_unsure, first(["platform"]), points, choices
    )


def _start(rows: Sequence[list[Cell]]) -> int:
    """After the header, which may have a title above it. 0 if there is none."""
    for at, cells in enumerate(rows):
        is_words = len(cells) > 1 and not any(map(readings, cells))
        if is_words and any(map(names_a_viewer, cells)):
            return at + 1
    # Or one in a language that we don't know.
    at = next((at for at, row in enumerate(rows) if len(row) > 1 and any(map(readings, row))), 0)
    return at if at and len(rows[at - 1]) >= len(rows[at]) else 0


def _kind(cells: list[Cell]) -> str:
    filled = [cell for cell in cells if cell != ""]
    numbers = sum(bool(readings(cell)) for cell in filled)
    return "" if not filled else "number" if numbers * 2 >= len(filled) else "text"


def _points(labels: list[str], choices: list[int], likely: int | None, wanted: str) -> int:
    named = [labels[at] for at in choices]
    if wanted:
        for at, label in enumerate(labels):
            if fold(label) == fold(wanted):
                return at
        columns = ", ".join(labels[:12])
        raise Unreadable("no_such_column", named, column=printable(wanted), columns=columns)
    if likely is not None:
        return likely
    if len(choices) > 1:
        raise Unreadable("which_column", named, columns=", ".join(named[:12]))
    if not choices:
        raise Unreadable("no_points", columns=", ".join(labels[:12]))
    return choices[0]

"""What a file of points is read into, and how large one may be."""

import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

MEGABYTE = 2**20
MAX_BYTES = 64 * MEGABYTE
MAX_ROWS = 250_000
MAX_COLUMNS = 200
MAX_NAME = 100  # Characters.

Cell = str | float  # A number only if the file itself says that it is one.
Line = tuple[int, list[Cell]]


class Unreadable(Exception):
    """`reason` names a line under `import.file` in the messages, and `values` fill it in."""

    def __init__(self, reason: str, choices: list[str] | None = None, **values: str | int) -> None:
        super().__init__(reason)
        self.reason, self.choices, self.values = reason, choices or [], values


class FileRow(NamedTuple):
    line: int
    user_id: str
    name: str
    amount: float
    fault: str = ""  # Why it is skipped: a line under `import.skip` in the messages.
    detail: str = ""


@dataclass
class PointFile:
    unit: str  # What a row's number counts: "line", "row" or "entry".
    columns: dict[str, str]  # The label of each that was read: "name", "id" and "points".
    choices: list[str]  # The labels of all that could be the points.
    thousands: str = ""  # A number such as 1,234 that was read as a whole one.
    fingerprint: str = ""  # The same for the same balances, in whatever form and order.
    rows: list[FileRow] = field(default_factory=list)
    order: list[int] = field(default_factory=list)  # Of the rows with no fault, by id and login.


def login_key(name: str) -> str:
    """Not `fold`: José's points are not for jose."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFC", name.casefold())


def printable(text: str, most: int = 40) -> str:
    """Short, and with nothing that could steer a terminal or turn a line around."""
    if not text.isprintable():
        text = "".join(char if char.isprintable() else "?" for char in text[: most + 1])
    return text if len(text) <= most else f"{text[:most]}…"

"""Opens a database to read it, also on a disk that is full or can't be written."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

_NO_ROOM_BESIDE = ("SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
_WITHOUT_LOCKS = "win32-none" if os.name == "nt" else "unix-none"


def journal_of(path: Path) -> Path:
    """After a crash this file holds the newest moves, so it goes wherever the database goes."""
    return path.with_name(f"{path.name}-wal")


@contextmanager
def read_only(path: Path, *, at_rest: bool = False) -> Iterator[sqlite3.Connection]:
    """`at_rest` keeps SQLite from making files beside it, and is wrong if anyone may write."""
    try:
        connection = _open(path, "immutable=1" if at_rest else "mode=ro")
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(_NO_ROOM_BESIDE):
            raise
        # The journal's index can't be made. Every writer needs that file, so there is none.
        if journal_of(path).exists():
            connection = _open(path, f"mode=ro&vfs={_WITHOUT_LOCKS}", index_in_memory=True)
        else:
            connection = _open(path, "immutable=1")
    with closing(connection):
        yield connection


def _open(path: Path, options: str, *, index_in_memory: bool = False) -> sqlite3.Connection:
    # Not `as_uri()` alone: for a network share it gives a host name, which SQLite refuses.
    place = path.absolute().as_uri().removeprefix("file://")
    place = place if place.startswith("/") else f"//{place}"
    with ExitStack() as on_failure:
        connection = sqlite3.connect(f"file://{place}?{options}", uri=True, isolation_level=None)
        on_failure.callback(connection.close)
        if index_in_memory:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("PRAGMA user_version")  # The first read is what opens the journal.
        connection.execute("PRAGMA temp_store = MEMORY")  # Or a sort would need room on a disk.
        on_failure.pop_all()
    return connection

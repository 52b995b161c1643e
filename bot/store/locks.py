"""Another program, such as a database editor, may hold the database's write lock."""

import sqlite3
from contextlib import closing
from pathlib import Path

from config.errors import Problem

WAY_OUT = "Close any program that has it open, such as a database editor with unsaved changes."
_PROBE_SECONDS = 2


class Locked(sqlite3.OperationalError):
    """A write was refused for that reason."""

    sqlite_errorname = "SQLITE_BUSY"

    def __init__(self) -> None:
        super().__init__("another program has locked the database")


class LockedOut(Problem):
    def __init__(self, path: Path | str) -> None:
        super().__init__(f"{path} is locked by another program. {WAY_OUT}")


def is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def is_locked(path: Path) -> bool:
    """Whether a writer holds the lock and commits nothing. A busy Chatcade does commit."""
    try:
        with closing(sqlite3.connect(path, _PROBE_SECONDS, isolation_level=None)) as connection:
            before = connection.execute("PRAGMA data_version").fetchone()
            try:
                connection.execute("BEGIN IMMEDIATE")
            except sqlite3.Error:
                if connection.execute("PRAGMA data_version").fetchone() == before:
                    raise
    except sqlite3.Error as error:
        return is_busy(error)
    return False

"""Whether a database file can be trusted, found out without changing it."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.store.locks import LockedOut, is_busy
from bot.store.read_only import journal_of, read_only
from config.errors import Problem

_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"


class BadDatabase(Problem):
    """The file is damaged or too new. The text says which, and whoever catches it adds the fix."""


class TooNew(BadDatabase):
    pass


def migrations() -> list[str]:
    """The scripts in order. A database's `user_version` is the number of the last one applied."""
    folder = files("bot.store") / "migrations"
    scripts = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def examine(path: Path, *, thorough: bool = False) -> int:
    """The version of an existing file. `thorough` also compares each index with its table."""
    scripts = migrations()
    try:
        with read_only(path, at_rest=not journal_of(path).exists()) as connection:
            version: int = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > len(scripts):
                raise TooNew(f"{path} was saved by a newer version of Chatcade.")
            check = "integrity_check" if thorough else "quick_check"
            whole = connection.execute(f"PRAGMA {check}(1)").fetchone() == ("ok",)
            tables = set(connection.execute(_TABLES))
    except sqlite3.Error as error:
        if is_about_access(error):
            raise cannot_use(path, error) from None
        whole = False
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes.
        whole = False
    if not whole:
        raise BadDatabase(f"{path} is damaged.")
    if not (_tables_of(scripts[:version]) <= tables if version > 0 else not tables):
        raise BadDatabase(f"{path} is damaged, or is not Chatcade's: its tables are wrong.")
    return version


def cannot_use(path: Path | str, error: Exception) -> Problem:
    if is_busy(error):
        return LockedOut(path)
    cause = getattr(error, "strerror", None) or error
    return Problem(
        f"{path} can't be used: {cause}. Check that the disk has room, that your account may "
        "write there, and that no other program has the file open."
    )


def is_about_access(error: sqlite3.Error) -> bool:
    kinds = ("BUSY", "CANTOPEN", "FULL", "IOERR", "LOCKED", "PERM", "READONLY")
    return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(kinds)


def _tables_of(scripts: list[str]) -> set[tuple[str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for script in scripts:
            model.executescript(script)
        return set(model.execute(_TABLES))

"""Brings the database up to date, unless it is one that must be left alone."""

import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from bot.store.backups import Occasion, back_up, saved_backups
from bot.store.folder import DATABASE
from bot.store.integrity import BadDatabase, TooNew, cannot_use, examine, migrations
from config.errors import Problem

log = logging.getLogger(__name__)

_OLDEST_SQLITE = (3, 35)  # For RETURNING, and an upsert that names no conflict.


class UnusableDatabase(Problem):
    def __init__(self, text: str, fault: BadDatabase) -> None:
        super().__init__(text)
        self.is_too_new = isinstance(fault, TooNew)


def usable_version(data_dir: Path, *, thorough: bool = False) -> int:
    """0 if there is no database yet. Raises `Problem`, with the way out, if it can't be used."""
    _check_sqlite()
    path = data_dir / DATABASE
    if not path.exists():
        return 0
    try:
        version = examine(path, thorough=thorough)
        if version == 0 and path.stat().st_size == 0 and saved_backups(data_dir):
            raise BadDatabase(f"{path} is damaged: it is empty.")
    except BadDatabase as fault:
        text = f"{fault} It has been left untouched. {_way_out(data_dir, fault)}"
        raise UnusableDatabase(text, fault) from None
    return version


def _check_sqlite() -> None:
    """On Linux, Python uses the system's. An old one would start well and then save nothing."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        has, needs = (".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, _OLDEST_SQLITE))
        raise Problem(
            f"This Python has SQLite {has}, and Chatcade needs {needs} or later. Install Chatcade "
            "with `uv tool install --managed-python`, whose Python brings its own, or use Docker."
        )


def _way_out(data_dir: Path, fault: BadDatabase) -> str:
    restore = f'chatcade restore --data-dir "{data_dir}"'
    if isinstance(fault, TooNew):
        return f"Upgrade Chatcade, or go back to a backup that this version can read: {restore}"
    if saved_backups(data_dir):
        return f"To go back to the newest sound backup, run: {restore}"
    return (
        "There is no backup in the data folder. If you have one elsewhere, run `chatcade restore "
        f"FILE`. To start afresh, move {DATABASE} and any {DATABASE}-wal out of the folder."
    )


def migrate(data_dir: Path) -> None:
    path = data_dir / DATABASE
    version = usable_version(data_dir)
    pending = migrations()[version:]
    if version and pending:
        try:
            backup = back_up(data_dir, Occasion.UPGRADE, time.time())
        except BadDatabase as fault:
            raise UnusableDatabase(f"{fault} {_way_out(data_dir, fault)}", fault) from None
        log.info("Upgrading the database. Its backup is %s", backup)
    elif not version and (backups := saved_backups(data_dir)):
        # By its name, since the newest backup will soon be one of the empty database.
        log.warning(
            "Starting a new, empty database. To bring back the old one, stop Chatcade and run: "
            'chatcade restore %s --data-dir "%s"',
            backups[0].path.name,
            data_dir,
        )
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(pending, version + 1):
                connection.executescript(
                    f"BEGIN; {script}\n; PRAGMA user_version = {number}; COMMIT;"
                )
    except sqlite3.Error as error:
        raise cannot_use(path, error) from None

"""Checked copies of the database, in the data folder's `backups`."""

import os
import re
import secrets
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from bot.store.folder import DATABASE
from bot.store.integrity import BadDatabase, cannot_use, examine
from bot.store.read_only import journal_of, read_only
from bot.store.tokens import write_private
from config.errors import Problem

FOLDER = "backups"
ORDER = "backup-order.txt"  # Their names as they were made. A date is only as good as the clock.
STAMP = "%Y-%m-%d-%H%M%S"
HEADROOM = 16 * 2**20  # Bytes left for play: a backup must never be what fills the disk.
_ABANDONED = 3600  # Seconds after which a draft is taken to be left by a crash.


class Occasion(StrEnum):
    DAILY = "daily"
    MANUAL = "manual"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


KEPT = {Occasion.DAILY: 7, Occasion.UPGRADE: 3, Occasion.RESTORE: 3}  # Manual ones all stay.
_NAME = re.compile(rf"({'|'.join(Occasion)})-(\d{{4}}-\d\d-\d\d-\d{{6}})\.db")


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    occasion: Occasion
    stamp: str  # UTC, as 2030-01-31-235959.


def stamp(now: float) -> str:
    return time.strftime(STAMP, time.gmtime(now))


def saved_backups(data_dir: Path) -> list[Backup]:
    """The latest made first."""
    found = [
        Backup(path, Occasion(name[1]), name[2])
        for path in (data_dir / FOLDER).glob("*.db")
        if (name := _NAME.fullmatch(path.name))
    ]
    by_name = {backup.path.name: backup for backup in found}
    names: list[str] = []
    with suppress(OSError):
        names = (data_dir / ORDER).read_text(encoding="ascii", errors="replace").split()
    made = [by_name.pop(name) for name in names if name in by_name]
    # Any other goes by its date, unless that is still to come: then it says nothing.
    now, unlisted = stamp(time.time()), sorted(by_name.values(), key=lambda each: each.stamp)
    for backup in (each for each in unlisted if each.stamp <= now):
        earlier = (n for n, each in enumerate(made, 1) if each.stamp <= backup.stamp)
        made.insert(max(earlier, default=0), backup)
    return [*(each for each in unlisted if each.stamp > now), *made][::-1]


def back_up(data_dir: Path, occasion: Occasion, now: float) -> Path:
    """Older backups go only once the new one has passed its check."""
    saved = saved_backups(data_dir)
    older = [backup.path for backup in saved if backup.occasion is occasion]
    while (target := data_dir / FOLDER / f"{occasion}-{stamp(now)}.db").exists():
        now += 1
    copy_checked(data_dir / DATABASE, target)
    try:
        names = [*(backup.path.name for backup in reversed(saved)), target.name]
        write_private(data_dir / ORDER, "\n".join(names).encode())
        if occasion in KEPT:
            for path in older[KEPT[occasion] - 1 :]:
                path.unlink()
        for draft in target.parent.glob(f"*.db.{'[0-9a-f]' * 8}.part*"):
            if abs(time.time() - draft.stat().st_mtime) > _ABANDONED:
                draft.unlink()
    except OSError:
        pass  # Windows won't delete a file that is open. The next backup tries again.
    return target


def back_up_daily(data_dir: Path, now: float) -> Path | None:
    """None if today has its backup."""
    days = {b.stamp[:10] for b in saved_backups(data_dir) if b.occasion is Occasion.DAILY}
    return None if stamp(now)[:10] in days else back_up(data_dir, Occasion.DAILY, now)


def copy_checked(source: Path, target: Path) -> None:
    """Copy a database, even one in use, as one self-contained file that appears only if sound."""
    draft = target.with_name(f"{target.name}.{secrets.token_hex(4)}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        size = sum(path.stat().st_size for path in (source, journal_of(source)) if path.exists())
        if shutil.disk_usage(target.parent).free < size + HEADROOM:
            raise Problem(
                f"The disk is too full for a copy of the database in {target.parent}. "
                f"Free {(size + HEADROOM) // 2**20 + 1} MB there, or give `chatcade backup` a "
                "folder on another disk."
            )
        try:
            with read_only(source) as original, closing(sqlite3.connect(draft)) as copy:
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            examine(draft, thorough=True)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (BadDatabase, sqlite3.Error, OSError) as error:
        examine(source, thorough=True)  # Blame the original if it is at fault.
        raise cannot_use(target, error) from None


def restore(data_dir: Path, backup: Path, now: float) -> Path | None:
    """Put a backup in the database's place, and give where the replaced one is kept.

    The caller has claimed the folder.
    """
    database = data_dir / DATABASE
    if not examine(backup, thorough=True):
        raise BadDatabase(f"{backup} is empty.")
    ready = data_dir / f"{DATABASE}.restoring"
    try:
        shutil.copyfile(backup, ready)
        if journal_of(backup).exists():
            copy_checked(backup, ready)
        with ready.open("rb+") as file:
            os.fsync(file.fileno())
        kept = _keep(data_dir, now) if database.exists() else None
        _drop_journal(data_dir)
        ready.replace(database)
    except OSError as error:
        raise cannot_use(database, error) from None
    finally:
        ready.unlink(missing_ok=True)
    return kept


def set_aside(data_dir: Path, now: float) -> None:
    """Make way for an empty database. The caller has claimed the folder."""
    _keep(data_dir, now)
    _drop_journal(data_dir)
    (data_dir / DATABASE).unlink()


def _drop_journal(data_dir: Path) -> None:
    """It must not be played into the next database."""
    for ending in ("-wal", "-shm", "-journal"):
        (data_dir / f"{DATABASE}{ending}").unlink(missing_ok=True)


def _keep(data_dir: Path, now: float) -> Path:
    database = data_dir / DATABASE
    try:
        if examine(database, thorough=True):
            return back_up(data_dir, Occasion.RESTORE, now)
    except BadDatabase:
        pass  # Then it is kept byte for byte, for a newer version or a repair tool.
    while (aside := data_dir / FOLDER / f"set-aside-{stamp(now)}").exists():
        now += 1
    aside.mkdir(parents=True)
    for path in (database, journal_of(database)):
        if path.exists():
            shutil.copyfile(path, aside / path.name)
    return aside / DATABASE

"""`chatcade backup`, `restore` and `export`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from bot.store import backups
from bot.store.backups import Occasion
from bot.store.export import export
from bot.store.export_format import Format
from bot.store.folder import DATABASE, DEMO, claim, is_claimed
from bot.store.integrity import BadDatabase, examine
from bot.store.migrate import usable_version
from config.errors import Problem


def make_backup(data_dir: Path, target: Path | None, *, is_folder: bool) -> None:
    _need_database(data_dir)
    if target and (is_folder or target.is_dir()):
        target /= f"chatcade-{backups.stamp(time.time())}.db"
    if target and target.exists():
        raise Problem(f"{target} exists already. Give the backup a new name.")
    try:
        if target:
            backups.copy_checked(data_dir / DATABASE, target)
        else:
            target = backups.back_up(data_dir, Occasion.MANUAL, time.time())
    except BadDatabase:
        usable_version(data_dir, thorough=True)  # Which adds the way out.
        raise
    typer.echo(f"Saved and checked: {target}")


def restore_backup(data_dir: Path, source: Path | None, *, ask: bool) -> None:
    if is_claimed(data_dir):
        raise Problem("Chatcade is running on this data folder. Stop it, then restore.")
    with claim(data_dir):
        if source is None:
            source = _newest_sound(data_dir)
            question = f"Go back to {source.name} (the time is UTC)?"
            if ask and not typer.confirm(question):
                raise Problem("Nothing was changed.")
        elif not source.exists():
            source = _by_name(data_dir, source)
        if not source.is_file() or source.resolve() == (data_dir / DATABASE).resolve():
            raise Problem(f"{source} is not a backup. Look in {data_dir / backups.FOLDER}.")
        try:
            kept = backups.restore(data_dir, source, time.time())
        except BadDatabase as fault:
            raise Problem(f"{fault} Nothing was changed. Choose another backup.") from None
    typer.echo(f"Restored {source}")
    if kept:
        typer.echo(f"The database that it replaced is kept as {kept}")


def export_data(data_dir: Path, folder: Path | None, form: Format) -> None:
    folder, demo = folder or data_dir / "exports", data_dir / DEMO
    if (demo / DATABASE).exists() and (data_dir / DATABASE).exists():
        typer.echo(f'This leaves out the demo. For its data, give --data-dir "{demo}"')
    elif (demo / DATABASE).exists():
        typer.echo("Only the demo has been run here, so this is the demo's data.")
        data_dir = demo
    _need_database(data_dir)
    exported = export(data_dir, folder, form, _progress_bar)
    for path in exported.paths:
        typer.echo(f"Wrote {path}")
    for community, mode in exported.unpaid:
        typer.echo(
            f"A payment is still pending: these files lack points from a {mode} of {community}. "
            "It is paid when it ends, or after a crash at Chatcade's next start. Export again then."
        )


@contextmanager
def _progress_bar(rows: int) -> Iterator[Callable[[int], None]]:
    with typer.progressbar(length=rows, label="Exporting", file=sys.stderr) as bar:
        yield bar.update
        bar.update(rows)  # Some sheets have fewer rows than their tables.


def _need_database(data_dir: Path) -> None:
    if not usable_version(data_dir):
        demo = data_dir / DEMO
        raise Problem(
            f"There is no database in {data_dir} yet. If yours is elsewhere, give --data-dir."
            + (f" The demo's is in {demo}" if (demo / DATABASE).exists() else "")
        )


def _by_name(data_dir: Path, source: Path) -> Path:
    """A bare name is looked for among the backups."""
    saved = data_dir / backups.FOLDER / source.name
    if source.parent != Path.cwd() or not saved.exists():
        raise Problem(f"There is no file {source}. The backups are in {saved.parent}.")
    return saved


def _newest_sound(data_dir: Path) -> Path:
    for backup in backups.saved_backups(data_dir):
        if backup.occasion is Occasion.RESTORE:  # Else restoring twice would undo itself.
            continue
        try:
            if examine(backup.path, thorough=True):
                return backup.path
        except BadDatabase as fault:
            typer.echo(f"Passed over: {fault}")
    raise Problem(
        f"There is no sound backup in {data_dir / backups.FOLDER}. "
        "If you have one elsewhere, run `chatcade restore FILE`."
    )

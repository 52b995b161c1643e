"""The commands and their flags. Each imports what it needs when it runs, so that help is quick."""

import os
import sys
import traceback
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from bot.cli.redaction import redact
from bot.store.export import Format
from config.errors import Problem

HOST = "127.0.0.1"
PORT = 8787

program = typer.Typer(
    name="chatcade",
    help="Games for a live stream's chat. Start with `chatcade demo`, then `chatcade setup`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They print local variables, which hold tokens.
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

DataDir = Annotated[
    str,
    typer.Option(
        metavar="FOLDER",
        show_default=False,
        help="Where the config and the points are kept. Default: CHATCADE_DATA_DIR, or a folder "
        "in your profile.",
    ),
]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 is any.")]


def start() -> None:
    try:
        program(prog_name="chatcade")
    except Problem as problem:
        sys.exit(redact(str(problem)))
    except OSError as error:
        if error.filename is None:
            sys.exit(redact(traceback.format_exc()))
        sys.exit(
            f"{error.filename} can't be used: {error.strerror}. "
            "Check that the disk has room and that your account may write there."
        )
    except Exception:  # noqa: BLE001 (Python would print it with its secrets.)
        sys.exit(redact(traceback.format_exc()))


def _path(typed: str) -> Path:
    # cmd.exe turns "C:\folder\" into C:\folder" and expands no ~.
    return Path(os.path.expanduser(typed.strip().strip('"'))).absolute()  # noqa: PTH111


def _folder(given: str) -> Path:
    named = given.strip() or os.environ.get("CHATCADE_DATA_DIR", "").strip()
    return _path(named) if named else user_data_path("chatcade", appauthor=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"chatcade {version('chatcade')}")
        raise typer.Exit


@program.callback()
def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


@program.command()
def demo(
    port: Port = PORT,
    data_dir: DataDir = "",
    crowd: Annotated[int, typer.Option(help="How many simulated viewers.")] = 60,
    seed: Annotated[int | None, typer.Option(help="Makes the luck repeatable.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open it.")] = False,
) -> None:
    """Try every game in your browser, with no accounts."""
    from bot.cli.demo import show_demo

    show_demo(_folder(data_dir), port, crowd, seed, browser=not no_browser)


@program.command()
def run(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = HOST,
    port: Port = PORT,
    data_dir: DataDir = "",
) -> None:
    """Go live. Ctrl-C stops."""
    from bot.cli.live import go_live

    go_live(_folder(data_dir), host, port)


@program.command()
def backup(
    file: Annotated[str, typer.Argument(help="Default: in the data folder's backups.")] = "",
    data_dir: DataDir = "",
) -> None:
    """Save a checked copy of the database, even while live."""
    from bot.cli.data import make_backup

    make_backup(_folder(data_dir), _path(file) if file else None)


@program.command()
def restore(
    file: Annotated[str, typer.Argument(help="Default: the newest sound backup.")] = "",
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
    data_dir: DataDir = "",
) -> None:
    """Go back to a backup. The present database is kept."""
    from bot.cli.data import restore_backup

    restore_backup(_folder(data_dir), _path(file) if file else None, ask=not yes)


@program.command()
def export(
    folder: Annotated[str, typer.Argument(help="Default: the data folder's exports.")] = "",
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.CSV,
    data_dir: DataDir = "",
) -> None:
    """Write the points, the ledger and the results as CSV or JSON."""
    from bot.cli.data import export_data

    export_data(_folder(data_dir), _path(folder) if folder else None, form)

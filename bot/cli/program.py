"""The commands and their flags. Each imports what it needs when it runs, so that help is quick."""

import errno
import os
import sqlite3
import sys
import traceback
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from bot.cli.lastrun import HOST, PORT, last_run
from bot.host.redaction import redact
from bot.store.export_format import Format
from bot.store.integrity import cannot_use, is_about_access
from config.errors import Problem

_DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)

program = typer.Typer(
    name="chatcade",
    help="Games for a live stream's chat. Try `chatcade demo`, then `chatcade start`.",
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
LastPort = Annotated[
    int | None,
    typer.Option(min=1, max=65535, help=f"Chatcade's port. Default: the last used, or {PORT}."),
]


def start(arguments: list[str] | None = None) -> None:
    try:
        program(arguments, prog_name="chatcade")
    except Problem as problem:
        sys.exit(redact(str(problem)))
    except Exception as error:  # noqa: BLE001 (Python would print it with its secrets.)
        sys.exit(redact(_about_the_disk(error) or traceback.format_exc()))


def _about_the_disk(error: Exception) -> str | None:
    """Any write can meet a full or read-only disk, and none should end in a traceback."""
    if isinstance(error, OSError) and (error.filename or error.errno in _DISK_FAULTS):
        return str(cannot_use(error.filename or "The data folder", error))
    if isinstance(error, sqlite3.Error) and is_about_access(error):
        return str(cannot_use("The database", error))
    return None


def _path(typed: str) -> Path:
    # cmd.exe turns "C:\folder\" into C:\folder" and expands no ~.
    return Path(os.path.expanduser(typed.strip().strip('"'))).absolute()  # noqa: PTH111


def _folder(given: str) -> Path:
    named = given.strip() or os.environ.get("CHATCADE_DATA_DIR", "").strip()
    folder = _path(named) if named else user_data_path("chatcade", appauthor=False)
    # The Microsoft Store's Python keeps AppData elsewhere, and OBS needs the path that is real.
    return Path(os.path.realpath(folder))


def _made_folder(given: str) -> Path:
    """Where a folder really is shows only once it exists."""
    with suppress(OSError):  # Claiming it says why.
        _folder(given).mkdir(mode=0o700, parents=True, exist_ok=True)
    return _folder(given)


def _last_port(data_dir: str) -> int:
    last = last_run(_folder(data_dir))
    return last.port if last else PORT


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
    crowd: Annotated[int, typer.Option(help="How many simulated viewers.")] = 20,
    seed: Annotated[int | None, typer.Option(help="Makes the luck repeatable.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open it.")] = False,
) -> None:
    """Try every game in your browser, with no accounts."""
    from bot.cli.demo import show_demo

    show_demo(_made_folder(data_dir), port, crowd, seed, browser=not no_browser)


@program.command()
def run(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = HOST,
    port: Port = PORT,
    data_dir: DataDir = "",
) -> None:
    """Go live. Ctrl-C stops."""
    from bot.cli.live import go_live

    go_live(_made_folder(data_dir), host, port)


@program.command("start")
def start_in_browser(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help=f"Default: the last used, or {PORT}, or a free one."),
    ] = None,
    data_dir: DataDir = "",
) -> None:
    """Go live, and open the home page, where Chatcade is set up."""
    from bot.cli.start import start_and_open

    start_and_open(_made_folder(data_dir), port)


@program.command(hidden=True)
def tray(port: LastPort = None, data_dir: DataDir = "") -> None:
    """What Chatcade.exe runs: `start`, behind an icon by the clock."""
    if sys.platform == "win32":
        from bot.cli.tray import run_in_tray

        run_in_tray(_made_folder(data_dir), port)
    else:
        raise Problem("Only Windows has the icon by the clock. Use `chatcade start`.")


@program.command()
def setup(
    channel: Annotated[str | None, typer.Option(help="The Twitch channel.")] = None,
    twitch_client_id: Annotated[str | None, typer.Option(help="Signs in to Twitch.")] = None,
    sign_in: Annotated[bool, typer.Option("--sign-in", help="Sign in to Twitch anew.")] = False,
    discord_token: Annotated[str | None, typer.Option(help="The Discord bot's token.")] = None,
    discord_server: Annotated[str | None, typer.Option(help="The Discord server's id.")] = None,
    youtube_channel: Annotated[str | None, typer.Option(help="Its handle or link.")] = None,
    youtube_api_key: Annotated[str | None, typer.Option(help="Your key for YouTube.")] = None,
    kick_channel: Annotated[str | None, typer.Option(help="The Kick channel.")] = None,
    other_bot: Annotated[
        str | None,
        typer.Option(metavar="yes|no", help="Yes leaves words such as !points to another bot."),
    ] = None,
    community: Annotated[str | None, typer.Option(help="Which to set up. Default: main.")] = None,
    launcher: Annotated[str, typer.Option(metavar="FOLDER", help="Where it goes.")] = "",
    no_check: Annotated[bool, typer.Option("--no-check", help="Contact no platform.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Ask nothing.")] = False,
    port: LastPort = None,
    data_dir: DataDir = "",
) -> None:
    """Connect your chats and OBS, in a few questions.

    If any answer is given as a flag, nothing is asked and the rest stays as it is. The answer -
    clears a value.
    """
    from bot.cli.setup import set_up
    from bot.host.other_bots import OTHER_BOT

    flags = {
        "twitch_channel": channel,
        "twitch.client_id": twitch_client_id,
        "twitch.sign_in": "yes" if sign_in else None,
        "discord.token": discord_token,
        "discord_server": discord_server,
        "youtube_channel": youtube_channel,
        "youtube.api_key": youtube_api_key,
        "kick_channel": kick_channel,
        OTHER_BOT: other_bot,
    }
    answers = {key: answer for key, answer in flags.items() if answer is not None}
    set_up(
        _made_folder(data_dir),
        community,
        answers if yes or answers else None,
        port=port or _last_port(data_dir),
        launcher=_path(launcher) if launcher else None,
        check=not no_check,
    )


@program.command()
def doctor(port: LastPort = None, data_dir: DataDir = "") -> None:
    """Check everything, and say how to fix what is wrong."""
    from bot.cli.doctor import examine_all

    if not examine_all(_folder(data_dir), port or _last_port(data_dir)):
        raise typer.Exit(1)


@program.command()
def backup(
    file: Annotated[str, typer.Argument(help="Default: in the data folder's backups.")] = "",
    data_dir: DataDir = "",
) -> None:
    """Save a checked copy of the database, even while live."""
    from bot.cli.data import make_backup

    is_folder = file.strip().endswith(("/", os.sep))
    make_backup(_folder(data_dir), _path(file) if file else None, is_folder=is_folder)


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
    """Write the points, results, purchases and the rest as CSV or JSON."""
    from bot.cli.data import export_data

    export_data(_folder(data_dir), _path(folder) if folder else None, form)


@program.command("import")
def import_points(
    file: Annotated[str, typer.Argument(help="CSV, xlsx or JSON. None lists the imports.")] = "",
    platform: Annotated[str, typer.Option(metavar="NAME", help="The viewers'.")] = "twitch",
    rate: Annotated[str, typer.Option(metavar="NUMBER", help="0.1 gives 1 point for 10.")] = "1",
    column: Annotated[str, typer.Option(metavar="NAME", help="The one with the points.")] = "",
    undo: Annotated[int | None, typer.Option(metavar="NUMBER", help="Take an import back.")] = None,
    community: Annotated[str | None, typer.Option(help="Whose points. Default: main.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
    data_dir: DataDir = "",
) -> None:
    """Bring your viewers' points along from another bot, even while live."""
    from bot.cli.point_import import ImportChoices, import_file, undo_or_list

    if file and undo is not None:
        raise Problem("Give a file to import, or --undo with an import's number, but not both.")
    folder, choices = _made_folder(data_dir), ImportChoices(platform, column, rate)
    if file:
        import_file(folder, community, _path(file), choices, ask=not yes)
    else:
        undo_or_list(folder, community, undo, ask=not yes)

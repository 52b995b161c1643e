"""`chatcade start`, for the command line and for the tray icon."""

import threading
import webbrowser
from pathlib import Path

from bot.cli.browser import open_page
from bot.cli.lastrun import last_run
from bot.cli.live import go_live
from bot.store.folder import AlreadyRunning

HOST = "127.0.0.1"


def start_and_open(data_dir: Path, port: int, stop: threading.Event | None = None) -> None:
    """Run until a signal comes, or if `stop` is given, until that is set: then on any thread.

    If a copy is running already, this opens its home page and returns. A fault in the config or
    the database is shown in the page. Any other, such as a port in use, raises `Problem`.
    """
    try:
        go_live(data_dir, HOST, port, opens=open_page, stop=stop)
    except AlreadyRunning:
        if not open_home(data_dir):
            raise


def open_home(data_dir: Path) -> bool:
    """Open the running copy's home page, if it is known where that is."""
    if last := last_run(data_dir):
        webbrowser.open(last.url)
    return bool(last)

"""`chatcade start`, for the command line and for the tray icon."""

import socket
import threading
import time
import webbrowser
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from bot.cli.browser import open_page
from bot.cli.lastrun import HOST, PORT, last_run
from bot.cli.live import go_live
from bot.store.folder import AlreadyRunning
from bot.store.page_keys import PageKey, new_key

SPARE_PORTS = range(18787, 18797)
PATIENCE = 30  # Seconds for a copy that is still starting.


def start_and_open(data_dir: Path, port: int | None, stop: threading.Event | None = None) -> None:
    """Run until a signal comes, or if `stop` is given, until that is set: then on any thread.

    If a copy is running already, this opens its home page and returns. A fault in the config or
    the database is shown in the page. Any other, such as a named port in use, raises `Problem`.
    """
    try:
        go_live(
            data_dir,
            HOST,
            _choose_port(data_dir) if port is None else port,
            opens=lambda url: open_page(_with_key(data_dir, url)),
            stop=stop,
        )
    except AlreadyRunning:
        if not open_home(data_dir):
            raise


def open_home(data_dir: Path) -> bool:
    """Open the running copy's home page, if it answers."""
    ends = time.monotonic() + PATIENCE
    while not ((last := last_run(data_dir)) and _is_chatcade(last.url)):
        if time.monotonic() > ends:
            return False
        time.sleep(0.2)
    webbrowser.open(_with_key(data_dir, last.url))  # Not on a thread: this process may end now.
    return True


def _choose_port(data_dir: Path) -> int:
    """The last one used, or if another program has that, a spare: nobody is there to name one."""
    last = last_run(data_dir)
    usual = last.port if last and last.port not in SPARE_PORTS else PORT
    for port in (usual, *SPARE_PORTS):
        with suppress(OSError):
            socket.create_server((HOST, port)).close()
            return port
    return usual


def _is_chatcade(url: str) -> bool:
    """The noted address may be an earlier run's, and another program's by now."""
    with (
        suppress(OSError, HTTPException),
        closing(HTTPConnection(urlsplit(url).netloc, timeout=2)) as connection,
    ):
        connection.request("HEAD", "/healthz")
        return connection.getresponse().getheader("Server") == "Chatcade"
    return False


def _with_key(data_dir: Path, url: str) -> str:
    try:
        return f"{url}/#key={new_key(data_dir, PageKey.OPENING)}"
    except OSError:  # A browser that has been here before needs none.
        return url

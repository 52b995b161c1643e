"""`chatcade start` behind an icon by the clock, which is how Windows' installed program runs."""

import ctypes
import os
import sys
import threading
import time
from collections.abc import Callable
from ctypes import wintypes
from pathlib import Path

import pystray

from bot.cli.start import open_home, start_and_open
from bot.store.folder import is_claimed
from config.words import Words
from render.art.logo import logo

assert sys.platform == "win32"

QUIT_EVENT = "Local\\ChatcadeQuit"  # scripts/windows/installer.nsi sets it.
_DOUBLE_CLICK = 1  # Seconds.
_PATIENCE = 5  # Seconds. Windows waits no longer than this when it shuts down.
_WM_CLOSE, _WM_QUERYENDSESSION, _WM_ENDSESSION = 0x10, 0x11, 0x16
_FOR_EVER = -1


def run_in_tray(data_dir: Path, port: int | None) -> None:
    if is_claimed(data_dir) and open_home(data_dir):  # The running copy has the icon.
        return
    stop, stopped = threading.Event(), threading.Event()
    _stop_for_the_installer(stop)
    icon = _icon(data_dir, stop, stopped)
    shown = threading.Thread(target=icon.run, name="tray", daemon=True)
    shown.start()
    try:
        start_and_open(data_dir, port, stop)
    finally:
        stopped.set()
        icon.stop()
        shown.join(_PATIENCE)  # Or the icon would stay until the mouse next passed over it.


def _icon(data_dir: Path, stop: threading.Event, stopped: threading.Event) -> pystray.Icon:
    words = Words()
    menu = pystray.Menu(
        pystray.MenuItem(words("tray.open"), _opener(data_dir), default=True),
        pystray.MenuItem(words("tray.folder"), lambda: os.startfile(data_dir)),  # noqa: S606
        pystray.Menu.SEPARATOR,
        pystray.MenuItem(words("tray.quit"), lambda: stop.set()),  # noqa: PLW0108
    )
    ctypes.windll.user32.SetProcessDPIAware()  # Or the menu is blurred on a scaled screen.
    icon = pystray.Icon("Chatcade", logo(256), "Chatcade", menu)

    def end_session(is_ending: int, _reason: int) -> None:
        if is_ending:  # Windows ends the process as soon as this returns.
            stop.set()
            stopped.wait(_PATIENCE)

    # pystray has no public way to hear these, and would answer no to a shutdown.
    icon._message_handlers |= {
        _WM_QUERYENDSESSION: lambda *_: True,
        _WM_ENDSESSION: end_session,
        _WM_CLOSE: lambda *_: stop.set(),
    }
    return icon


def _opener(data_dir: Path) -> Callable[[], None]:
    """On a thread, as it waits while Chatcade starts. Clicks meanwhile open no more tabs."""
    opening = threading.Lock()

    def open_once() -> None:
        try:
            open_home(data_dir)
            time.sleep(_DOUBLE_CLICK)
        finally:
            opening.release()

    def clicked() -> None:
        if opening.acquire(blocking=False):
            threading.Thread(target=open_once, daemon=True).start()

    return clicked


def _stop_for_the_installer(stop: threading.Event) -> None:
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateEventW.restype = wintypes.HANDLE
    event = wintypes.HANDLE(kernel.CreateEventW(None, True, False, QUIT_EVENT))

    def wait() -> None:
        if kernel.WaitForSingleObject(event, _FOR_EVER) == 0:
            stop.set()

    threading.Thread(target=wait, name="installer", daemon=True).start()

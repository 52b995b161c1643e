"""What Chatcade.exe runs. With no console to print to, a failure is told in a message box."""

import ctypes
import os
import sys
import traceback
from collections.abc import Callable, Sequence

from bot.cli import prepare

TOLD = 20  # The exit status after a box. For any other but 0, Chatcade.exe shows one of its own.
_BAD_FLAGS = 2
_LONGEST = 1500  # Characters, so that the box's button stays on the screen.
_ERROR_IN_FRONT = 0x10 | 0x10000 | 0x40000


def run_and_tell(flags: Sequence[str], tell: Callable[[str], None]) -> int:
    try:
        text = _why_it_ended(flags)
    except Exception:  # noqa: BLE001 (Its own files can't be loaded, so no secret has been read.)
        text = (
            "Chatcade's own files are damaged. Run the installer again: your points and settings "
            f"are kept.\n\n{traceback.format_exc(-1)}"
        )
    if text:
        tell(text if len(text) <= _LONGEST else f"…{text[-_LONGEST:]}")
    return TOLD if text else 0


def _why_it_ended(flags: Sequence[str]) -> str | None:
    prepare()

    from bot.cli.program import start
    from config.words import Words

    try:
        start(["tray", *flags])
    except SystemExit as end:
        if end.code == _BAD_FLAGS:
            return Words()("tray.flags", given=" ".join(flags))
        return str(end.code) if end.code else None
    return None


def _show_box(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "Chatcade", _ERROR_IN_FRONT)


if __name__ == "__main__":
    # All is saved by now, and a thread that hangs would keep the installer waiting.
    os._exit(run_and_tell(sys.argv[1:], _show_box))

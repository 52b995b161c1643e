"""Keys that open the home page once, so that no address ever holds a lasting token.

An address shows on stream while a browser starts, and stays in its history. Only someone who may
write in the data folder can make a key.
"""

import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from bot.model.tokens import is_token, new_token
from bot.store.tokens import FOLDER, write_private

OPENING_LASTS = 600  # Seconds.


class PageKey(StrEnum):
    OPENING = "opening.key"  # In the address that the browser is given.
    REPAIR = "repair.key"  # What the page holds while Chatcade can't start, and has no tokens.


def new_key(data_dir: Path, kind: PageKey) -> str:
    """It takes the last one's place."""
    write_private(data_dir / FOLDER / kind, (key := new_token()).encode())
    return key


def saved_key(data_dir: Path, kind: PageKey) -> str | None:
    path = data_dir / FOLDER / kind
    with suppress(OSError, ValueError):
        if kind is PageKey.REPAIR or time.time() - path.stat().st_mtime < OPENING_LASTS:
            return path.read_text(encoding="ascii") or None
    return None


def spend_key(data_dir: Path, kind: PageKey, given: str) -> bool:
    if not ((key := saved_key(data_dir, kind)) and is_token(given, key)):
        return False
    with suppress(OSError):  # A folder that can't be written is what the page has to explain.
        (data_dir / FOLDER / kind).unlink()
    return True

"""Where and when Chatcade last started on a data folder, or is set up to, for other commands."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

FILE = "address.txt"
HOST = "127.0.0.1"
PORT = 8787


@dataclass(frozen=True)
class LastRun:
    url: str  # As this machine reaches it.
    port: int
    started: float


def note_run(data_dir: Path, url: str) -> None:
    with suppress(OSError):  # Nothing that is on air depends on it.
        (data_dir / FILE).write_text(url, encoding="utf-8")


def last_run(data_dir: Path) -> LastRun | None:
    path = data_dir / FILE
    with suppress(OSError, ValueError):
        found = re.fullmatch(r"http://[^/]+:([0-9]{1,5})", path.read_text(encoding="utf-8"))
        if found and int(found[1]) < 2**16:
            return LastRun(found[0], int(found[1]), path.stat().st_mtime)
    return None

"""The Yahtzee solver's table, kept in the data folder so that it is built only once."""

import logging
import threading
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from math import prod
from pathlib import Path

import numpy as np

from games.yahtzee.solver import SHAPE, Solver, build_table

log = logging.getLogger(__name__)

FILE = "yahtzee-table.bin"

# The file is this line, the SHA-256 of the values, and the values.
_HEADER = b"Chatcade Yahtzee table 1\n"  # Count up when the rules or the table's layout change.
_VALUE = np.dtype("<f8")
_SIZE = prod(SHAPE) * _VALUE.itemsize

_REST = 0.006  # Seconds between steps, so that a table which nobody waits for slows nothing.

_one_at_a_time = threading.Lock()
_awaited = threading.Event()


def hurry() -> None:
    _awaited.set()


def load_or_build(data_dir: Path, *, gently: bool = False) -> Solver:
    """Blocks for a few seconds if there is no sound table in the folder, so call it in a thread.

    `gently`, it takes some 20 seconds, unless somebody calls `hurry`.
    """
    if not gently:
        hurry()
    path = data_dir / FILE
    with _one_at_a_time:
        values = _read(path)
        if values is None:
            values = _built()
            _write(path, values)
    return Solver(np.frombuffer(values, _VALUE).reshape(SHAPE))


@cache
def _built() -> memoryview:
    return build_table(partial(_awaited.wait, _REST)).astype(_VALUE, copy=False).data.toreadonly()


def _read(path: Path) -> memoryview | None:
    try:
        with path.open("rb") as file:
            header = file.read(len(_HEADER) + sha256().digest_size)
            values = file.read(_SIZE + 1)
    except OSError:
        return None
    if len(values) == _SIZE and header == _HEADER + sha256(values).digest():
        return memoryview(values)
    log.info("%s is damaged or from another version, and will be built again.", path)
    return None


def _write(path: Path, values: memoryview) -> None:
    # No fsync: a file torn by a power cut fails its checksum, and costs only a rebuild.
    draft = path.with_suffix(".part")
    try:
        with draft.open("wb") as file:
            file.write(_HEADER + sha256(values).digest())
            file.write(values)
        draft.replace(path)
    except OSError as error:
        log.warning(
            "%s can't be saved: %s. Hints still work, but take a few seconds after each start.",
            path,
            error.strerror,
        )
        with suppress(OSError):
            draft.unlink()

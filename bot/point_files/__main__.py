"""Reads a file from standard input, and prints it as lines of JSON. See `worker.py`."""

import gc
import json
import sys
import warnings

from bot.point_files.balances import read_points
from bot.point_files.model import MAX_BYTES, Unreadable

_BATCH = 1000


def _send(kind: str, value: object) -> None:
    sys.stdout.write(f"{json.dumps([kind, value])}\n")


def main(platform: str, column: str) -> None:
    gc.disable()  # Collecting took a tenth of the time, and this process ends with its file.
    warnings.simplefilter("ignore")  # openpyxl's, about styles that it can't read.
    try:
        about = vars(read_points(sys.stdin.buffer.read(MAX_BYTES + 1), platform, column))
    except Unreadable as fault:
        _send("unreadable", {"reason": fault.reason, "choices": fault.choices, **fault.values})
        return
    for kind in ("rows", "order"):
        items = about.pop(kind)
        for start in range(0, len(items), _BATCH):
            _send(kind, items[start : start + _BATCH])
    _send("about", about)


if __name__ == "__main__":
    main(*json.loads(sys.argv[1]))

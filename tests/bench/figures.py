"""Taking a figure, and holding it to its target."""

import asyncio
import operator
import sys
import time
from collections.abc import Coroutine

_TESTS = {
    "at least": operator.ge,
    "at most": operator.le,
    "under": operator.lt,
    "exactly": operator.eq,
}
_missed = []


def hold(what, figure, relation, target, unit=""):
    """Print a figure beside its target. If it misses, `run` fails."""
    met = _TESTS[relation](figure, target)
    shown = f"{figure:,}" if isinstance(figure, int) else f"{figure:,.2f}"
    verdict = "" if met else "  MISSED"
    print(
        f"{what}: {shown} {unit}".rstrip(), f"(target: {relation} {target:,}){verdict}", flush=True
    )
    if not met:
        _missed.append(what)


def run(main):
    if isinstance(work := main(), Coroutine):
        asyncio.run(work)
    sys.exit(f"Missed: {'; '.join(_missed)}" if _missed else 0)


def cpu_seconds(work, *args):
    """The seconds, and what `work` gave."""
    began = time.process_time()
    result = work(*args)
    return time.process_time() - began, result


def megabytes(process):
    return process.memory_info().rss / 1e6

"""The limit on one viewer's commands."""

from collections import OrderedDict
from collections.abc import Hashable

WINDOW = 60
MAX_VIEWERS = 100_000


class RateLimit:
    """Counts each viewer's commands in a minute that starts with the first of them."""

    def __init__(self) -> None:
        self._windows: OrderedDict[Hashable, tuple[float, int]] = OrderedDict()  # Oldest first.

    def allows(self, viewer: Hashable, limit: int, now: float) -> bool:
        windows = self._windows
        while windows and (
            len(windows) >= MAX_VIEWERS or next(iter(windows.values()))[0] <= now - WINDOW
        ):
            windows.popitem(last=False)
        start, count = windows.get(viewer, (now, 0))
        windows[viewer] = start, count + 1
        return not limit or count < limit

"""Commands that are not answered yet, counted by channel so that a flood stays in its own."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager


class InProgress(Counter[int]):
    @contextmanager
    def one_more(self, channel: int) -> Iterator[None]:
        self[channel] += 1
        try:
            yield
        finally:
            self[channel] -= 1
            if not self[channel]:
                del self[channel]

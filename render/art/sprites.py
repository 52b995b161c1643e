"""One cache for everything that is drawn once and pasted often, bounded by its size in memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from PIL import Image

Arguments = ParamSpec("Arguments")

_ENTRY_BYTES = 1024  # What an image costs besides its pixels, roughly.


class SpriteCache:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.bytes = 0
        self._images: OrderedDict[Hashable, Image.Image] = OrderedDict()
        self._lock = threading.Lock()

    def keep(self, draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
        """Decorates a drawing function. Its images are shared, so nobody may change them."""

        @wraps(draw)
        def kept(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Image.Image:
            key = (draw, args, tuple(kwargs.items()))
            with self._lock:
                if key in self._images:
                    self._images.move_to_end(key)
                    return self._images[key]
            # Drawn outside the lock, since sprites are made of other sprites.
            image = draw(*args, **kwargs)
            with self._lock:
                if key not in self._images:
                    self._images[key] = image
                    self.bytes += _weight(image)
                while self.bytes > self.limit:
                    self.bytes -= _weight(self._images.popitem(last=False)[1])
            return image

        return kept

    def clear(self) -> None:
        with self._lock:
            self._images.clear()
            self.bytes = 0


def _weight(image: Image.Image) -> int:
    return image.width * image.height * (1 if image.mode == "L" else 4) + _ENTRY_BYTES


SPRITES = SpriteCache(limit=16 * 1024 * 1024)

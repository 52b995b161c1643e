"""One cache for everything that is drawn once and pasted often, bounded by its size in memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from numpy.typing import NDArray
from PIL import Image

Arguments = ParamSpec("Arguments")
Sprite = Image.Image | NDArray[Any]
Drawn = TypeVar("Drawn", bound=Sprite)

_ENTRY_BYTES = 1024  # What an image costs besides its pixels, roughly.


class SpriteCache:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.bytes = 0
        self._images: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._lock = threading.Lock()

    def keep(self, draw: Callable[Arguments, Drawn]) -> Callable[Arguments, Drawn]:
        """Decorates a drawing function. Its images are shared, so nobody may change them."""

        @wraps(draw)
        def kept(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Drawn:
            return self.get((draw, args, tuple(kwargs.items())), lambda: draw(*args, **kwargs))

        return kept

    def get(self, key: Hashable, draw: Callable[[], Drawn]) -> Drawn:
        with self._lock:
            if (found := self._images.get(key)) is not None:
                self._images.move_to_end(key)
                return cast("Drawn", found)
        # Drawn outside the lock, since sprites are made of other sprites.
        image = draw()
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self.bytes += _weight(image)
            while self.bytes > self.limit:
                self.bytes -= _weight(self._images.popitem(last=False)[1])
        return image

    def clear(self) -> None:
        with self._lock:
            self._images.clear()
            self.bytes = 0


def _weight(image: Sprite) -> int:
    if not isinstance(image, Image.Image):
        return image.nbytes + _ENTRY_BYTES
    return image.width * image.height * (1 if image.mode == "L" else 4) + _ENTRY_BYTES


SPRITES = SpriteCache(limit=16 * 1024 * 1024)

"""A picture's pixels, as places in the theme's palette.

That is a quarter of the bytes to fill and to compress, and nothing is left to convert at the end.
"""

import struct
from collections.abc import Callable, Hashable
from functools import cache, lru_cache

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import Image

from render.art.sprites import SPRITES
from render.art.theme import Colour, palette

Indices = NDArray[np.uint8]
Stencil = NDArray[np.uint16]  # How much of each pixel is covered, from 0 to 255, times 256.
Draw = Callable[..., Image.Image]

_OPAQUE = 15  # The steps of a cutout's opacity.
_INDEX = {colour: index for index, colour in enumerate(Colour)}


class Pixels:
    """Whatever reaches past an edge is cut off there."""

    def __init__(self, backdrop: Indices) -> None:
        height, width = backdrop.shape
        # As a PNG has them: each row starts with a zero, which says that it isn't filtered.
        self._rows = np.zeros((height, 1 + width), np.uint8)
        self._indices = self._rows[:, 1:]
        self._indices[:] = backdrop

    def fill(self, colour: Colour, x: int, y: int, width: int, height: int) -> None:
        self._part(x, y, width, height).fill(_INDEX[colour])

    def paint(self, colour: Colour, x: int, y: int, stencil: Stencil) -> None:
        self._look_up(_blends(colour), stencil, x, y)

    def paste_kept(
        self, draw: Draw, args: tuple[Hashable, ...], centre: tuple[int, int], shadow: int
    ) -> None:
        """Like pasting `draw(*args)`, but quicker from the second time on."""
        (height, width), packed = _cutout(draw, args, shadow)
        cutout = np.frombuffer(isal_zlib.decompress(packed), np.uint16).reshape(height, width)
        x, y = centre[0] - width // 2, centre[1] - (height - shadow) // 2
        self._look_up(_overlays(), cutout.astype(np.intp) << 8, x, y)

    def paste(self, sprite: Image.Image, x: int, y: int, shadow: int) -> None:
        part = self._part(x, y, sprite.width, sprite.height + shadow)
        if part.size:
            image, left, top = _coloured(part), min(0, x), min(0, y)
            if shadow:
                image.paste(Colour.SHADOW.value, (left, top + shadow), sprite)
            image.paste(sprite, (left, top), sprite)
            part[:] = nearest(image)

    def reuse(
        self, key: Hashable, box: tuple[int, int, int, int], draw: Callable[[], None]
    ) -> None:
        """Call `draw`, or copy what it last left in the box. The key must stand for all of that."""
        part = self._part(*box)

        def drawn() -> Indices:
            draw()
            return part.copy()

        part[:] = SPRITES.get((key, part.shape), drawn)

    def image(self) -> Image.Image:
        return _coloured(self._indices)

    def png(self) -> bytes:
        """Not by Pillow, whose compression took longer than all the drawing. This takes a sixth."""
        height, width = self._indices.shape
        chunks = (
            b"IHDR" + struct.pack(">II5B", width, height, 8, 3, 0, 0, 0),  # 8 bits, with a palette.
            b"PLTE" + _colours(),
            b"IDAT" + isal_zlib.compress(self._rows.data, 1),
            b"IEND",
        )
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
            for chunk in chunks
        )

    def _look_up(self, table: Indices, rows: NDArray[np.integer], x: int, y: int) -> None:
        part = self._part(x, y, rows.shape[1], rows.shape[0])
        if part.shape != rows.shape:
            rows = rows[max(0, -y) :, max(0, -x) :][: part.shape[0], : part.shape[1]]
        part[:] = table.take(rows + part, mode="wrap")

    def _part(self, x: int, y: int, width: int, height: int) -> Indices:
        if x < 0 or y < 0 or width < 0 or height < 0:  # Numpy would count those from the far edge.
            return self._indices[max(0, y) : max(0, y + height), max(0, x) : max(0, x + width)]
        return self._indices[y : y + height, x : x + width]


def stencil_of(mask: Image.Image) -> Stencil:
    return np.asarray(mask, np.uint16) * np.uint16(256)


def nearest(image: Image.Image) -> Indices:
    return np.asarray(image.quantize(palette=palette(), dither=Image.Dither.NONE))


def _coloured(indices: Indices) -> Image.Image:
    image = Image.fromarray(indices)
    image.putpalette(_colours())
    return image.convert("RGB")


@lru_cache(maxsize=512)
def _cutout(draw: Draw, args: tuple[Hashable, ...], shadow: int) -> tuple[tuple[int, ...], bytes]:
    """Each pixel's opacity and colour. Unpacked, the cards would fill the sprite cache thrice."""
    sprite = draw(*args)
    whole = Image.new("RGBA", (sprite.width, sprite.height + shadow), (*Colour.SHADOW.value, 0))
    if shadow:
        whole.paste((*Colour.SHADOW.value, 255), (0, shadow), sprite)
    whole.alpha_composite(sprite)
    opacity = (np.asarray(whole.getchannel("A"), np.uint16) * _OPAQUE + 127) // 255
    cutout = opacity << 8 | nearest(whole.convert("RGB"))
    return cutout.shape, isal_zlib.compress(cutout.tobytes(), 1)


@cache
def _overlays() -> Indices:
    """What a pixel becomes under a cutout's: look up that times 256, plus its own."""
    under = np.tile(np.arange(256, dtype=np.uint8), (256, 1))
    over = under.T.copy()
    both = _coloured(under), _coloured(over)
    between = (nearest(Image.blend(*both, step / _OPAQUE)) for step in range(1, _OPAQUE))
    return np.stack([under, *between, over]).ravel()


@cache
def _colours() -> bytes:
    return bytes(palette().getpalette() or ())


@cache
def _blends(colour: Colour) -> Indices:
    """What a pixel becomes under this colour: look up its stencil's value plus its own."""
    unchanged = np.arange(256, dtype=np.uint8)
    image = _coloured(np.tile(unchanged, (256, 1)))
    image.paste(colour.value, mask=Image.linear_gradient("L"))
    blends = nearest(image).copy()
    blends[0] = unchanged
    return blends.ravel()

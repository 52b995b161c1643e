"""The colours of every picture, and the fixed palette made from them."""

from enum import Enum
from functools import cache
from itertools import combinations

import numpy as np
from PIL import Image


class Colour(Enum):
    """Pictures use flat areas of these and nothing else, so that 256 colours lose nothing."""

    SHADOW = (0x06, 0x07, 0x16)
    NIGHT = (0x0E, 0x10, 0x28)
    NAVY = (0x14, 0x17, 0x33)
    DUSK = (0x19, 0x1D, 0x41)
    PANEL = (0x20, 0x25, 0x4D)
    RAISED = (0x30, 0x38, 0x70)
    MUTED = (0x9F, 0xA6, 0xD8)
    SILVER = (0xCF, 0xD3, 0xE8)
    PAPER = (0xF8, 0xF6, 0xF0)
    CREAM = (0xFF, 0xEC, 0xB8)
    GOLD = (0xFF, 0xC9, 0x3C)
    AMBER = (0xD8, 0x8E, 0x14)
    BRONZE = (0xF0, 0x92, 0x55)
    SKIN = (0xFF, 0xD0, 0xAA)
    PINK = (0xFF, 0x4D, 0x8D)
    RED = (0xD6, 0x1C, 0x40)
    PLUM = (0x2A, 0x14, 0x34)
    WINE = (0x3B, 0x17, 0x3E)
    TEAL = (0x2E, 0xE6, 0xC5)
    JADE = (0x12, 0x8C, 0x82)
    LIME = (0xA8, 0xE8, 0x4C)
    SKY = (0x58, 0xB6, 0xFF)
    BLUE = (0x35, 0x50, 0xC8)
    VIOLET = (0xB0, 0x8C, 0xFF)


_BRIGHT = (
    Colour.SKY,
    Colour.PINK,
    Colour.VIOLET,
    Colour.BRONZE,
    Colour.LIME,
    Colour.PAPER,
    Colour.TEAL,
    Colour.GOLD,
    Colour.MUTED,
    Colour.SKIN,
)


def bright(number: int) -> Colour:
    """A colour that tells one of several things from its neighbours."""
    return _BRIGHT[number % len(_BRIGHT)]


@cache
def palette() -> Image.Image:
    """The theme's colours, then the blends of two that smooth edges need, spread evenly."""
    chosen = [np.array(colour.value, dtype=np.int64) for colour in Colour]
    steps = np.arange(1, 24)[:, None]
    blends = np.concatenate([a + (b - a) * steps // 24 for a, b in combinations(chosen, 2)])
    gaps = np.min([((blends - colour) ** 2).sum(axis=1) for colour in chosen], axis=0)
    while len(chosen) < 256:
        chosen.append(blends[gaps.argmax()])
        gaps = np.minimum(gaps, ((blends - chosen[-1]) ** 2).sum(axis=1))
    image = Image.new("P", (1, 1))
    image.putpalette(np.array(chosen, dtype=np.uint8).tobytes())
    return image

"""The small mark before a name that says which chat a player is from.

A mark is one private-use character, so that it goes wherever a name does. No viewer can type one:
the word filter and `legible` both drop such characters. `core/marks.js` reads them for the overlay.
"""

import re
from enum import IntEnum

PLAY = ">"  # Drawn as a triangle.
MARK = re.compile("[\ue000-\ue27f]")

_FIRST, _SIGNS = 0xE000, 128


class Tint(IntEnum):
    PLAIN = 0  # A white disc. The others are tiles.
    PURPLE = 1
    RED = 2
    GREEN = 3
    BLUE = 4


def make_mark(sign: str, tint: Tint = Tint.PLAIN) -> str:
    """`sign` is one ASCII character."""
    return chr(_FIRST + _SIGNS * tint + ord(sign.upper()) % _SIGNS)


def read_mark(mark: str) -> tuple[str, Tint]:
    tint, sign = divmod(ord(mark) - _FIRST, _SIGNS)
    return chr(sign), Tint(tint)

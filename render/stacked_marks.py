"""Where the marks above Thai and Lao letters go. The font puts them all on one spot."""

import re
from dataclasses import dataclass

_VOWELS = "\u0e31\u0e34-\u0e37\u0e47\u0e4d\u0eb1\u0eb4-\u0eb7\u0ebb\u0ecd"
_TONES = "\u0e48-\u0e4c\u0e4e\u0ec8-\u0ecc"
_BELOW = "\u0e38-\u0e3a\u0eb8\u0eb9\u0ebc"
_STACK = re.compile(f"(.[{_BELOW}]*)([{_VOWELS}{_TONES}]+)")
_IS_VOWEL = re.compile(f"[{_VOWELS}]")
# Each of these is a ring above the letter before it, and then a letter of its own.
_RINGS_APART = str.maketrans({"\u0e33": "\u0e4d\u0e32", "\u0eb3": "\u0ecd\u0eb2"})
_TALL = "ปฝฟฬປຝຟ"  # Their stems reach up to where a mark would be.
_LIFT, _ASIDE = 0.25, 0.19  # In ems.


@dataclass(frozen=True, slots=True)
class Mark:
    text: str
    after: int  # So many characters of the line come before it.
    left: float  # Ems from where the font would put it.
    up: float


def take_marks(text: str) -> tuple[str, list[Mark]]:
    """The line without those marks, which take no width, and where to draw each."""
    text = text.translate(_RINGS_APART)
    marks: list[Mark] = []
    for stack in _STACK.finditer(text):
        after, left = stack.end(1) - len(marks), _ASIDE * (stack[1][0] in _TALL)
        vowel_first = sorted(stack[2], key=lambda mark: not _IS_VOWEL.match(mark))
        marks += (Mark(mark, after, left, _LIFT * n) for n, mark in enumerate(vowel_first))
    return _STACK.sub(r"\1", text), marks

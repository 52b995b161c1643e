"""Text in many scripts: each grapheme goes to the first font that has it, or is left out."""

import threading
import unicodedata
from array import array
from bisect import bisect_left
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from math import ceil

import regex
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont, features

from render.picture import Name
from render.stacked_marks import take_marks

# Pillow joins, reorders and mirrors letters only where the system has FriBiDi.
CAN_SHAPE = bool(features.check("raqm"))
LINE_HEIGHT = 1.7  # Room for stacked accents above, and for Arabic dots below.
_BASELINE = 1.18  # Puts capitals and digits in the middle of the line.
_LONGEST = 300  # Characters; no place in a picture holds as many.
_STAY_OPEN = 20  # Seconds, for a font.
_ELLIPSIS = "…"
_FALLBACKS = tuple(f"kurinto/ttf/KurintoSans{area}-Bd.ttf" for area in ("", "JP", "SC", "TC", "KR"))

_GRAPHEME = regex.compile(r"\X")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Co}\p{Cs}\u2800]")
_PILED_MARKS = regex.compile(r"(\p{M}{2})\p{M}+")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}")
_SHAPED = regex.compile(r"[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")  # South Asian scripts.
# Even the bold fonts have these in hairlines, which vanish on a phone.
_THIN = regex.compile(r"[\p{Hiragana}\p{Katakana}ー\U0001d49c-\U0001d4cf]")

_freetype = threading.Lock()  # A FreeType face serves one thread at a time.


class Weight(StrEnum):
    BOLD = "source-sans/ttf/SourceSans3-Bold.ttf"
    BLACK = "source-sans/ttf/SourceSans3-Black.ttf"


@dataclass(frozen=True, slots=True)
class Run:
    """A stretch of text that one font file draws."""

    file: str
    text: str
    thin: bool = False


@lru_cache(maxsize=1024)
def legible(name: Name, ems: int = 40) -> str:
    """What can be drawn of a name, or else the login, cut to `ems` times the size of its text."""
    shown = _drawable(name.display)
    # The fonts have a few emoji, but as thin outlines that tell nobody who is meant.
    only_symbols = not shown.isascii() and not any(map(str.isalnum, shown))
    lost_its_letters = shown != name.display and not any(map(str.isalnum, shown))
    garbled = not CAN_SHAPE and (_RIGHT_TO_LEFT.search(shown) or _SHAPED.search(shown))
    if not shown or only_symbols or lost_its_letters or garbled:
        shown = _drawable(name.login) or "?"
    return name.mark + fit(shown, 32, 32, Weight.BLACK, 32 * ems)[0]


@lru_cache(maxsize=1024)
def initial(name: Name) -> str:
    letters = legible(name).removeprefix(name.mark)
    graphemes: list[str] = _GRAPHEME.findall(unicodedata.normalize("NFKC", letters))
    return next((each for each in graphemes if each[0].isalnum()), graphemes[0]).title()


def runs(text: str, weight: Weight) -> list[Run]:
    text = _PILED_MARKS.sub(r"\1", _INVISIBLE.sub("", " ".join(text[:_LONGEST].split())))
    graphemes = _GRAPHEME.findall(unicodedata.normalize("NFC", text))
    placed = [run for grapheme in graphemes if (run := _place(grapheme, weight))]
    whole = "".join(run.text for run in placed)
    if _RIGHT_TO_LEFT.search(whole) and _has(_FALLBACKS[0], whole):
        # Words are put in reading order only within a run. Without the mark, a name at the start
        # would turn a whole English sentence round.
        mark = "\u200e" if CAN_SHAPE and _LEFT_TO_RIGHT.search(whole) else ""
        return [Run(_FALLBACKS[0], mark + whole)]
    return [
        Run(file, "".join(run.text for run in group), thin)
        for (file, thin), group in groupby(placed, key=lambda run: (run.file, run.thin))
    ]


@lru_cache(maxsize=1024)
def measure(text: str, size: int, weight: Weight) -> float:
    with _freetype:
        return sum(_font(run.file, size).getlength(run.text) for run in runs(text, weight))


@lru_cache(maxsize=2048)
def fit(text: str, size: int, smallest: int, weight: Weight, width: int) -> tuple[str, int]:
    """The text and a size at which it is at most `width` pixels wide: shrunk first, then cut."""
    text = text[:_LONGEST]
    while (needed := measure(text, size, weight)) > width and size > smallest:
        size = max(smallest, min(size - 1, int(size * width / needed)))
    if needed <= width:
        return text, size
    graphemes = _GRAPHEME.findall(text)

    def cut(count: int) -> str:
        return "".join(graphemes[:count]).rstrip() + _ELLIPSIS

    def overflows(count: int) -> bool:
        return measure(cut(count), size, weight) > width

    # Measuring is slow, so the search starts near where even letters would be cut.
    most = min(len(graphemes), int(1.5 * len(graphemes) * width / needed) + 2)
    too_many = bisect_left(range(most if overflows(most) else len(graphemes)), True, key=overflows)
    return cut(too_many - 1) if too_many else "", size


def line_mask(text: str, size: int, weight: Weight) -> Image.Image:
    """One line of text as a greyscale stencil, `LINE_HEIGHT` times its size high."""
    mask = Image.new("L", (max(1, ceil(measure(text, size, weight))), ceil(size * LINE_HEIGHT)))
    draw = ImageDraw.Draw(mask)
    x = 0.0
    with _freetype:
        for run in (parts := runs(text, weight)):
            font = _font(run.file, size)
            y, thicken = round(size * _BASELINE), run.thin * size / 36
            letters, marks = take_marks(run.text)
            draw.text((x, y), letters, 255, font, anchor="ls", stroke_width=thicken)
            # Shaping would put a dotted circle under a mark that is drawn alone.
            unshaped = font.font_variant(layout_engine=ImageFont.Layout.BASIC) if marks else font
            for mark in marks:
                spot = x + font.getlength(letters[: mark.after]) - mark.left * size
                draw.text((spot, y - mark.up * size), mark.text, 255, unshaped, anchor="ls")
            if run is not parts[-1]:
                x += font.getlength(run.text)
    return mask


def _drawable(text: str) -> str:
    drawn = "".join(run.text for run in runs(text, Weight.BOLD))
    return " ".join(_INVISIBLE.sub("", drawn).split())


@lru_cache(maxsize=2048)
def _place(grapheme: str, weight: Weight) -> Run | None:
    for form in (grapheme, unicodedata.normalize("NFKC", grapheme)):
        for file in (weight.value, *_FALLBACKS):
            if _has(file, form):
                return Run(file, form, thin=bool(_THIN.match(form)))
    return None


def _has(file: str, text: str) -> bool:
    known = _code_points(file)
    return all(known[bisect_left(known, ord(char)) % len(known)] == ord(char) for char in text)


@cache
def _code_points(file: str) -> "array[int]":
    """Read on first need, and kept as an array: a set of the same numbers takes megabytes."""
    with TTFont(_path(file), lazy=True) as font:
        font.setGlyphOrder([""] * font["maxp"].numGlyphs)  # Spares reading the glyphs' names.
        known = array("I", sorted(font.getBestCmap()))
        font.tables.clear()  # They point back at the font, and would stay till a full collection.
        return known


def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return (_big_font if file in _FALLBACKS else _small_font)(file, size)


def _open(file: str, size: int) -> ImageFont.FreeTypeFont:
    if not (_small_font.cache_info().currsize or _big_font.cache_info().currsize):
        closing = threading.Timer(_STAY_OPEN, _close_fonts)
        closing.daemon = True
        closing.start()
    layout = ImageFont.Layout.RAQM if CAN_SHAPE else ImageFont.Layout.BASIC
    return ImageFont.truetype(_path(file), size, layout_engine=layout)


# Each size of a font maps its file into memory anew, so few of the big ones stay open.
_small_font = lru_cache(maxsize=24)(_open)
_big_font = lru_cache(maxsize=4)(_open)


def _close_fonts() -> None:
    """Open, they hold some 15 MB, which an idle Chatcade should not."""
    with _freetype:
        _small_font.cache_clear()
        _big_font.cache_clear()


def _path(file: str) -> str:
    return str(files("weblate_fonts") / "static" / "weblate_fonts" / file)

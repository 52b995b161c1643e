"""The surface that a screen is put together on: panels, sprites and text that fits its place."""

import math
import re
from collections.abc import Callable
from enum import Enum
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from render import fonts
from render.alt import alt_text
from render.art.chat_marks import chat_mark
from render.art.pixels import Indices, Pixels, Stencil, nearest, stencil_of
from render.art.sprites import SPRITES
from render.art.theme import Colour
from render.fonts import Weight
from render.marks import MARK
from render.picture import Picture

WIDTH = 900
MARGIN = 24
SMALLEST_TEXT = 24  # About 10 pixels on a phone.
_TALLEST = 1200
_ROOM_FOR_A_MARK = "W "  # Fitted like any letter, and then rubbed out.
_SMALL_PANEL = 6000  # Pixels. Larger panels are quicker as four corners and plain fills.


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Mood(Enum):
    """The two colours of a backdrop's rays."""

    CALM = (Colour.NIGHT, Colour.NAVY)
    FESTIVE = (Colour.NIGHT, Colour.DUSK)
    GRIM = (Colour.PLUM, Colour.WINE)


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def across(cls, y: int, height: int) -> "Rect":
        """From margin to margin."""
        return cls(MARGIN, y, WIDTH - 2 * MARGIN, height)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def inset(self, x: int, y: int = 0) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def part(self, start: int, width: int) -> "Rect":
        """A stretch of it at full height. A negative `start` counts from the right."""
        return Rect((self.right if start < 0 else self.x) + start, self.y, width, self.height)

    def down(self, pixels: int) -> "Rect":
        return Rect(self.x, self.y + pixels, self.width, self.height)

    def columns(self, count: int, gap: int = 0) -> list["Rect"]:
        step = (self.width + gap) // count
        return [self.part(number * step, step - gap) for number in range(count)]


class Canvas:
    def __init__(self, height: int, mood: Mood = Mood.CALM) -> None:
        self.mood = mood
        self.pixels = Pixels(_backdrop(max(height, _TALLEST), mood)[:height])

    def panel(self, rect: Rect, fill: Colour, radius: int = 18, rim: Colour | None = None) -> None:
        radius = min(radius, rect.width // 2, rect.height // 2)
        if rim:
            self.panel(rect, rim, radius)
            rect, radius = rect.inset(3, 3), max(0, radius - 3)
        if rect.width * rect.height < _SMALL_PANEL:
            self.pixels.paint(fill, rect.x, rect.y, _rounded(rect.width, rect.height, radius))
            return
        if radius:
            disc = _rounded(2 * radius, 2 * radius, radius)
            # Sets, since a smooth edge pasted twice on one spot turns rough.
            xs, ys = {rect.x, rect.right - 2 * radius}, {rect.y, rect.bottom - 2 * radius}
            for x, y in product(xs, ys):
                self.pixels.paint(fill, x, y, disc)
        self.pixels.fill(fill, rect.x + radius, rect.y, rect.width - 2 * radius, rect.height)
        self.pixels.fill(fill, rect.x, rect.y + radius, rect.width, rect.height - 2 * radius)

    def place(self, sprite: Image.Image, centre: tuple[int, int], shadow: int = 0) -> None:
        x, y = centre[0] - sprite.width // 2, centre[1] - sprite.height // 2
        self.pixels.paste(sprite, x, y, shadow)

    def text(
        self,
        text: str,
        rect: Rect,
        size: int,
        colour: Colour = Colour.PAPER,
        align: Align = Align.CENTRE,
        *,
        weight: Weight = Weight.BOLD,
        shadow: int = 0,
    ) -> Rect:
        """One line, made smaller and then cut if `rect` is too narrow. Gives the room it took."""
        fitted, size = _fit(text, size, weight, rect.width)
        marks = _marks_in(text, fitted, size, weight)
        gaps = tuple((left, side) for _, left, side in marks)
        stencil = _lettering(fitted, size, weight, gaps)
        height, width = stencil.shape
        x = rect.x + round((rect.width - width) * align.value)
        y = rect.y + (rect.height - height) // 2
        if shadow:
            self.pixels.paint(Colour.SHADOW, x, y + shadow, stencil)
        self.pixels.paint(colour, x, y, stencil)
        for mark, left, side in marks:
            self.place(chat_mark(mark, side), (x + left + side // 2, y + height // 2))
        return Rect(x, rect.y, width, rect.height)

    def headline(self, text: str, rect: Rect, size: int, colour: Colour = Colour.GOLD) -> None:
        """Big letters, on two lines if one would make them much smaller."""
        lines = [text]
        if fonts.measure(text, size, Weight.BLACK) > 1.4 * rect.width:
            lines = _halves(text)
        height = rect.height // len(lines)
        size = min(size, int(height / 1.1))
        size = min(_fit(line, size, Weight.BLACK, rect.width)[1] for line in lines)
        for row, line in enumerate(lines):
            place = Rect(rect.x, rect.y + row * height, rect.width, height)
            self.text(line, place, size, colour, weight=Weight.BLACK, shadow=size // 14)

    def pill(
        self,
        text: str,
        rect: Rect,
        size: int,
        fill: Colour = Colour.RAISED,
        ink: Colour = Colour.PAPER,
    ) -> None:
        self.panel(rect, fill, rect.height // 2)
        self.text(text, rect.inset(rect.height // 4), size, ink, weight=Weight.BLACK)


def picture(name: str, paint: Callable[[], Canvas], *alt: str) -> Picture:
    def draw() -> bytes:
        return paint().pixels.png()

    return Picture(name, alt_text(*alt), draw)


def _halves(text: str) -> list[str]:
    """Two lines of like length, broken after punctuation if there is some near the middle."""
    breaks = [found.end() for found in re.finditer(r"\s+|[，、。！](?=.)", text)]
    if not breaks:
        return [text]

    def badness(at: int) -> float:
        in_a_clause = text[:at].rstrip()[-1:].isalnum()
        return abs(at / len(text) - 0.5) + 0.15 * in_a_clause

    best = min(breaks, key=badness)
    return [text[:best], text[best:]]


def _fit(text: str, size: int, weight: Weight, width: int) -> tuple[str, int]:
    smallest = min(size, max(SMALLEST_TEXT, size // 2))
    return fonts.fit(MARK.sub(_ROOM_FOR_A_MARK, text), size, smallest, weight, width)


def _marks_in(text: str, fitted: str, size: int, weight: Weight) -> list[tuple[str, int, int]]:
    """Each chat's mark that is left once the text is fitted, with its left edge and its width."""
    if not MARK.search(text):
        return []
    side, marks = round(fonts.measure(_ROOM_FOR_A_MARK, size, weight)), []
    for found in MARK.finditer(text):
        to_its_end = MARK.sub(_ROOM_FOR_A_MARK, text[: found.end()]).rstrip()
        if fitted.startswith(to_its_end):
            marks.append((found[0], round(fonts.measure(to_its_end, size, weight)) - side, side))
    return marks


@SPRITES.keep
def _lettering(text: str, size: int, weight: Weight, gaps: tuple[tuple[int, int], ...]) -> Stencil:
    mask = fonts.line_mask(text, size, weight)
    for left, side in gaps:
        mask.paste(0, (max(0, left - 2), 0, left + side + 2, mask.height))
    _, top, _, bottom = mask.getbbox() or (0, 0, 0, mask.height)
    blank = min(top, mask.height - bottom)  # As much from both edges, so the middle stays.
    return stencil_of(mask.crop((0, blank, mask.width, mask.height - blank)))


@SPRITES.keep
def _rounded(width: int, height: int, radius: int) -> Stencil:
    mask = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, 4 * width - 1, 4 * height - 1), 4 * radius, 255)
    return stencil_of(mask.reduce(4))


@SPRITES.keep
def _backdrop(height: int, mood: Mood) -> Indices:
    dark, light = mood.value
    tints = Image.new("RGB", (1, 256), dark.value)
    tints.paste(light.value, mask=Image.linear_gradient("L").crop((0, 0, 1, 256)))
    return np.asarray(rays(height).point(nearest(tints).ravel().tolist()))


def rays(height: int) -> Image.Image:
    sheet = Image.new("L", (2 * WIDTH, 2 * height))
    draw = ImageDraw.Draw(sheet)
    x, y, reach = WIDTH, 600, 4 * height
    for ray in range(16):
        edges = [(ray + side) * math.tau / 16 for side in (-0.25, 0.25)]
        tips = [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle in edges]
        draw.polygon([(x, y), *tips], 255)
    return sheet.reduce(2)

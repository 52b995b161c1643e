"""Small pictures that screens are dressed with."""

import random

from PIL import Image

from render.art.canvas import Canvas, Rect
from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.theme import Colour, bright


@SPRITES.keep
def verdict(size: int, *, right: bool) -> Image.Image:
    """A tick or a cross, on a disc."""
    pen = Pen.blank(100, 100, size / 100).at(50, 50)
    pen.disc(0, 0, 49, Colour.NAVY)
    pen.disc(0, 0, 43, Colour.TEAL if right else Colour.PINK)
    if right:
        pen.line("M-20,2 L-6,16 20,-14", 12, Colour.NAVY)
    else:
        for side in pen.both_sides():
            side.line("M-16,-16 L16,16", 12, Colour.PAPER)
    return pen.finish()


@SPRITES.keep
def crown(size: int) -> Image.Image:
    pen = Pen.blank(100, 84, size / 100).at(50, 44)
    pen.symmetric("M0,-32 L19,0 42,-18 34,28 0,28", Colour.GOLD)
    pen.slab((-36, 24, 36, 38), 5, Colour.AMBER)
    for x, y in ((0, -34), (-42, -20), (42, -20)):
        pen.disc(x, y, 7, Colour.GOLD)
    pen.at(0, 7).star(11, 6.5, 4, Colour.RED)
    return pen.finish()


@SPRITES.keep
def rocket(height: int, colour: Colour) -> Image.Image:
    pen = Pen.blank(72, 120, height / 120).at(36, 56)
    pen.symmetric("M0,28 L11,30 C14,46 4,52 0,63", Colour.BRONZE)
    pen.symmetric("M0,28 L6,30 C7,42 0,51", Colour.GOLD)
    pen.symmetric("M0,-8 L16,0 C34,12 33,28 32,40 L14,25 0,25", colour)
    pen.slab((-12, 24, 12, 33), 2, Colour.MUTED)
    pen.symmetric("M0,-54 C24,-32 23,0 15,27 L0,27", Colour.PAPER)
    pen.symmetric("M0,-55 C9,-47 13,-38 16,-29 C8,-32 0,-32", colour)
    pen.disc(0, -10, 11, Colour.RAISED)
    pen.disc(0, -10, 7, Colour.SKY)
    return pen.finish()


@SPRITES.keep
def gift_car(width: int) -> Image.Image:
    pen = Pen.blank(240, 140, width / 240).at(120, 84)
    for y, start in ((-6, -119), (8, -114), (22, -119)):
        pen.line(f"M{start + 3},{y} L-102,{y}", 4, Colour.MUTED)
    pen.shape(
        "M-92,34 C-98,6 -92,-6 -72,-10 C-58,-40 -44,-44 -10,-44 C26,-44 36,-36 56,-12 "
        "C96,-8 114,0 112,34",
        Colour.PINK,
    )
    pen.shape("M-58,-11 C-50,-33 -40,-36 -10,-36 C20,-36 28,-30 42,-11", Colour.SKY)
    pen.slab((-98, 26, 116, 38), 6, Colour.RED)
    pen.slab((94, 5, 110, 15), 5, Colour.CREAM)
    pen.slab((-18, -45, -2, 38), 0, Colour.GOLD)
    bow(pen.at(-10, -45))
    for x in (-54, 68):
        for radius, colour in ((21, Colour.SHADOW), (12, Colour.SILVER), (5, Colour.RAISED)):
            pen.disc(x, 33, radius, colour)
    return pen.finish()


def bow(pen: Pen) -> None:
    for side in pen.both_sides():
        side.shape("M0,0 C10,-42 48,-38 38,-12 C32,0 14,0 0,0", Colour.GOLD)
        side.shape("M7,-4 C16,-24 34,-24 27,-12 C22,-6 7,-4", Colour.AMBER)
    pen.disc(0, -3, 8, Colour.CREAM)


def confetti(canvas: Canvas, area: Rect, clear: Rect) -> None:
    """Scatters the same confetti over `area` every time, sparing `clear` for words."""
    luck = random.Random(7 + area.x)
    clear = clear.inset(-14, -14)
    for row, top in enumerate(range(area.y, area.bottom, 64)):
        for column, left in enumerate(range(area.x, area.right, 75)):
            x, y = left + luck.randrange(10, 65), top + luck.randrange(10, 54)
            colour = bright((row + 2 * column) % 5) if luck.random() < 0.75 else Colour.GOLD
            piece = _scrap(luck.randrange(3), colour, luck.randrange(15, 180, 40))
            if not (clear.x < x < clear.right and clear.y < y < clear.bottom):
                canvas.place(piece, (x, y))


@SPRITES.keep
def _scrap(kind: int, colour: Colour, turn: int) -> Image.Image:
    pen = Pen.blank(28, 28, 1).at(14, 14, turn=turn)
    match kind:
        case 0:
            pen.slab((-9, -4, 9, 4), 1.5, colour)
        case 1:
            pen.star(11, 4, 4, colour)
        case _:
            pen.line("M-10,0 C-4,-14 4,14 10,0", 3.5, colour)
    return pen.finish()

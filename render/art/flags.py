"""The race's emblem."""

import math

from PIL import Image

from render.art import emblems
from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.theme import Colour

_COLUMNS, _ROWS, _SQUARE = 5, 4, 13


@SPRITES.keep
def chequered_flags(width: int) -> Image.Image:
    """Two, crossed behind a rocket."""
    pen = Pen.blank(240, 140, width / 240).at(120, 112)
    for side in pen.both_sides():
        pole = side.at(0, 0, turn=24)
        pole.line("M0,0 L0,-106", 5, Colour.AMBER)
        pole.disc(0, -109, 6, Colour.GOLD)
        for column in range(_COLUMNS):
            for row in range(_ROWS):
                colour = Colour.RAISED if (column + row) % 2 else Colour.PAPER
                pole.shape(_cloth(column, row), colour)
    sheet, rocket = pen.finish(), emblems.rocket(round(width * 0.42), Colour.PINK)
    sheet.alpha_composite(rocket, ((width - rocket.width) // 2, sheet.height - rocket.height))
    return sheet


def _cloth(column: int, row: int) -> str:
    """One square, as the wind bends it."""
    along = [column + step / 4 for step in range(5)]
    edge = [*((x, row) for x in along), *((x, row + 1) for x in reversed(along))]
    points = (f"{3 + x * _SQUARE},{y * _SQUARE - 102 - 4 * math.sin(x * 1.3)}" for x, y in edge)
    return "M" + " L".join(points)

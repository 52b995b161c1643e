"""Chatcade's logo, as in `pages/common/logo.svg`: a speech bubble that is a game pad."""

from PIL import Image

from render.art.pen import Pen
from render.art.theme import Colour


def logo(size: int) -> Image.Image:
    pen = Pen.blank(32, 32, size / 32)
    pen.slab((1, 2, 31, 25), 7, Colour.GOLD)
    pen.shape("M8,24 L16,24 8,31", Colour.GOLD)
    pen.slab((5.5, 12, 16.5, 15), 1.5, Colour.NAVY)
    pen.slab((9.5, 8, 12.5, 19), 1.5, Colour.NAVY)
    pen.disc(21, 16, 2.4, Colour.PINK)
    pen.disc(25, 11, 2.4, Colour.NAVY)
    return pen.finish()

"""The marks of `render/marks.py`, as pictures have them."""

from PIL import Image

from render import fonts
from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.theme import Colour
from render.fonts import Weight
from render.marks import PLAY, Tint, read_mark

_FACE_AND_INK = {
    Tint.PLAIN: (Colour.PAPER, Colour.NAVY),
    Tint.PURPLE: (Colour.VIOLET, Colour.NAVY),
    Tint.RED: (Colour.RED, Colour.PAPER),
    Tint.GREEN: (Colour.LIME, Colour.NAVY),
    Tint.BLUE: (Colour.BLUE, Colour.PAPER),
}


@SPRITES.keep
def chat_mark(mark: str, size: int) -> Image.Image:
    sign, tint = read_mark(mark)
    face, ink = _FACE_AND_INK[tint]
    pen = Pen.blank(20, 20, size / 20)
    pen.slab((0, 0, 20, 20), 10 if tint is Tint.PLAIN else 5, face)
    if sign == PLAY:
        pen.shape("M7,5 L15.5,10 7,15", ink)
        return pen.finish()
    tile, letter = pen.finish(), fonts.line_mask(sign, round(size * 0.88), Weight.BLACK)
    tile.paste(ink.value, ((size - letter.width + 1) // 2, (size - letter.height) // 2), letter)
    return tile

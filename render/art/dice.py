"""Dice, at any size."""

from PIL import Image

from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.theme import Colour

_DIAGONAL = ((-1, 1), (1, -1))
_CORNERS = (*_DIAGONAL, (-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _DIAGONAL,
    3: (*_DIAGONAL, (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


@SPRITES.keep
def die_sprite(face: int, size: int, *, held: bool = False, tilt: int = 0) -> Image.Image:
    """A die `size` pixels wide, gold if held, turned clockwise by `tilt` degrees."""
    room = 140 if tilt else 108
    pen = Pen.blank(room, room, size / 100).at(room / 2, room / 2, turn=tilt)
    top, side, shine = (
        (Colour.GOLD, Colour.AMBER, Colour.CREAM)
        if held
        else (Colour.PAPER, Colour.MUTED, Colour.SILVER)
    )
    pen.slab((-50, -46, 50, 53), 20, side)
    pen.slab((-50, -53, 50, 45), 20, shine)
    pen.slab((-47, -50, 47, 42), 17.5, top)
    for x, y in _PIPS[face]:
        radius = 14 if face == 1 else 9.6
        pen.disc(24.5 * x, 25 * y - 2.6, radius, shine)
        pen.disc(24.5 * x, 25 * y - 4, radius, Colour.RED if face == 1 else Colour.NAVY)
    return pen.finish()

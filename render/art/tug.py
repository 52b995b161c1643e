"""The tug's emblems. Each team has a shape as well as a colour."""

from PIL import Image

from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.theme import Colour

TEAM_COLOURS = (Colour.RED, Colour.SKY)


def _sign(pen: Pen, team: int) -> None:
    """A triangle for red, and a ring for blue."""
    if team:
        pen.disc(0, 0, 23, Colour.NAVY)
        pen.disc(0, 0, 12, TEAM_COLOURS[team])
    else:
        pen.shape("M0,-25 L25,17 -25,17", Colour.PAPER)


@SPRITES.keep
def shield(height: int, team: int) -> Image.Image:
    pen = Pen.blank(92, 108, height / 108).at(46, 48)
    for scale, colour in ((1, Colour.PAPER), (0.86, TEAM_COLOURS[team])):
        pen.at(0, 3, scale).symmetric("M0,-49 C20,-38 43,-39 C47,16 32,40 0,55", colour)
    _sign(pen, team)
    return pen.finish()


@SPRITES.keep
def gift_between_towers(width: int) -> Image.Image:
    pen = Pen.blank(300, 140, width / 300).at(150, 130).outlined(2.5)
    for team, side in enumerate(reversed(pen.both_sides())):
        tower = "M102,0 L106,-70 98,-76 98,-100 110,-100 110,-90 117,-90 117,-100 129,-100"
        side.shape(
            f"{tower} 129,-90 136,-90 136,-100 148,-100 148,-76 140,-70 144,0", TEAM_COLOURS[team]
        )
        _sign(side.at(123, -44, 0.56).outlined(0), team)
        side.line("M52,-46 L58,-56 63,-36 68,-56 73,-36 78,-46", 3.5, Colour.SILVER)
        side.slab((77, -68, 88, -24), 5, TEAM_COLOURS[team])
        side.shape("M0,-94 C10,-134 46,-130 37,-106 C32,-94 14,-94 0,-94", Colour.TEAL)
    pen.slab((-52, -84, 52, -18), 5, Colour.GOLD)
    for side in pen.both_sides():
        side.slab((35, -84, 45, -18), 0, Colour.TEAL)
    pen.slab((-58, -96, 58, -78), 5, Colour.CREAM)
    pen.slab((-9, -104, 9, -78), 4, Colour.TEAL)
    pen.slab((-62, -22, 62, -11), 5, Colour.MUTED)
    for side in pen.both_sides():
        side.disc(17, -56, 12, Colour.PAPER)
        side.disc(15, -55, 4, Colour.NAVY)
        side.disc(38, -10, 11, Colour.SILVER)
        side.disc(38, -10, 3, Colour.RAISED)
    pen.line("M-9,-33 C0,-38 9,-33", 3, Colour.NAVY)
    pen.slab((-148, 0, 148, 8), 4, Colour.RAISED)
    return pen.finish()

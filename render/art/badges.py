"""The badges of achievements and of seasons."""

from collections.abc import Callable

from PIL import Image

from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.theme import Colour

MEDALS = (Colour.GOLD, Colour.SILVER, Colour.BRONZE)
_HEXAGON = "M0,-48 L42,-24 42,24 0,48 -42,24 -42,-24"


def _gift(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.slab((-18, -4, 18, 20), 3, ink)
    pen.slab((-22, -13, 22, -6), 2, ink)
    for side in pen.both_sides():
        side.shape("M0,-13 C6,-32 22,-22 10,-14", ink)
    pen.slab((-3, -13, 3, 20), 0, ground)


def _skull(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.symmetric("M0,-19 L12,-17 24,-27 21,-8 C24,6 16,10 12,12 L12,21 0,21", ink)
    for side in pen.both_sides():
        side.shape("M3,0 L16,-7 15,4 6,5", ground)
        side.line("M4,14 L4,21", 2.5, ground)


def _arrows(pen: Pen, ink: Colour, _: Colour) -> None:
    for side in pen.both_sides():
        side.shape("M0,-5 L12,-5 12,-16 29,0 12,16 12,5 0,5", ink)


def _flag(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.line("M-18,-21 L-18,23", 4, ink)
    pen.slab((-18, -21, 22, 9), 1, ink)
    for x, y in ((-6, -18), (10, -18), (-14, -10), (2, -10), (-6, -2), (10, -2)):
        pen.slab((x, y, x + 8, y + 8), 0, ground)


def _cup(pen: Pen, ink: Colour, _: Colour) -> None:
    pen.symmetric("M0,-21 L15,-21 C16,-2 10,4 3,7 L3,15 12,17 12,22 0,22", ink)
    for side in pen.both_sides():
        side.line("M14,-16 L23,-16 C24,-4 16,-1 10,0", 3.5, ink)


def _card(pen: Pen, ink: Colour, ground: Colour) -> None:
    tilted = pen.at(0, 0, turn=10)
    tilted.slab((-16, -22, 16, 22), 4, ink)
    tilted.symmetric("M0,-5 C6,-16 20,-4 0,12", ground)


def _die(pen: Pen, ink: Colour, ground: Colour) -> None:
    tilted = pen.at(0, 0, turn=-12)
    tilted.slab((-19, -19, 19, 19), 7, ink)
    for x, y in ((-9, -9), (9, -9), (0, 0), (-9, 9), (9, 9)):
        tilted.disc(x, y, 3.6, ground)


def _spade(pen: Pen, ink: Colour, _: Colour) -> None:
    pen.symmetric("M0,-24 C10,-12 24,-6 20,7 C17,15 6,14 3,8 L8,22 0,22", ink)


def _bubble(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.slab((-23, -18, 23, 12), 9, ink)
    pen.shape("M-12,10 L-14,24 2,10", ink)
    for x in (-11, 0, 11):
        pen.disc(x, -3, 3.5, ground)


def _sun(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.star(27, 17, 10, ink)
    pen.disc(0, 0, 14, ground)
    pen.disc(0, 0, 11, ink)


def _flame(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.shape(
        "M2,-27 C4,-12 20,-8 18,8 C16,27 -17,28 -18,7 L-11,-12 -6,-5 C-7,-14 -4,-21 2,-27", ink
    )
    pen.symmetric("M0,1 C10,10 8,19 0,19", ground)


_SIGNS: dict[str | None, tuple[Callable[[Pen, Colour, Colour], None], Colour]] = {
    "barrage": (_gift, Colour.PINK),
    "boss": (_skull, Colour.VIOLET),
    "tug": (_arrows, Colour.SKY),
    "race": (_flag, Colour.PAPER),
    "event": (_cup, Colour.GOLD),
    "cota": (_card, Colour.SKIN),
    "yahtzee": (_die, Colour.TEAL),
    "blackjack": (_spade, Colour.LIME),
    "crowd": (_bubble, Colour.SILVER),
    "daily": (_sun, Colour.CREAM),
    None: (_flame, Colour.BRONZE),
}


@SPRITES.keep
def badge(size: int, game: str | None, stars: int, *, is_earned: bool) -> Image.Image:
    """`stars` tells a game's badges apart."""
    pen = Pen.blank(100, 112, size / 100).at(50, 50)
    sign, colour = _SIGNS.get(game, _SIGNS["event"])
    ground, ink = (colour, Colour.NAVY) if is_earned else (Colour.DUSK, Colour.RAISED)
    pen.shape(_HEXAGON, Colour.PAPER if is_earned else Colour.RAISED)
    pen.at(0, 0, 0.9).shape(_HEXAGON, ground)
    sign(pen.at(0, -2), ink, ground)
    step = min(19, 80 / max(1, stars))
    for star in range(stars):
        spot = pen.at((star - (stars - 1) / 2) * step, 44).outlined(3 * is_earned)
        spot.star(13, 6.5, 5, Colour.GOLD if is_earned else Colour.RAISED)
    return pen.finish()


@SPRITES.keep
def medal(size: int, place: int) -> Image.Image:
    pen = Pen.blank(100, 100, size / 100).at(50, 62)
    for side, colour in zip(pen.both_sides(), (Colour.PINK, Colour.SKY), strict=True):
        side.shape("M-6,-20 L12,-60 34,-60 12,-14", colour)
    pen.disc(0, 0, 36, MEDALS[place - 1])
    pen.star(25, 11, 5, Colour.NAVY)
    return pen.finish()


@SPRITES.keep
def trophy(width: int) -> Image.Image:
    pen = Pen.blank(100, 58, width / 100).at(50, 29, 1.2)
    _cup(pen, Colour.GOLD, Colour.NAVY)
    pen.at(0, -10).star(8, 3.6, 5, Colour.AMBER)
    return pen.finish()

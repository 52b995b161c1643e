"""Playing cards, at any width."""

from functools import lru_cache

from isal import isal_zlib
from PIL import Image

from games.cards import ACE, JACK, Card, Suit
from render import fonts
from render.art import courts
from render.art.canvas import Canvas
from render.art.pen import Pen
from render.art.suits import pip, suit_colour
from render.art.theme import Colour

ASPECT = 1.4
_DRAWN_AT = 216  # Narrower cards are shrunk from this width, which is far quicker than drawing.

# A card is 200 by 280 units, with the origin at its centre. Pips below the middle hang upside down.
_SIDE, _END = 35, 88
_CORNERS = tuple((x, y) for x in (-_SIDE, _SIDE) for y in (-_END, _END))
_SIX = (*_CORNERS, (-_SIDE, 0), (_SIDE, 0))
_EIGHT = (*_CORNERS, *((x, y / 3) for x, y in _CORNERS))
_PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0, -_END), (0, _END)),
    3: ((0, -_END), (0, 0), (0, _END)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: _SIX,
    7: (*_SIX, (0, -_END / 2)),
    8: (*_SIX, (0, -_END / 2), (0, _END / 2)),
    9: (*_EIGHT, (0, 0)),
    10: (*_EIGHT, (0, -_END * 2 / 3), (0, _END * 2 / 3)),
}


def place_card(
    canvas: Canvas,
    card: Card | None,
    width: int,
    centre: tuple[int, int],
    *,
    tilt: int = 0,
    shadow: int = 0,
) -> None:
    canvas.pixels.paste_kept(card_sprite, (card, width, tilt), centre, shadow)


def card_sprite(card: Card | None, width: int, tilt: int = 0) -> Image.Image:
    """A card's face, or for None its back, turned clockwise by `tilt` degrees."""
    if tilt:
        upright = card_sprite(card, width)
        framed = upright.crop((-2, -2, upright.width + 2, upright.height + 2))  # For smooth edges.
        return framed.rotate(-tilt, Image.Resampling.BICUBIC, expand=True)
    if width < _DRAWN_AT:
        size = width, round(width * ASPECT)
        return card_sprite(card, _DRAWN_AT).resize(size, Image.Resampling.BICUBIC)
    size, pixels = _packed(card, width)
    return Image.frombytes("RGBA", size, isal_zlib.decompress(pixels))


@lru_cache(maxsize=64)
def _packed(card: Card | None, width: int) -> tuple[tuple[int, int], bytes]:
    image = _upright(card, width)
    return image.size, isal_zlib.compress(image.tobytes())


def _upright(card: Card | None, width: int) -> Image.Image:
    scale = width / 200
    pen = Pen.blank(200, 280, scale).at(100, 140)
    pen.slab((-100, -140, 100, 140), 16, Colour.MUTED)
    pen.slab((-98.5, -138.5, 98.5, 138.5), 14.5, Colour.PAPER)
    if card is None:
        _back(pen)
        return pen.finish()
    if card.rank == ACE:
        _ace(pen, card)
    elif card.rank >= JACK:
        _court(pen, card)
    else:
        for x, y in _PIPS[card.rank]:
            pip(pen.at(x, y, turn=180 * (y > 0)), card.suit, 44 if card.rank < 9 else 38)
    for half in _halves(pen):
        pip(half.at(-76, -73), card.suit, 27)
    return _indexed(pen.finish(), card, scale)


def _halves(pen: Pen) -> tuple[Pen, Pen]:
    return pen, pen.at(0, 0, turn=180)


def _indexed(sprite: Image.Image, card: Card, scale: float) -> Image.Image:
    mask = fonts.line_mask(card.index, round(48 * scale), fonts.Weight.BLACK)
    # As on real cards, the 10 is squeezed and not made smaller.
    mask = mask.resize((min(mask.width, round(38 * scale)), mask.height))
    x, y = round(25 * scale - mask.width / 2), round(29 * scale - mask.height / 2)
    ink = (*suit_colour(card.suit).value, 255)
    sprite.paste(ink, (x, y), mask)
    opposite = (sprite.width - x - mask.width, sprite.height - y - mask.height)
    sprite.paste(ink, opposite, mask.transpose(Image.Transpose.ROTATE_180))
    return sprite


def _ace(pen: Pen, card: Card) -> None:
    pen.star(76, 67, 24, Colour.GOLD)
    pen.disc(0, 0, 64, Colour.PAPER)
    pen.disc(0, 0, 61, Colour.CREAM)
    pip(pen.at(0, 3 if card.suit is Suit.HEARTS else -1), card.suit, 88)


def _court(pen: Pen, card: Card) -> None:
    frame = "M-50,-124 L78,-124 78,52 50,52 50,124 -78,124 -78,-52 -50,-52 -50,-124"
    pen.shape(frame, Colour.CREAM)
    for half in _halves(pen):
        courts.figure(half, card)
    courts.belt(pen, card)
    pen.line(frame, 2, suit_colour(card.suit))


def _back(pen: Pen) -> None:
    pen.slab((-90, -130, 90, 130), 9, Colour.BLUE)
    pen.slab((-84, -124, 84, 124), 5, Colour.GOLD)
    pen.slab((-82, -122, 82, 122), 4, Colour.PANEL)
    for row in range(-7, 8):
        for x in range(-66 + 11 * (row % 2 == 0), 67, 22):
            tile = pen.at(x, row * 15)
            tile.symmetric("M0,-13 L9.5,0 0,13", Colour.BLUE if row % 2 else Colour.RAISED)
            if row % 2:
                tile.star(5, 1.8, 4, Colour.SKY)
    pen.disc(0, 0, 52, Colour.PANEL)
    pen.star(48, 41, 20, Colour.GOLD)
    pen.disc(0, 0, 37, Colour.NAVY)
    pen.at(0, 0, turn=45).star(27, 9, 4, Colour.TEAL)
    pen.star(34, 9, 4, Colour.PINK)
    pen.disc(0, 0, 5, Colour.PAPER)

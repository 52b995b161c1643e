"""The four suits, as shapes."""

from games.cards import Suit
from render.art.pen import Pen
from render.art.theme import Colour

_STEM = "M0,0 L3,8 C4,32 9,42 19,50 L0,50"


def suit_colour(suit: Suit) -> Colour:
    return Colour.RED if suit.is_red else Colour.NAVY


def pip(pen: Pen, suit: Suit, size: float) -> None:
    """A suit's sign, `size` high, around the pen's origin."""
    pen = pen.at(0, 0, size / 100).outlined(0)
    colour = suit_colour(suit)
    match suit:
        case Suit.HEARTS:
            pen.symmetric("M0,-24 C7,-54 46,-52 46,-19 C46,6 16,22 0,49", colour)
        case Suit.DIAMONDS:
            pen.symmetric("M0,-52 C17,-23 40,0 C17,23 0,52", colour)
        case Suit.SPADES:
            pen.symmetric("M0,-51 C14,-27 44,-14 44,10 C44,36 10,39 0,15", colour)
            pen.symmetric(_STEM, colour)
        case Suit.CLUBS:
            for x, y, radius in ((0, -27, 23), (-25, 10, 23), (25, 10, 23), (0, 0, 13)):
                pen.disc(x, y, radius, colour)
            pen.symmetric(_STEM, colour)

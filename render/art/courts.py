"""The jack, the queen and the king: one half of each, with the origin at the card's centre."""

from dataclasses import dataclass

from games.cards import JACK, QUEEN, Card, Suit
from render.art.pen import Pen
from render.art.suits import pip
from render.art.theme import Colour

_EDGE = 1.4


@dataclass(frozen=True, slots=True)
class _Livery:
    robe: Colour
    trim: Colour
    hair: Colour
    beard: Colour


_LIVERIES = {
    Suit.HEARTS: _Livery(Colour.RED, Colour.BLUE, Colour.AMBER, Colour.PAPER),
    Suit.DIAMONDS: _Livery(Colour.PINK, Colour.RED, Colour.WINE, Colour.BRONZE),
    Suit.SPADES: _Livery(Colour.BLUE, Colour.SKY, Colour.RAISED, Colour.SILVER),
    Suit.CLUBS: _Livery(Colour.JADE, Colour.RAISED, Colour.BRONZE, Colour.AMBER),
}


def figure(pen: Pen, card: Card) -> None:
    livery = _LIVERIES[card.suit]
    pen = pen.outlined(_EDGE)
    person = _jack if card.rank == JACK else _queen if card.rank == QUEEN else _king
    person(pen, livery)
    pen.disc(0, -17, 10.5, Colour.PAPER)
    pip(pen.at(0, -17), card.suit, 13)


def belt(pen: Pen, card: Card) -> None:
    """Covers the seam between the two halves."""
    pen.outlined(_EDGE).slab((-77, -5, 77, 5), 0, Colour.GOLD)
    for x in range(-66, 67, 12):
        pen.at(x, 0).star(3.6, 2.5, 4, _LIVERIES[card.suit].robe)


def _king(pen: Pen, livery: _Livery) -> None:
    pen.symmetric("M0,-90 L21,-88 C27,-74 25,-66 30,-58 C33,-48 22,-46 18,-50 L0,-50", livery.beard)
    _robe(pen, livery)
    for side in pen.both_sides():
        side.shape(
            "M14,-48 C30,-48 42,-44 48,-38 C40,-24 30,-10 27,0 L13,0 C18,-24 14,-48", Colour.PAPER
        )
        for x, y in ((26, -39), (37, -36), (28, -26), (22, -13)):
            side.outlined(0).at(x, y).symmetric("M0,-3 L1.7,2 0,3", Colour.NAVY)
    _face(pen)
    pen.symmetric("M0,-59 C10,-60 15,-62 19,-69 C23,-50 12,-36 0,-30", livery.beard)
    pen.line("M-3.5,-53 C0,-51 3.5,-53", 1.8, Colour.RED)
    for side in pen.both_sides():
        side.shape("M0,-61 C6,-64 9,-57 16,-59 C13,-52 4,-54 0,-57", livery.beard)
        side.line("M7,-48 C7,-43 4,-39", 0.9, Colour.NAVY)
    pen.symmetric("M0,-106 C12,-106 20,-100 20,-90 L0,-90", livery.robe)
    pen.symmetric("M0,-110 L7,-97 14,-106 18,-96 27,-105 22,-85 0,-85", Colour.GOLD)
    pen.slab((-23, -90, 23, -82), 3, Colour.AMBER)
    for x in (-13, 0, 13):
        pen.outlined(0).disc(x, -86, 2.3, Colour.PAPER)
    sword = pen.at(56, 0)
    sword.symmetric("M0,-110 L5.5,-98 5.5,-38 0,-38", Colour.SILVER)
    sword.line("M0,-98 L0,-42", 0.9, Colour.NAVY)
    sword.slab((-3, -36, 3, -9), 3, Colour.AMBER)
    sword.slab((-14, -41, 14, -34), 3.5, Colour.GOLD)
    _hand(sword)


def _queen(pen: Pen, livery: _Livery) -> None:
    pen.symmetric("M0,-94 C30,-94 25,-72 31,-60 C41,-44 34,-36 26,-30 L0,-30", livery.hair)
    _robe(pen, livery)
    pen.symmetric("M0,-56 L7,-56 C7,-46 12,-44 22,-43 C20,-30 8,-26 0,-26", Colour.SKIN)
    for side in pen.both_sides():
        side.shape(
            "M22,-44 L40,-49 37,-41 45,-38 C34,-22 16,-16 0,-16 L0,-26 C20,-28 22,-44", Colour.PAPER
        )
        for x, y in ((2.6, -35), (7.5, -37), (11.5, -41)):
            side.outlined(0.7).disc(x, y, 2.3, Colour.PAPER)
    _face(pen)
    for side in pen.both_sides():
        side.shape("M0,-91 C16,-93 24,-82 20,-66 C16,-78 6,-80 0,-86", livery.hair)
        side.outlined(0).disc(11, -62, 3.2, Colour.BRONZE)
        side.line("M10.5,-71.5 L13.5,-73.5", 1.1, Colour.NAVY)
        side.outlined(0.8).disc(20, -58, 2.8, Colour.GOLD)
    pen.outlined(0).symmetric("M0,-57.5 C2.5,-59.5 5.5,-56.5 C3,-52.5 0,-53", Colour.RED)
    pen.symmetric("M0,-107 C4,-92 12,-103 C14,-90 23,-98 L18,-86 C9,-90 0,-90", Colour.GOLD)
    for x, y in ((0, -108), (-12, -104), (12, -104), (-23, -99), (23, -99)):
        pen.outlined(1).disc(x, y, 2.8, livery.robe)
    flower = pen.at(56, 0)
    flower.line("M0,-12 C-3,-44 0,-76", 2.6, Colour.JADE)
    flower.shape("M-1,-46 C2,-60 14,-62 C13,-48 -1,-46", Colour.TEAL)
    for turn in range(0, 360, 60):
        flower.at(0, -84, turn=turn).symmetric("M0,0 C11,-9 5,-16 0,-16", livery.robe)
    flower.disc(0, -84, 4.5, Colour.GOLD)
    _hand(flower)


def _jack(pen: Pen, livery: _Livery) -> None:
    pen.symmetric("M0,-90 L21,-88 C26,-76 23,-68 28,-62 C30,-52 20,-50 14,-54 L0,-54", livery.hair)
    _robe(pen, livery)
    for side in pen.both_sides():
        side.shape("M22,-43 L32,-42 25,0 16,0", Colour.GOLD)
    pen.slab((-7, -56, 7, -40), 0, Colour.SKIN)
    pen.symmetric("M0,-41 L9,-49 25,-44 17,-30 0,-38", Colour.PAPER)
    _face(pen)
    pen.line("M-5,-57 C0,-53 6,-58", 1.5, Colour.RED)
    pen.shape("M8,-94 C10,-112 28,-116 42,-110 C34,-106 32,-94 8,-94", Colour.PAPER)
    pen.line("M12,-96 C22,-107 34,-109", 0.8, Colour.NAVY)
    pen.shape("M-21,-84 C-40,-92 -24,-108 0,-105 C20,-104 31,-94 21,-86", livery.robe)
    pen.at(0, -85, turn=-4).slab((-23, -4, 23, 4), 3.5, Colour.GOLD)
    pen.disc(12, -88, 4.2, livery.trim)
    halberd = pen.at(56, 0)
    halberd.slab((-2, -96, 2, -6), 0, Colour.AMBER)
    halberd.shape("M2,-86 C10,-86 13,-93 C21,-80 13,-64 C10,-73 2,-73", Colour.SILVER)
    halberd.shape("M-2,-84 L-12,-79 -2,-75", Colour.SILVER)
    halberd.symmetric("M0,-113 L5,-98 0,-91", Colour.SILVER)
    _hand(halberd)


def _robe(pen: Pen, livery: _Livery) -> None:
    pen.symmetric("M0,-46 C40,-46 70,-42 75,0 L0,0", livery.robe)
    pen.symmetric("M0,-46 L22,-44 17,0 0,0", livery.trim)
    for side in pen.both_sides():
        side.line("M56,-32 C46,-20 45,-2", 2.4, Colour.GOLD)
        for x, y in ((60, -23), (55, -13), (66, -13)):
            side.outlined(0).at(x, y).star(4, 1.6, 4, Colour.CREAM)


def _face(pen: Pen) -> None:
    pen.symmetric("M0,-90 L18,-88 C22,-66 15,-48 0,-47", Colour.SKIN)
    pen.line("M0.5,-69 L2.5,-63 -1,-62.5", 1.1, Colour.NAVY)
    for side in pen.both_sides():
        side.outlined(0).disc(8.5, -70.5, 2.2, Colour.NAVY)
        side.line("M4.5,-76 C9,-78.5 13,-76", 1.2, Colour.NAVY)


def _hand(pen: Pen) -> None:
    pen.slab((-7, -31, 7, -17), 5, Colour.SKIN)
    for y in (-26, -22):
        pen.line(f"M-6,{y} L1,{y}", 0.8, Colour.NAVY)

"""The bosses' portraits, in 240 by 140 units. One that is beaten has crosses for eyes."""

from PIL import Image

from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.theme import Colour


@SPRITES.keep
def portrait(boss: str, is_beaten: bool, width: int) -> Image.Image:
    pen = Pen.blank(240, 140, width / 240).at(120, 80).outlined(2)
    {"dragon": _dragon, "kraken": _kraken, "robot": _robot}[boss](pen, is_beaten)
    return pen.finish()


def _cross(pen: Pen, colour: Colour = Colour.NAVY) -> None:
    for side in pen.both_sides():
        side.line("M-8,-8 L8,8", 4.5, colour)


def _eye(pen: Pen, lid: Colour, is_beaten: bool) -> None:
    if is_beaten:
        return _cross(pen)
    pen.disc(0, 0, 13, Colour.PAPER)
    pen.disc(-1, 3, 7, Colour.GOLD)
    pen.slab((-2, -1, 0, 8), 1, Colour.NAVY)
    return pen.shape("M-13,1 C-15,-15 6,-18 12,-7", lid)


def _dragon(pen: Pen, is_beaten: bool) -> None:
    for side in pen.both_sides():
        side.shape(
            "M30,40 L72,-38 C104,-36 117,-2 C102,4 106,38 C86,30 76,57 C56,44 30,56", Colour.PINK
        )
        for rib in ("M34,34 L72,-38 C104,-36 116,-3", "M72,-38 C98,-12 106,37", "M72,-38 L76,55"):
            side.line(rib, 6.5, Colour.NAVY)
            side.line(rib, 3.5, Colour.TEAL)
        side.shape("M22,-40 C32,-60 52,-60 66,-74 C66,-52 52,-40 42,-22", Colour.CREAM)
    pen.symmetric("M0,-46 C38,-46 46,-20 C64,4 46,26 C40,56 0,56", Colour.TEAL)
    pen.symmetric("M0,-74 L8,-58 21,-68 17,-43 0,-41", Colour.GOLD)
    pen.at(0, -52).star(6, 4, 2, Colour.PINK)
    pen.symmetric("M0,22 L36,20 C32,48 0,47", Colour.WINE)
    for side in pen.both_sides():
        side.shape("M17,24 L24,41 30,22", Colour.PAPER)
        _eye(side.at(24, -15), Colour.PINK, is_beaten)
    pen.symmetric("M0,3 C24,-6 30,8 C36,11 39,18 C26,30 0,28", Colour.TEAL)
    for side in pen.both_sides():
        side.disc(14, 11, 3, Colour.NAVY)


def _kraken(pen: Pen, is_beaten: bool) -> None:
    for side in pen.both_sides():
        side.shape(
            "M40,30 C80,44 96,20 88,-4 C80,-30 108,-42 114,-22 C102,-26 100,-16 106,-4 "
            "C120,36 86,66 40,54",
            Colour.VIOLET,
        )
        for x, y in ((66, 48), (82, 43), (95, 31), (101, 16), (99, 1)):
            side.disc(x, y, 3.4, Colour.CREAM)
    pen.symmetric("M0,-56 C64,-52 58,8 C52,30 56,44 C50,58 0,58", Colour.VIOLET)
    pen.symmetric(
        "M0,-77 C22,-77 30,-58 48,-54 C62,-50 78,-60 C78,-34 50,-24 C26,-35 0,-35", Colour.GOLD
    )
    pen.symmetric(
        "M0,-72 C20,-72 28,-54 47,-49 C60,-46 72,-51 C70,-37 50,-29 C26,-40 0,-40", Colour.RAISED
    )
    _cross(pen.at(0, -54, 1.1), Colour.CREAM)
    pen.disc(0, -57, 8.5, Colour.CREAM)
    for side in pen.both_sides():
        side.disc(3.5, -57, 1.2, Colour.NAVY)
    pen.line("M-57,4 L0,-32", 3.5, Colour.NAVY)
    pen.shape("M-40,-13 C-24,-22 -9,-17 C-6,12 -42,12 -40,-13", Colour.PANEL)
    pen.at(-24, -7).star(6, 2.8, 5, Colour.GOLD)
    _eye(pen.at(24, -7, 1.15), Colour.BLUE, is_beaten)
    pen.symmetric("M0,19 L31,17 C32,50 0,49", Colour.WINE)
    for tooth in range(5):
        left = tooth * 11 - 27.5
        pen.slab((left, 18, left + 11, 30), 2, Colour.GOLD if tooth == 3 else Colour.PAPER)


def _robot(pen: Pen, is_beaten: bool) -> None:
    for side in pen.both_sides():
        side.shape("M40,56 C84,40 92,-30 C76,-18 56,-18", Colour.PINK)
        side.line("M6,-48 L36,-68", 3, Colour.SILVER)
        side.disc(36, -68, 6, Colour.TEAL)
        side.line("M56,52 C104,62 102,20", 11, Colour.MUTED)
        plug = side.at(102, 10, turn=6)
        for left in (-9, 3):
            plug.slab((left, -28, left + 6, -8), 2, Colour.GOLD)
        plug.symmetric("M0,-10 L13,-10 C13,8 7,14 L0,14", Colour.SILVER)
        plug.slab((-15, -14, 15, -6), 3, Colour.PINK)
    pen.symmetric("M0,-66 L7,-54 18,-61 15,-42 0,-42", Colour.GOLD)
    pen.slab((-70, -44, 70, 56), 16, Colour.SILVER)
    pen.slab((-60, -35, 42, 47), 14, Colour.NIGHT)
    for y in (-22, 0):
        pen.disc(56, y, 7.5, Colour.GOLD)
        pen.line(f"M53,{y + 4} L59,{y - 4}", 2.5, Colour.NAVY)
        pen.line(f"M49,{30 + y / 3} L63,{30 + y / 3}", 2.5, Colour.NAVY)
    screen = pen.outlined(0).at(-9, 0)
    screen.disc(21, -10, 18, Colour.GOLD)
    screen.disc(21, -10, 15, Colour.NIGHT)
    for dot in range(7):
        screen.at(21, -10, turn=45 * dot).disc(0, -9, 1.3 + dot / 4, Colour.TEAL)
    if is_beaten:
        _cross(screen.at(-24, -10, 1.2), Colour.TEAL)
        screen.line("M-30,32 L-20,22 -10,32 0,22 10,32 20,22 30,32", 4.5, Colour.TEAL)
    else:
        screen.shape("M-38,-24 L-10,-10 -10,1 -38,1", Colour.TEAL)
        screen.symmetric("M0,22 L26,22 26,16 34,16 34,28 22,28 18,38 14,28 0,28", Colour.TEAL)

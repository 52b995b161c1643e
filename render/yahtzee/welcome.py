"""The lobby: who has a seat so far."""

from collections.abc import Sequence
from functools import partial

from config.words import Words
from render.alt import spoken
from render.art.canvas import Align, Canvas, Mood, Rect, picture
from render.art.dice import die_sprite
from render.art.theme import Colour
from render.picture import Name, Picture
from render.yahtzee.seats import chips, name_tag

# Each die's face, size, tilt and centre.
_TOSS = (
    (2, 112, -22, (140, 262)),
    (3, 124, 12, (288, 232)),
    (4, 124, -14, (612, 232)),
    (5, 112, 20, (760, 262)),
    (6, 152, -6, (450, 248)),
)


def lobby(players: Sequence[Name], seats: int, words: Words) -> Picture:
    taken = words("picture.yahtzee.seats", taken=len(players), seats=seats)
    alt = words(
        "picture.yahtzee.alt.lobby",
        welcome=words("yahtzee.welcome"),
        seats=taken,
        names=", ".join(map(spoken, players)),
    )
    return picture("yahtzee-lobby", partial(_paint, tuple(players), seats, taken, words), alt)


def _paint(players: Sequence[Name], seats: int, taken: str, words: Words) -> Canvas:
    places = chips(seats, top=424)
    canvas = Canvas(places[-1].bottom + 28, Mood.FESTIVE)
    canvas.headline(words("yahtzee.welcome"), Rect.across(24, 116).inset(10), 88)
    for face, size, tilt, centre in _TOSS:
        canvas.place(die_sprite(face, size, held=face == 6, tilt=tilt), centre, shadow=10)
    canvas.text(taken, Rect.across(356, 52), 40, Colour.TEAL, shadow=3)
    for seat, chip in enumerate(places):
        if seat < len(players):
            canvas.panel(chip, Colour.RAISED, 28)
            name_tag(canvas, chip.part(0, chip.width - 18), seat, players[seat], words)
        else:
            canvas.panel(chip, Colour.NAVY, 28, rim=Colour.RAISED)
            canvas.panel(chip.part(10, 38).inset(0, 9), Colour.NAVY, 19, rim=Colour.RAISED)
            room = chip.part(58, chip.width - 76)
            canvas.text(words("picture.yahtzee.open_seat"), room, 30, Colour.MUTED, Align.LEFT)
    return canvas

"""The players at a table: each has a coloured initial that ties a name to a scorecard's column."""

from collections.abc import Sequence

from config.words import Words
from games.yahtzee.game import YahtzeeView
from render.alt import spoken
from render.art.canvas import Align, Canvas, Rect
from render.art.theme import Colour, bright
from render.fonts import Weight, initial, legible, measure
from render.picture import Name

_CHIP, _GAP = 56, 10


def badge(canvas: Canvas, seat: int, name: Name, centre: tuple[int, int], *, gone: bool) -> None:
    disc = Rect(centre[0] - 19, centre[1] - 19, 38, 38)
    canvas.panel(disc, Colour.RAISED if gone else bright(seat), 19)
    ink = Colour.MUTED if gone else Colour.NAVY
    canvas.text(initial(name), disc.inset(2), 26, ink, weight=Weight.BLACK)


def chips(seats: int, top: int) -> list[Rect]:
    """A place for each seat, in rows."""
    across = 1 if seats == 1 else 2 if seats in (2, 4, 10) else 3
    columns = Rect.across(top, _CHIP).columns(across, _GAP)
    return [columns[seat % across].down(seat // across * (_CHIP + _GAP)) for seat in range(seats)]


def name_tag(
    canvas: Canvas, rect: Rect, seat: int, name: Name, words: Words, *, gone: bool = False
) -> None:
    badge(canvas, seat, name, (rect.x + 29, rect.centre[1]), gone=gone)
    word = words("picture.yahtzee.left")
    tag_width = min(max(round(measure(word, 24, Weight.BLACK)) + 20, 62), 84)
    room = rect.part(58, rect.width - 58 - (tag_width + 10 if gone else 0))
    taken = canvas.text(legible(name), room, 32, Colour.MUTED if gone else Colour.PAPER, Align.LEFT)
    if gone:
        tag = Rect(taken.right + 8, rect.centre[1] - 17, tag_width, 34)
        canvas.pill(word, tag, 24, Colour.PINK, Colour.NAVY)


def totals_alt(view: YahtzeeView, players: Sequence[Name], words: Words) -> str:
    totals = (
        words(
            "picture.yahtzee.alt.gone" if seat in view.gone else "picture.yahtzee.alt.total",
            name=spoken(name),
            total=card.total,
        )
        for seat, (name, card) in enumerate(zip(players, view.cards, strict=True))
    )
    return words("picture.yahtzee.alt.totals", totals=", ".join(totals))

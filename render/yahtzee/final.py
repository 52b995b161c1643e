"""The end of a game: the winners, and how each total adds up."""

from collections.abc import Callable, Sequence
from functools import partial

from config.words import Words
from games.yahtzee.game import YahtzeeView
from games.yahtzee.scorecard import LOWER
from render.alt import spoken
from render.art import emblems
from render.art.canvas import WIDTH, Align, Canvas, Mood, Rect, picture
from render.art.theme import Colour
from render.fonts import Weight, legible
from render.picture import Name, Picture
from render.yahtzee import sheet
from render.yahtzee.seats import name_tag, totals_alt

_TOP, _HEAD, _ROW = 216, 52, 62
_PARTS = ("upper", "bonus", "lower", "extra")


def final(view: YahtzeeView, players: Sequence[Name], words: Words) -> Picture:
    paint = partial(_paint, view, players, words)
    headline = _headline(view, players, words, spoken)
    names = ", ".join(spoken(players[seat]) for seat in view.winners)
    unnamed = words("picture.yahtzee.alt.winners", names=names) if len(view.winners) > 2 else ""
    return picture("yahtzee-final", paint, headline, unnamed, totals_alt(view, players, words))


def _headline(
    view: YahtzeeView, players: Sequence[Name], words: Words, call: Callable[[Name], str]
) -> str:
    names = [call(players[seat]) for seat in view.winners]
    match names:
        case []:
            return words("picture.yahtzee.over")
        case [name] if len(players) == 1:
            return words("picture.yahtzee.solo", name=name, total=view.cards[0].total)
        case [name]:
            return words("picture.yahtzee.wins", name=name)
        case [first, second]:
            return words("picture.yahtzee.pair", first=first, second=second)
        case _:
            return words("picture.yahtzee.tie", count=len(names))


def _paint(view: YahtzeeView, players: Sequence[Name], words: Words) -> Canvas:
    table = Rect.across(_TOP, _HEAD + _ROW * len(players) + 4)
    has_sheet = len(players) <= sheet.COLUMNS
    canvas = Canvas(table.bottom + 24 + has_sheet * (sheet.HEIGHT + 12), Mood.FESTIVE)
    headline = Rect.across(96, 108).inset(30)
    if view.winners:
        for side in Rect(0, 0, WIDTH, _TOP - 24).columns(2, gap=150):
            emblems.confetti(canvas, side, clear=headline.inset(0, 8))
        canvas.place(emblems.crown(92), (WIDTH // 2, 50), shadow=5)
    else:
        headline = headline.down(-40)
    canvas.headline(_headline(view, players, words, partial(legible, ems=12)), headline, 80)

    canvas.panel(table, Colour.PANEL)
    head = Rect(table.x + 8, table.y + 2, table.width - 16, _HEAD)
    title = words("picture.yahtzee.final")
    canvas.text(title, head.part(6, 320), 28, Colour.GOLD, Align.LEFT, weight=Weight.BLACK)
    for cell, key in zip(_cells(head), (*_PARTS, "total"), strict=True):
        canvas.text(words(f"picture.yahtzee.{key}"), cell, 26, Colour.MUTED)
    order = sorted(range(len(players)), key=lambda at: (at in view.gone, -view.cards[at].total))
    for place, seat in enumerate(order):
        row = Rect(head.x, table.y + _HEAD + place * _ROW, head.width, _ROW - 6)
        _row(canvas, row, view, seat, players[seat], words)
    if has_sheet:
        sheet.draw_sheet(canvas, table.bottom + 12, view, players, words)
    return canvas


def _cells(row: Rect) -> list[Rect]:
    return [*row.part(-472, 360).columns(len(_PARTS), gap=4), row.part(-108, 96)]


def _row(canvas: Canvas, row: Rect, view: YahtzeeView, seat: int, name: Name, words: Words) -> None:
    card, won, gone = view.cards[seat], seat in view.winners, seat in view.gone
    canvas.panel(row, Colour.RAISED if won else Colour.DUSK, 28, rim=Colour.GOLD if won else None)
    name_tag(canvas, row.part(0, 312 if won else 356), seat, name, words, gone=gone)
    if won:
        canvas.place(emblems.crown(38), (row.x + 340, row.centre[1]))
    lower = sum(card[box] or 0 for box in LOWER)
    parts = (card.upper_subtotal, card.upper_bonus, lower, card.yahtzee_bonus)
    *cells, last = _cells(row)
    for cell, points in zip(cells, parts, strict=True):
        canvas.text(str(points), cell, 30, Colour.PAPER if points and not gone else Colour.MUTED)
    colour = Colour.GOLD if won else Colour.MUTED if gone else Colour.PAPER
    canvas.text(str(card.total), last, 40, colour, weight=Weight.BLACK)

"""Leaderboards side by side, such as today's, this month's and that of all time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from config.words import Words
from render.alt import spoken
from render.art import emblems
from render.art.badges import MEDALS
from render.art.canvas import WIDTH, Align, Canvas, Mood, Rect, picture
from render.art.theme import Colour
from render.fonts import Weight, legible
from render.picture import Name, Picture

_TOP, _HEAD, _ROW = 176, 64, 92


@dataclass(frozen=True, slots=True)
class Ranking:
    heading: str
    rows: Sequence[tuple[Name, str]]  # The best first, each with their score in words.


def leaderboard(title: str, boards: Sequence[Ranking], words: Words) -> Picture:
    boards = tuple(Ranking(board.heading, tuple(board.rows)) for board in boards)
    alt = [words("card.alt.title", title=title), *(ranking_alt(board, words) for board in boards)]
    return picture("leaderboard", partial(_paint, title, boards, words), *alt)


def ranking_alt(board: Ranking, words: Words) -> str:
    rows = ", ".join(
        words("card.alt.row", place=place, name=spoken(name), value=value)
        for place, (name, value) in enumerate(board.rows, start=1)
    )
    return words("card.alt.board", heading=board.heading, rows=rows or words("card.nobody"))


def _paint(title: str, boards: Sequence[Ranking], words: Words) -> Canvas:
    area = Rect.across(_TOP, _HEAD + _ROW * max(1, *(len(board.rows) for board in boards)) + 2)
    canvas = Canvas(area.bottom + 24, Mood.FESTIVE)
    canvas.place(emblems.crown(76), (WIDTH // 2, 48), shadow=4)
    canvas.headline(title, Rect.across(82, 84), 68)
    for column, board in zip(area.columns(len(boards), gap=12), boards, strict=True):
        canvas.panel(column, Colour.PANEL)
        head = Rect(column.x + 8, column.y + 2, column.width - 16, _HEAD - 4)
        canvas.text(board.heading, head.inset(6), 36, Colour.TEAL, weight=Weight.BLACK)
        first = Rect(head.x, column.y + _HEAD, head.width, _ROW - 8)
        if not board.rows:
            canvas.text(words("card.nobody"), first.inset(6), 30, Colour.MUTED)
        for place, (name, value) in enumerate(board.rows):
            draw_place(canvas, first.down(place * _ROW), place, name, value)
    return canvas


def draw_place(canvas: Canvas, row: Rect, place: int, name: Name, value: str) -> None:
    leads, has_medal = place == 0, place < len(MEDALS)
    canvas.panel(row, Colour.RAISED if leads else Colour.DUSK, 16, Colour.GOLD if leads else None)
    disc = row.part(8, 40).inset(0, (row.height - 40) // 2)
    canvas.panel(disc, MEDALS[place] if has_medal else Colour.RAISED, 20)
    ink = Colour.NAVY if has_medal else Colour.SILVER
    canvas.text(str(place + 1), disc, 28, ink, weight=Weight.BLACK)
    line = Rect(disc.right + 8, row.y + 4, row.width - 64, 38)
    canvas.text(legible(name), line, 30, Colour.PAPER, Align.LEFT)
    colour = Colour.GOLD if leads else Colour.CREAM
    canvas.text(value, line.down(38), 32, colour, Align.LEFT, weight=Weight.BLACK)

"""The scorecard: the upper section beside the lower one, with a column for each player."""

from collections.abc import Sequence
from dataclasses import dataclass

from config.words import Words
from games.yahtzee.game import YahtzeeView
from games.yahtzee.scorecard import LOWER, UPPER, UPPER_TARGET, Box
from render.art.canvas import Align, Canvas, Rect
from render.art.dice import die_sprite
from render.art.theme import Colour
from render.fonts import Weight
from render.picture import Name
from render.yahtzee.seats import badge

COLUMNS = 4  # More would be too small to read on a phone.
_HEAD, _ROW, _FOOT = 54, 44, 10
HEIGHT = _HEAD + 8 * _ROW + _FOOT


@dataclass(frozen=True, slots=True)
class _Line:
    label: str
    scores: tuple[int | None, ...]  # For every seat.
    box: Box | None = None  # None for a sum or a bonus.


def shown_seats(view: YahtzeeView) -> list[int]:
    """At a big table: whoever played last, the player, and those who come next."""
    count = len(view.cards)
    if count <= COLUMNS or view.seat is None:
        return list(range(min(count, COLUMNS)))
    around = [(view.seat + step) % count for step in range(count)]
    playing = [seat for seat in around if seat not in view.gone]
    if len(playing) <= COLUMNS:
        return sorted(playing)
    return [playing[-1], *playing[: COLUMNS - 1]]


def draw_sheet(
    canvas: Canvas, top: int, view: YahtzeeView, players: Sequence[Name], words: Words
) -> None:
    cards = view.cards

    def boxes(section: tuple[Box, ...]) -> list[_Line]:
        return [
            _Line(words(f"yahtzee.box.{box.value}"), tuple(card[box] for card in cards), box)
            for box in section
        ]

    upper = [
        *boxes(UPPER),
        _Line(words("picture.yahtzee.subtotal"), tuple(card.upper_subtotal for card in cards)),
        _Line(
            words("picture.yahtzee.upper_bonus", target=UPPER_TARGET),
            tuple(card.upper_bonus or None for card in cards),
        ),
    ]
    lower = [
        *boxes(LOWER),
        _Line(
            words("picture.yahtzee.yahtzee_bonus"),
            tuple(card.yahtzee_bonus or None for card in cards),
        ),
    ]
    left, right = Rect.across(top, HEIGHT).columns(2, gap=10)
    _section(canvas, left, words("picture.yahtzee.upper"), upper, view, players)
    _section(canvas, right, words("picture.yahtzee.lower"), lower, view, players)


def _section(
    canvas: Canvas,
    rect: Rect,
    title: str,
    lines: list[_Line],
    view: YahtzeeView,
    players: Sequence[Name],
) -> None:
    seats = shown_seats(view)
    cell, size = {1: (110, 32), 2: (84, 32), 3: (68, 28)}.get(len(seats), (57, 26))
    span = cell * len(seats)
    columns = dict(zip(seats, rect.part(-span - 6, span).columns(len(seats)), strict=True))
    labels = Rect(rect.x + 14, rect.y + _HEAD, rect.width - span - 24, _ROW)

    heading = Rect(labels.x, rect.y + 2, labels.width, _HEAD)

    def blank_card() -> None:
        canvas.panel(rect, Colour.PANEL)
        canvas.text(title, heading, 28, Colour.GOLD, Align.LEFT, weight=Weight.BLACK)
        for row, line in enumerate(lines):
            label = labels.down(row * _ROW)
            if row % 2 == 0:
                canvas.panel(Rect(rect.x + 6, label.y, rect.width - 12, _ROW), Colour.DUSK, 10)
            _label(canvas, label, line, size)

    wording = (title, *(line.label for line in lines))
    canvas.pixels.reuse((_section, rect, canvas.mood, len(seats), wording), rect, blank_card)
    for seat, column in columns.items():
        if seat == view.seat:
            canvas.panel(column.inset(0, 4), Colour.RAISED, 14)
        centre = (column.centre[0], heading.centre[1])
        badge(canvas, seat, players[seat], centre, gone=seat in view.gone)

    offers = view.offers
    for row, line in enumerate(lines):
        for seat, column in columns.items():
            offer = offers.get(line.box) if line.box and seat == view.seat else None
            _cell(
                canvas, Rect(column.x, labels.y + row * _ROW, cell, _ROW), line, seat, offer, view
            )


def _label(canvas: Canvas, rect: Rect, line: _Line, size: int) -> None:
    if line.box in UPPER:
        canvas.place(die_sprite(UPPER.index(line.box) + 1, 28), (rect.x + 14, rect.centre[1]))
        rect = rect.part(38, rect.width - 38)
    canvas.text(line.label, rect, size, Colour.PAPER if line.box else Colour.MUTED, Align.LEFT)


def _cell(
    canvas: Canvas, rect: Rect, line: _Line, seat: int, offer: int | None, view: YahtzeeView
) -> None:
    score = line.scores[seat]
    if offer is not None:
        # An offer sits in a box of its own, so that it differs from a score by more than colour.
        box = rect.inset(3, 3)
        canvas.panel(box, Colour.TEAL if offer else Colour.NAVY, 10)
        ink = Colour.NAVY if offer else Colour.MUTED
        canvas.text(f"+{offer}", box.inset(2), 28, ink, weight=Weight.BLACK)
    elif score is None:
        x, y = rect.centre
        canvas.panel(Rect(x - 6, y - 2, 12, 4), Colour.NAVY if seat == view.seat else Colour.RAISED)
    else:
        is_news = view.last is not None and (view.last.seat, view.last.box) == (seat, line.box)
        if is_news:
            canvas.panel(rect.inset(3, 3), Colour.NAVY, 10, rim=Colour.GOLD)
        colour = Colour.PAPER if line.box and not is_news else Colour.GOLD
        size = 30 if score < 100 or rect.width > 60 else 24  # Long numbers need air between them.
        canvas.text(str(score), rect.inset(1), size, Colour.MUTED if seat in view.gone else colour)

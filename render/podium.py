"""The results card of an event: a podium, and the runners-up below it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PIL import Image

from config.words import Words
from render.alt import spoken
from render.art import emblems
from render.art.canvas import WIDTH, Align, Canvas, Mood, Rect, picture
from render.art.theme import Colour, bright
from render.fonts import Weight, legible
from render.picture import Name, Picture

MOST_PLACES = 10
_FLOOR = 620
_ROW = 56
# From first place to third: the column, the step's height and its metal.
_STEPS = ((1, 190, Colour.GOLD), (0, 156, Colour.SILVER), (2, 128, Colour.BRONZE))

Shooter = tuple[Name, int, int]  # With hits and points.


@dataclass(frozen=True, slots=True)
class Finisher:
    name: Name
    tally: str  # Such as "12 hits".
    points: int
    badge: Callable[[int], Image.Image] | None = None  # Of a height. It replaces their rocket.


@dataclass(frozen=True, slots=True)
class Podium:
    headline: str
    detail: str
    crowd: str  # Such as "30 shooters".
    paid: int | None  # Without it, `crowd` stands in the place of `detail` too.
    top: Sequence[Finisher]  # Best first.
    mood: Mood
    emblem: Callable[[int], Image.Image]  # Of a width, and at most 0.6 as high.
    nobody: str  # Under the emblem, which stands in for an empty podium.
    signed: bool = False  # The emblem is also under a podium that isn't empty.


def podium_picture(name: str, card: Podium, words: Words) -> Picture:
    summary = words(
        "picture.barrage.alt.results",
        headline=card.headline,
        detail=card.detail,
        shooters=card.crowd,
        paid=words("picture.barrage.paid", count=card.paid or 0),
    )
    if card.paid is None:
        summary = words("card.alt.figure", label=card.headline, value=card.crowd)
    places = (
        words(
            "picture.barrage.alt.place" if each.tally else "season.entry",
            place=place,
            name=spoken(each.name),
            hits=each.tally,
            points=words("picture.barrage.points", points=each.points),
        )
        for place, each in enumerate(card.top[:MOST_PLACES], 1)
    )
    return picture(name, partial(_paint, card, words), summary, *places)


def _paint(card: Podium, words: Words) -> Canvas:
    runners_up = card.top[len(_STEPS) : MOST_PLACES]
    foot = _FLOOR + 36 + _ROW * len(runners_up) + 8 * bool(runners_up)
    is_signed = card.signed and bool(card.top)
    canvas = Canvas(foot + 260 * is_signed, card.mood)
    if is_signed:
        canvas.place(card.emblem(420), (WIDTH // 2, foot + 122))
    if card.mood is Mood.FESTIVE:
        emblems.confetti(canvas, Rect(0, 0, WIDTH, 256), clear=Rect(110, 0, 680, 240))
    colour = Colour.PINK if card.mood is Mood.GRIM else Colour.GOLD
    canvas.headline(card.headline, Rect.across(12, 104).inset(86), 86, colour)
    if card.paid is None:
        canvas.pill(card.crowd, Rect.across(134, 70).inset(170), 42)
    else:
        canvas.text(card.detail, Rect.across(114, 46).inset(86), 36)
        crowd, paid = Rect.across(174, 54).inset(96).columns(2, gap=14)
        canvas.pill(card.crowd, crowd, 32)
        won = words("picture.barrage.paid", count=card.paid)
        canvas.pill(won, paid, 32, *((Colour.TEAL, Colour.NAVY) if card.paid else ()))

    if card.top:
        _podium(canvas, card.top, words)
    else:
        canvas.place(card.emblem(480), (WIDTH // 2, 396))
        canvas.text(card.nobody, Rect.across(562, 56), 40, Colour.MUTED)
    for row, finisher in enumerate(runners_up):
        rect = Rect.across(_FLOOR + 26 + row * _ROW, _ROW - 6)
        _runner_up(canvas, rect, len(_STEPS) + row + 1, finisher, words)
    return canvas


def _podium(canvas: Canvas, top: Sequence[Finisher], words: Words) -> None:
    columns = Rect.across(0, 0).inset(14).columns(len(_STEPS), gap=10)
    for place, (column, height, metal) in enumerate(_STEPS):
        step = Rect(columns[column].x, _FLOOR - height, columns[column].width, height)
        taken = place < len(top)
        canvas.panel(
            Rect(step.x, step.y, step.width, height + 10), metal if taken else Colour.PANEL
        )
        number = Rect(step.x + 10, step.y + 12, 74, 104)
        ink = Colour.NAVY if taken else Colour.RAISED
        canvas.text(str(place + 1), number, 100, ink, weight=Weight.BLACK)
        if not taken:
            continue
        finisher = top[place]
        figure = finisher.badge(120) if finisher.badge else emblems.rocket(130, bright(place + 1))
        canvas.place(figure, (step.centre[0], step.y - 118))
        name = legible(finisher.name)
        canvas.text(name, Rect(step.x, step.y - 52, step.width, 48), 36, shadow=3)
        score = Rect(number.right, step.y + (18 if finisher.tally else 38), step.width - 96, 54)
        won = words("picture.barrage.points", points=finisher.points)
        canvas.text(won, score, 48, Colour.NAVY, weight=Weight.BLACK)
        tally = Rect(score.x, score.bottom, score.width, 38)
        canvas.text(finisher.tally, tally, 30, Colour.NAVY)
    canvas.panel(Rect.across(_FLOOR - 4, 18), Colour.RAISED)


def _runner_up(canvas: Canvas, rect: Rect, place: int, finisher: Finisher, words: Words) -> None:
    canvas.panel(rect, Colour.PANEL, 14, rim=Colour.RAISED)
    canvas.text(str(place), rect.part(10, 50), 30, Colour.MUTED, weight=Weight.BLACK)
    canvas.text(legible(finisher.name), rect.part(72, 440), 32, align=Align.LEFT)
    if finisher.badge:
        canvas.place(finisher.badge(38), rect.part(-340, 40).centre)
    canvas.text(finisher.tally, rect.part(-300, 120), 30, Colour.MUTED, Align.RIGHT)
    won = words("picture.barrage.points", points=finisher.points)
    canvas.text(won, rect.part(-168, 150), 32, Colour.TEAL, Align.RIGHT, weight=Weight.BLACK)

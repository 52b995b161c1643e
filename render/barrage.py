"""The results card of a barrage: a podium, and the runners-up below it."""

from collections.abc import Sequence
from functools import partial

from config.words import Words
from render.alt import spoken
from render.art import emblems
from render.art.canvas import WIDTH, Align, Canvas, Mood, Rect, picture
from render.art.theme import Colour, bright
from render.fonts import Weight, legible
from render.picture import Name, Picture

Shooter = tuple[Name, int, int]  # With hits and points.

_MOST = 10
_FLOOR = 620
_ROW = 56
# From first place to third: the column, the step's height and its metal.
_STEPS = ((1, 190, Colour.GOLD), (0, 156, Colour.SILVER), (2, 128, Colour.BRONZE))
_MOODS = {"down": Mood.FESTIVE, "untouched": Mood.GRIM}


def results(ending: str, shooters: int, paid: int, top: Sequence[Shooter], words: Words) -> Picture:
    """`ending` is down, escaped, untouched or stopped, and `top` has the best shooters first."""
    best = tuple(top[:_MOST])
    summary = words(
        "picture.barrage.alt.results",
        headline=words(f"picture.barrage.headline.{ending}"),
        detail=words(f"picture.barrage.detail.{ending}"),
        shooters=words("picture.barrage.shooters", count=shooters),
        paid=words("picture.barrage.paid", count=paid),
    )
    places = (
        words(
            "picture.barrage.alt.place",
            place=place,
            name=spoken(name),
            hits=words("picture.barrage.hits", count=hits),
            points=words("picture.barrage.points", points=points),
        )
        for place, (name, hits, points) in enumerate(best, 1)
    )
    paint = partial(_paint, ending, shooters, paid, best, words)
    return picture("barrage-results", paint, summary, *places)


def _paint(ending: str, shooters: int, paid: int, top: Sequence[Shooter], words: Words) -> Canvas:
    if not any(hits for _, hits, _ in top):
        top = ()  # A podium of people who all missed would be a joke at their cost.
    runners_up = top[len(_STEPS) :]
    mood = _MOODS.get(ending, Mood.CALM)
    canvas = Canvas(_FLOOR + 36 + _ROW * len(runners_up) + 8 * bool(runners_up), mood)
    if mood is Mood.FESTIVE:
        emblems.confetti(canvas, Rect(0, 0, WIDTH, 256), clear=Rect(110, 0, 680, 240))
    colour = Colour.PINK if mood is Mood.GRIM else Colour.GOLD
    headline = words(f"picture.barrage.headline.{ending}")
    canvas.headline(headline, Rect.across(12, 104).inset(86), 86, colour)
    canvas.text(words(f"picture.barrage.detail.{ending}"), Rect.across(114, 46).inset(86), 36)
    crowd, purse = Rect.across(174, 54).inset(96).columns(2, gap=14)
    canvas.pill(words("picture.barrage.shooters", count=shooters), crowd, 32)
    won = words("picture.barrage.paid", count=paid)
    canvas.pill(won, purse, 32, *((Colour.TEAL, Colour.NAVY) if paid else ()))

    if top:
        _podium(canvas, top, words)
    else:
        canvas.place(emblems.gift_car(480), (WIDTH // 2, 396))
        canvas.text(words("picture.barrage.nobody"), Rect.across(562, 56), 40, Colour.MUTED)
    for row, shooter in enumerate(runners_up):
        rect = Rect.across(_FLOOR + 26 + row * _ROW, _ROW - 6)
        _runner_up(canvas, rect, len(_STEPS) + row + 1, shooter, words)
    return canvas


def _podium(canvas: Canvas, top: Sequence[Shooter], words: Words) -> None:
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
        name, hits, points = top[place]
        canvas.place(emblems.rocket(130, bright(place + 1)), (step.centre[0], step.y - 118))
        canvas.text(legible(name), Rect(step.x, step.y - 52, step.width, 48), 36, shadow=3)
        score = Rect(number.right, step.y + 18, step.width - 96, 54)
        won = words("picture.barrage.points", points=points)
        canvas.text(won, score, 48, Colour.NAVY, weight=Weight.BLACK)
        tally = Rect(score.x, score.bottom, score.width, 38)
        canvas.text(words("picture.barrage.hits", count=hits), tally, 30, Colour.NAVY)
    canvas.panel(Rect.across(_FLOOR - 4, 18), Colour.RAISED)


def _runner_up(canvas: Canvas, rect: Rect, place: int, shooter: Shooter, words: Words) -> None:
    name, hits, points = shooter
    canvas.panel(rect, Colour.PANEL, 14, rim=Colour.RAISED)
    canvas.text(str(place), rect.part(10, 50), 30, Colour.MUTED, weight=Weight.BLACK)
    canvas.text(legible(name), rect.part(72, 440), 32, align=Align.LEFT)
    tally = words("picture.barrage.hits", count=hits)
    canvas.text(tally, rect.part(-330, 150), 30, Colour.MUTED, Align.RIGHT)
    won = words("picture.barrage.points", points=points)
    canvas.text(won, rect.part(-168, 150), 32, Colour.TEAL, Align.RIGHT, weight=Weight.BLACK)

"""The daily challenge's invitation, and a result. Neither shows a die that was dealt."""

from dataclasses import dataclass
from functools import partial

from config.words import Words
from games.yahtzee.daily import RoundMark
from render.alt import spoken
from render.art import emblems
from render.art.canvas import Align, Canvas, Mood, Rect, picture
from render.art.dice import die_sprite
from render.art.theme import Colour
from render.fonts import Weight, legible
from render.picture import Name, Picture
from render.stats import Ranking
from render.stats.rankings import draw_place, ranking_alt

# Each die's face, size, tilt and centre.
_TOSS = (
    (3, 104, -20, (130, 216)),
    (5, 84, 14, (226, 250)),
    (6, 104, 16, (770, 216)),
    (2, 84, -12, (674, 250)),
)
_SQUARES = {
    RoundMark.MORE: (Colour.LIME, Colour.NAVY, "+"),
    RoundMark.SAME: (Colour.GOLD, Colour.NAVY, "="),
    RoundMark.FEWER: (Colour.SHADOW, Colour.MUTED, "−"),
}


@dataclass(frozen=True, slots=True)
class DailyCard:
    name: Name
    day: str  # In words.
    score: int
    marks: tuple[RoundMark, ...]
    has_won: bool
    streak: int
    rival: str


def invitation(day: str, best: Ranking | None, words: Words) -> Picture:
    paint = partial(_paint_invitation, day, best, words)
    return picture("daily", paint, _alt(day, words), ranking_alt(best, words) if best else "")


def result(card: DailyCard, words: Words) -> Picture:
    rounds = ", ".join(words(f"daily.picture.{mark}") for mark in card.marks)
    told = {"name": spoken(card.name), "score": card.score, "rival": card.rival, "rounds": rounds}
    return picture(
        "daily-result",
        partial(_paint_result, card, words),
        _alt(card.day, words),
        words("daily.picture.alt_result", **told),
        words("daily.picture.streak", count=card.streak),
    )


def _alt(day: str, words: Words) -> str:
    return words("daily.picture.alt", title=words("daily.title"), day=day)


def _paint_invitation(day: str, best: Ranking | None, words: Words) -> Canvas:
    panel = Rect.across(396, 160)
    canvas = Canvas(panel.bottom + 24 if best else panel.y, Mood.FESTIVE)
    canvas.headline(words("daily.title"), Rect.across(24, 116).inset(10), 92)
    for face, size, tilt, centre in _TOSS:
        canvas.place(die_sprite(face, size, held=face == 6, tilt=tilt), centre, shadow=8)
    canvas.pill(day, Rect(290, 184, 320, 76), 44, Colour.TEAL, Colour.NAVY)
    canvas.text(words("daily.picture.tagline"), Rect.across(314, 56), 42, shadow=3)
    if best:
        canvas.panel(panel, Colour.PANEL)
        heading = Rect(panel.x + 14, panel.y + 4, panel.width - 28, 58)
        canvas.text(best.heading, heading, 36, Colour.TEAL, weight=Weight.BLACK)
        places = Rect(panel.x + 10, heading.bottom + 2, panel.width - 20, 84)
        places = places.inset((3 - len(best.rows)) * places.width // 6)
        for place, rect in enumerate(places.columns(len(best.rows), gap=10)):
            draw_place(canvas, rect, place, *best.rows[place])
    return canvas


def _paint_result(card: DailyCard, words: Words) -> Canvas:
    panel = Rect.across(316, 204)
    canvas = Canvas(panel.bottom + 24, Mood.FESTIVE if card.has_won else Mood.CALM)
    score = Rect(290, 132, 320, 168)
    if card.has_won:
        for side in Rect.across(144, 140).columns(2, gap=330):
            emblems.confetti(canvas, side, clear=score)
    top = Rect(32, 18, 560, 48)
    title = canvas.text(
        words("daily.title"), top.part(0, 320), 38, Colour.GOLD, Align.LEFT, weight=Weight.BLACK
    )
    rest = top.part(title.width + 20, top.width - title.width - 20)
    canvas.text(card.day, rest, 32, Colour.MUTED, Align.LEFT)
    name = Rect(32, 66, 560, 60)
    canvas.text(legible(card.name), name, 48, align=Align.LEFT, weight=Weight.BLACK)
    streak = words("daily.picture.streak", count=card.streak)
    canvas.pill(streak, Rect.across(38, 60).part(-268, 268), 34, Colour.BRONZE, Colour.NAVY)
    canvas.headline(str(card.score), score, 150)

    canvas.panel(panel, Colour.PANEL)
    heading = Rect(panel.x + 14, panel.y + 6, panel.width - 28, 54)
    canvas.text(words("daily.picture.rounds", rival=card.rival), heading, 32, Colour.SILVER)
    row = Rect(panel.x + 20, heading.bottom + 6, panel.width - 40, 57)
    for rect, mark in zip(row.columns(len(card.marks), gap=7), card.marks, strict=True):
        _square(canvas, rect, mark)
    legend = Rect(panel.x + 170, row.bottom + 24, panel.width - 310, 36)
    for rect, mark in zip(legend.columns(len(RoundMark)), RoundMark, strict=True):
        _square(canvas, rect.part(0, 36), mark)
        label = rect.part(46, rect.width - 52)
        canvas.text(words(f"daily.picture.{mark}"), label, 28, Colour.MUTED, Align.LEFT)
    return canvas


def _square(canvas: Canvas, rect: Rect, mark: RoundMark) -> None:
    fill, ink, sign = _SQUARES[mark]
    canvas.panel(rect, fill, rect.height // 5)
    canvas.text(sign, rect, rect.height * 3 // 4, ink, weight=Weight.BLACK)

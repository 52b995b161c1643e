"""The coach's review: each score split into luck and skill, and the costliest choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from config.words import Words
from games.yahtzee.coach import MISTAKES, Mistake, Review
from render.alt import spoken
from render.art import emblems
from render.art.canvas import WIDTH, Align, Canvas, Mood, Rect, picture
from render.art.theme import Colour
from render.fonts import Weight, legible
from render.picture import Name, Picture
from render.yahtzee import mistakes
from render.yahtzee.seats import name_tag

Reviews = Sequence[tuple[Name, Review]]

_TOP, _SUM, _HEAD, _ROW, _LEGEND, _PRIZE, _GAP = 104, 132, 52, 60, 52, 330, 12
_SHORTEST_SCALE = 40  # Points. A near-perfect game must not fill its bar.


@dataclass(frozen=True, slots=True)
class _Split:
    """A review's figures as shown: rounded so that they still add up to the score."""

    par: str
    luck: str
    skill: str

    @classmethod
    def of(cls, review: Review) -> "_Split":
        par, skill = round(review.par, 1), round(review.skill, 1)
        return cls(f"{par:.1f}", _signed(review.score - par - skill), _signed(skill))


def review(reviews: Reviews, words: Words) -> Picture:
    """One or more players' reviews. In the order of their seats, they keep their seats' colours."""
    reviews = tuple(reviews)
    key = "review.alt.split" if len(reviews) == 1 else "review.alt.brief"
    alt = [words("review.alt.title", title=words("review.title"))]
    for name, each in reviews:
        split = _Split.of(each)
        figures = {"par": split.par, "luck": split.luck, "skill": split.skill}
        alt.append(words(key, name=spoken(name), score=each.score, **figures))
    worst = [mistakes.mistake_alt(reviews[at][0], each, words) for at, each in _costliest(reviews)]
    prize = words("review.flawless") if _flawless(reviews) else ""
    return picture("yahtzee-review", partial(_paint, reviews, words), *alt, *worst, prize)


def _flawless(reviews: Reviews) -> bool:
    return not _costliest(reviews) and any(each.flawless for _, each in reviews)


def _costliest(reviews: Reviews) -> list[tuple[int, Mistake]]:
    made = [(seat, each) for seat, (_, review) in enumerate(reviews) for each in review.mistakes]
    return sorted(made, key=lambda pair: -pair[1].cost)[:MISTAKES]


def _signed(points: float) -> str:
    return f"{points:+.1f}".replace("-", "−") if round(points, 1) else "0"


def _paint(reviews: Reviews, words: Words) -> Canvas:
    solo, worst, prize = len(reviews) == 1, _costliest(reviews), _flawless(reviews)
    figures = Rect.across(_TOP, _SUM if solo else _HEAD + _ROW * len(reviews) + 4)
    top = figures.bottom + _LEGEND
    below = _HEAD + len(worst) * (mistakes.HEIGHT + _GAP) if worst else prize * _PRIZE
    canvas = Canvas(top + below + _GAP, Mood.FESTIVE if prize else Mood.CALM)

    title = Rect.across(16, 76).inset(6)
    if solo:
        name, only = reviews[0]
        _big(canvas, words("review.title"), title.part(0, 400), 60, Colour.GOLD, Align.LEFT)
        _big(canvas, legible(name), title.part(-420, 420), 48, Colour.PAPER, Align.RIGHT)
        _sum(canvas, figures, only, words)
    else:
        canvas.headline(words("review.title"), title, 64)
        _table(canvas, figures, reviews, words)
    legend = words("review.legend", par=f"{max(each.par for _, each in reviews):.1f}")
    canvas.text(legend, Rect.across(figures.bottom, _LEGEND), 28, Colour.MUTED)

    if prize:
        _prize(canvas, Rect(0, top, WIDTH, _PRIZE), words)
    elif worst:
        heading = Rect.across(top, _HEAD - 6).inset(6)
        _big(canvas, words("review.costliest"), heading, 36, Colour.GOLD, Align.LEFT)
    for row, (seat, mistake) in enumerate(worst):
        rect = Rect.across(top + _HEAD + row * (mistakes.HEIGHT + _GAP), mistakes.HEIGHT)
        mistakes.draw_mistake(canvas, rect, mistake, words, named=not solo)
        if not solo:
            name_tag(canvas, mistakes.heading(rect), seat, reviews[seat][0], words)
    return canvas


def _big(
    canvas: Canvas, text: str, rect: Rect, size: int, colour: Colour, align: Align = Align.CENTRE
) -> None:
    canvas.text(text, rect, size, colour, align, weight=Weight.BLACK)


def _luck_colour(review: Review) -> Colour:
    return Colour.TEAL if review.luck >= 0 else Colour.SKY


def _skill_colour(review: Review) -> Colour:
    return Colour.PINK if review.mistakes else Colour.GOLD


def _sum(canvas: Canvas, rect: Rect, review: Review, words: Words) -> None:
    split = _Split.of(review)
    terms = (
        ("par", split.par, Colour.PAPER),
        ("luck", split.luck, _luck_colour(review)),
        ("skill", split.skill, _skill_colour(review)),
        ("score", str(review.score), Colour.GOLD),
    )
    tiles = [*rect.part(0, 612).columns(3, gap=_GAP), rect.part(-188, 188)]
    _big(canvas, "=", rect.part(616, 44), 56, Colour.MUTED)
    for tile, (key, figure, colour) in zip(tiles, terms, strict=True):
        canvas.panel(tile, Colour.PANEL, rim=Colour.GOLD if key == "score" else None)
        line = Rect(tile.x + 10, tile.y + 8, tile.width - 20, 40)
        canvas.text(words(f"review.{key}"), line, 30, Colour.MUTED)
        _big(canvas, figure, Rect(line.x, line.bottom, line.width, 72), 60, colour)


def _table(canvas: Canvas, table: Rect, reviews: Reviews, words: Words) -> None:
    def cells(row: Rect) -> tuple[Rect, Rect, Rect]:
        return row.part(300, 236), row.part(544, 186), row.part(-102, 92)

    canvas.panel(table, Colour.PANEL)
    head = Rect(table.x + 8, table.y + 2, table.width - 16, _HEAD)
    for cell, key in zip(cells(head), ("luck", "skill", "score"), strict=True):
        canvas.text(words(f"review.{key}"), cell, 28, Colour.MUTED)
    luck_scale = max(_SHORTEST_SCALE, *(abs(each.luck) for _, each in reviews))
    skill_scale = max(_SHORTEST_SCALE, *(-each.skill for _, each in reviews))
    order = sorted(range(len(reviews)), key=lambda seat: -reviews[seat][1].score)
    for place, seat in enumerate(order):
        name, each = reviews[seat]
        row = Rect(head.x, table.y + _HEAD + place * _ROW, head.width, _ROW - 6)
        canvas.panel(row, Colour.DUSK, 27, rim=Colour.GOLD if each.flawless else None)
        name_tag(canvas, row.part(0, 290), seat, name, words, gone=not each.finished)
        luck, skill, score = cells(row)
        split = _Split.of(each)
        canvas.text(split.luck, luck.part(0, 104), 30, _luck_colour(each), Align.RIGHT)
        track = luck.part(116, 116).inset(0, 18)
        canvas.panel(track, Colour.NIGHT, 6)
        length = round(abs(each.luck) / luck_scale * 58)
        _bar(canvas, track.part(58 - length * (each.luck < 0), length), _luck_colour(each))
        canvas.panel(track.part(57, 2).inset(0, -5), Colour.MUTED, 0)
        canvas.text(split.skill, skill.part(0, 100), 30, _skill_colour(each), Align.RIGHT)
        track = skill.part(112, 70).inset(0, 18)
        if not each.flawless:
            canvas.panel(track, Colour.NIGHT, 6)
            _bar(canvas, track.part(0, round(-each.skill / skill_scale * 70)), Colour.PINK)
        else:
            canvas.place(emblems.crown(42), track.centre)
        _big(canvas, str(each.score), score, 38, Colour.PAPER)


def _bar(canvas: Canvas, rect: Rect, colour: Colour) -> None:
    if rect.width:
        canvas.panel(rect, colour, 4)


def _prize(canvas: Canvas, area: Rect, words: Words) -> None:
    headline = Rect.across(area.y + 172, 96).inset(90)
    detail = Rect(headline.x, headline.bottom, headline.width, 44)
    clear = Rect(headline.x, headline.y, headline.width, headline.height + detail.height)
    for side in area.inset(24, 8).columns(2, gap=252):
        emblems.confetti(canvas, side, clear)
    canvas.place(emblems.crown(184), (WIDTH // 2, area.y + 92), shadow=8)
    canvas.headline(words("review.flawless"), headline, 88)
    canvas.text(words("review.flawless_detail"), detail, 34, Colour.CREAM)

"""The coach's review: each score split into luck and skill, and the costliest choices."""

from collections.abc import Mapping, Sequence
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

Reviews = Mapping[int, Review]  # By seat.

_TOP, _SUM, _HEAD, _ROW, _LEGEND, _PRIZE, _GAP = 104, 132, 52, 60, 52, 330, 12
_SHORTEST_SCALE = 40  # Points. A near-perfect game must not fill its bar.


def review(reviews: Reviews, players: Sequence[Name], words: Words) -> Picture:
    """The reviews of one or more of a table's `players`."""
    key = "review.alt.split" if len(reviews) == 1 else "review.alt.brief"
    splits = (
        words(key, name=spoken(players[seat]), **_figures(each, words))
        for seat, each in reviews.items()
    )
    worst = [mistakes.mistake_alt(players[seat], each, words) for seat, each in _costliest(reviews)]
    return picture(
        "yahtzee-review",
        partial(_paint, dict(reviews), tuple(players), words),
        words("review.alt.title", title=words("review.title")),
        *splits,
        *(worst or [words("review.flawless")]),
    )


def _costliest(reviews: Reviews) -> list[tuple[int, Mistake]]:
    made = [(seat, mistake) for seat, each in reviews.items() for mistake in each.mistakes]
    return sorted(made, key=lambda pair: -pair[1].cost)[:MISTAKES]


def _figures(review: Review, words: Words) -> dict[str, str]:
    par, luck, skill = review.rounded
    return {
        "par": words.tenths(par),
        "luck": _signed(luck, words),
        "skill": _signed(skill, words),
        "score": str(review.score),
    }


def _signed(points: float, words: Words) -> str:
    return ("+" if points > 0 else "−") + words.tenths(abs(points)) if points else "0"


def _paint(reviews: Reviews, players: Sequence[Name], words: Words) -> Canvas:
    solo, worst = len(reviews) == 1, _costliest(reviews)
    first_seat, first = next(iter(reviews.items()))
    figures = Rect.across(_TOP, _SUM if solo else _HEAD + _ROW * len(reviews) + 4)
    top = figures.bottom + _LEGEND
    below = _HEAD + len(worst) * (mistakes.HEIGHT + _GAP) if worst else _PRIZE
    canvas = Canvas(top + below + _GAP, Mood.CALM if worst else Mood.FESTIVE)

    title = Rect.across(16, 76).inset(6)
    if solo:
        name = legible(players[first_seat])
        _big(canvas, words("review.title"), title.part(0, 400), 60, Colour.GOLD, Align.LEFT)
        _big(canvas, name, title.part(-420, 420), 48, Colour.PAPER, Align.RIGHT)
        _sum(canvas, figures, first, words)
    else:
        canvas.headline(words("review.title"), title, 64)
        _table(canvas, figures, reviews, players, words)
    legend = words("review.legend", par=_figures(first, words)["par"])
    canvas.text(legend, Rect.across(figures.bottom, _LEGEND), 28, Colour.MUTED)

    if not worst:
        _prize(canvas, Rect(0, top, WIDTH, _PRIZE), words)
        return canvas
    heading = Rect.across(top, _HEAD - 6).inset(6)
    _big(canvas, words("review.costliest"), heading, 36, Colour.GOLD, Align.LEFT)
    for row, (seat, mistake) in enumerate(worst):
        rect = Rect.across(top + _HEAD + row * (mistakes.HEIGHT + _GAP), mistakes.HEIGHT)
        mistakes.draw_mistake(canvas, rect, mistake, words, named=not solo)
        if not solo:
            name_tag(canvas, mistakes.heading(rect), seat, players[seat], words)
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
    colours = (Colour.PAPER, _luck_colour(review), _skill_colour(review), Colour.GOLD)
    tiles = [*rect.part(0, 612).columns(3, gap=_GAP), rect.part(-188, 188)]
    _big(canvas, "=", rect.part(616, 44), 56, Colour.MUTED)
    figures = _figures(review, words)
    for tile, (key, figure), colour in zip(tiles, figures.items(), colours, strict=True):
        canvas.panel(tile, Colour.PANEL, rim=Colour.GOLD if key == "score" else None)
        line = Rect(tile.x + 10, tile.y + 8, tile.width - 20, 40)
        canvas.text(words(f"review.{key}"), line, 30, Colour.MUTED)
        _big(canvas, figure, Rect(line.x, line.bottom, line.width, 72), 60, colour)


def _table(
    canvas: Canvas, table: Rect, reviews: Reviews, players: Sequence[Name], words: Words
) -> None:
    def cells(row: Rect) -> tuple[Rect, Rect, Rect]:
        return row.part(300, 236), row.part(544, 186), row.part(-102, 92)

    canvas.panel(table, Colour.PANEL)
    head = Rect(table.x + 8, table.y + 2, table.width - 16, _HEAD)
    for cell, key in zip(cells(head), ("luck", "skill", "score"), strict=True):
        canvas.text(words(f"review.{key}"), cell, 28, Colour.MUTED)
    luck_scale = max(_SHORTEST_SCALE, *(abs(each.luck) for each in reviews.values()))
    skill_scale = max(_SHORTEST_SCALE, *(-each.skill for each in reviews.values()))
    for place, (seat, each) in enumerate(sorted(reviews.items(), key=lambda at: -at[1].score)):
        row = Rect(head.x, table.y + _HEAD + place * _ROW, head.width, _ROW - 6)
        canvas.panel(row, Colour.DUSK, 27, rim=Colour.GOLD if each.flawless else None)
        name_tag(canvas, row.part(0, 290), seat, players[seat], words)
        luck, skill, score = cells(row)
        shown = _figures(each, words)
        canvas.text(shown["luck"], luck.part(0, 104), 30, _luck_colour(each), Align.RIGHT)
        track = luck.part(116, 116).inset(0, 18)
        canvas.panel(track, Colour.NIGHT, 6)
        length = round(abs(each.luck) / luck_scale * 58)
        _bar(canvas, track.part(58 - length * (each.luck < 0), length), _luck_colour(each))
        canvas.panel(track.part(57, 2).inset(0, -5), Colour.MUTED, 0)
        canvas.text(shown["skill"], skill.part(0, 100), 30, _skill_colour(each), Align.RIGHT)
        track = skill.part(112, 70).inset(0, 18)
        if not each.flawless:
            canvas.panel(track, Colour.NIGHT, 6)
            _bar(canvas, track.part(0, round(-each.skill / skill_scale * 70)), Colour.PINK)
        else:
            canvas.place(emblems.crown(42), track.centre)
        _big(canvas, shown["score"], score, 38, Colour.PAPER)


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

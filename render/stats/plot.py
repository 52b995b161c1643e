"""A line through a player's recent scores, with the best one starred."""

from collections.abc import Sequence
from itertools import pairwise

from config.words import Words
from render.art.canvas import Align, Canvas, Rect
from render.art.pen import Pen
from render.art.theme import Colour
from render.fonts import Weight

HEIGHT = 270
_PAD = 22  # Around the outermost points, for the star.


def figure(score: float, words: Words) -> str:
    return words.number(round(score, 1)).replace("-", "−")


def draw_plot(
    canvas: Canvas, rect: Rect, scores: Sequence[float], lower_is_better: bool, words: Words
) -> None:
    low, high = min(scores), max(scores)
    best = low if lower_is_better else high
    canvas.panel(rect, Colour.PANEL)
    left, right = Rect(rect.x + 20, rect.y + 6, rect.width - 40, 48).columns(2, gap=12)
    recent = words("card.recent", count=len(scores))
    canvas.text(recent, left, 30, Colour.SILVER, Align.LEFT, weight=Weight.BLACK)
    note = words("card.lowest" if lower_is_better else "card.best", score=figure(best, words))
    canvas.text(note, right, 30, Colour.GOLD, Align.RIGHT)

    area = Rect(rect.x + 96, rect.y + 54, rect.width - 108, rect.height - 64)
    width, height = area.width - 2 * _PAD, area.height - 2 * _PAD

    def level(score: float) -> float:
        return _PAD + height * ((high - score) / (high - low) if high > low else 0.5)

    for mark in {low, high}:
        rule = area.y + round(level(mark))
        canvas.panel(Rect(area.x + 6, rule - 1, area.width - 12, 2), Colour.RAISED, 0)
        label = Rect(rect.x + 12, rule - 18, 80, 36)
        canvas.text(figure(mark, words), label, 28, Colour.MUTED, Align.RIGHT)

    steps = len(scores) - 1
    points = [
        (_PAD + width * (at / steps if steps else 0.5), level(score))
        for at, score in enumerate(scores)
    ]
    pen = Pen.blank(area.width, area.height, 1)
    for (x, y), (next_x, next_y) in pairwise(points):
        pen.line(f"M{x},{y} L{next_x},{next_y}", 5, Colour.JADE)
    for x, y in points:
        pen.disc(x, y, 8, Colour.TEAL)
    latest_best = max(at for at, score in enumerate(scores) if score == best)
    pen.at(*points[latest_best]).star(21, 10, 5, Colour.GOLD)
    canvas.place(pen.finish(), area.centre)

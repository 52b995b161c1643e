"""Draws ahead what all pictures are made of, so that many tables at once don't wait for it."""

from render.art.canvas import Canvas, Mood, Rect
from render.art.theme import Colour
from render.blackjack.felt import draw_all_cards


def warm_up() -> None:
    """Takes under a second."""
    for mood in Mood:
        canvas = Canvas(100, mood)
    for colour in Colour:
        canvas.text("A", Rect.across(0, 100), 32, colour)
    draw_all_cards(canvas)

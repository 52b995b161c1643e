"""Draws ahead what all pictures are made of, so that many tables at once don't wait for it."""

from render.art.canvas import Canvas, Rect
from render.art.theme import Colour
from render.blackjack.felt import draw_all_cards


def warm_up() -> None:
    """Takes under a second."""
    canvas = Canvas(100)
    for colour in (Colour.PAPER, Colour.GOLD, Colour.NAVY, Colour.MUTED):
        canvas.text("A", Rect.across(0, 100), 32, colour)
    draw_all_cards(canvas)

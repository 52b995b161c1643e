import io

import numpy as np
from PIL import Image

from config.words import Words
from render.art.canvas import Canvas, Rect
from render.art.theme import Colour
from render.yahtzee.turn import paint
from tests.render.pixels import where
from tests.render.scenes import NAMES, mid_game


def saved(canvas):
    return Image.open(io.BytesIO(canvas.png())).convert("RGB")


def test_every_colour_of_the_theme_is_saved_exactly():
    canvas = Canvas(40)
    swatches = dict(zip(Colour, Rect.across(0, 40).columns(len(Colour)), strict=True))
    for colour, swatch in swatches.items():
        canvas.panel(swatch, colour)
    image = saved(canvas)
    assert [image.getpixel(at.centre) for at in swatches.values()] == [c.value for c in Colour]


def test_the_palette_loses_nothing_that_shows():
    canvas = paint(mid_game(4), 0, NAMES[:4], Words())
    error = np.asarray(saved(canvas), float) - np.asarray(canvas.image)
    assert 10 * np.log10(255**2 / np.mean(error**2)) > 40
    assert np.abs(error).max() < 32


def test_a_long_headline_breaks_after_its_comma(monkeypatch):
    canvas, lines = Canvas(200), []
    monkeypatch.setattr(canvas, "text", lambda line, *_, **__: lines.append(line.strip()))
    canvas.headline("Congratulations, You Have Won The Game!", Rect.across(0, 200), 80)
    assert lines == ["Congratulations,", "You Have Won The Game!"]


def test_an_empty_line_draws_nothing():
    canvas = Canvas(100)
    canvas.headline("", Rect.across(0, 100), 80)
    assert not where(canvas.image, Colour.GOLD).any()

import io

import numpy as np
import pytest
from PIL import Image

from config.words import Words
from games.cards import DECK
from render.art.canvas import Canvas, Rect
from render.art.cards import place_card
from render.art.dice import die_sprite
from render.art.sprites import SPRITES
from render.art.theme import Colour
from render.yahtzee.turn import paint
from tests.render.pixels import where
from tests.render.scenes import NAMES, mid_game
from tests.render.true_colour import true_colour


def saved(canvas):
    return Image.open(io.BytesIO(canvas.pixels.png())).convert("RGB")


def test_every_colour_of_the_theme_is_saved_exactly():
    canvas = Canvas(40)
    swatches = dict(zip(Colour, Rect.across(0, 40).columns(len(Colour)), strict=True))
    for colour, swatch in swatches.items():
        canvas.panel(swatch, colour)
    image = saved(canvas)
    assert [image.getpixel(at.centre) for at in swatches.values()] == [c.value for c in Colour]


def test_the_palette_loses_nothing_that_shows():
    board = (mid_game(4), 0, NAMES[:4], Words())
    with true_colour():
        original = saved(paint(*board))
    error = np.asarray(saved(paint(*board)), float) - np.asarray(original)
    assert 10 * np.log10(255**2 / np.mean(error**2)) > 40
    assert np.abs(error).max() < 32


@pytest.mark.parametrize("x", [-500, -30, 400, 880, 1500])
@pytest.mark.parametrize("y", [-500, -30, 80, 500])
def test_what_reaches_past_an_edge_is_cut_off_there(x, y):
    def drawn():
        canvas = Canvas(100)
        canvas.panel(Rect(x, y, 300, 60), Colour.TEAL)
        canvas.text("Past the edge", Rect(x, y, 200, 60), 40, Colour.NAVY)
        canvas.place(die_sprite(5, 60), (x + 20, y + 20), shadow=5)
        return np.asarray(saved(canvas), float)

    with true_colour():
        original = drawn()
    assert np.abs(drawn() - original).max() < 32


@pytest.mark.parametrize("centre", [(450, 150), (10, -20)])
@pytest.mark.parametrize(("tilt", "shadow"), [(0, 0), (0, 7), (5, 9)])
def test_a_kept_card_looks_like_a_pasted_one(centre, tilt, shadow):
    def drawn():
        canvas = Canvas(320)
        canvas.panel(Rect(0, 0, 450, 320), Colour.JADE)
        place_card(canvas, DECK[10], 148, centre, tilt=tilt, shadow=shadow)
        return np.asarray(saved(canvas), float)

    with true_colour():
        original = drawn()
    assert 10 * np.log10(255**2 / np.mean((drawn() - original) ** 2)) > 40


def test_a_board_is_the_same_whatever_was_drawn_before_it():
    boards = [(mid_game(seats), 0, NAMES[:seats], Words()) for seats in (1, 4, 2, 4)]
    in_turn = [paint(*board).pixels.png() for board in boards]
    for board, file in zip(boards, in_turn, strict=True):
        SPRITES.clear()
        assert paint(*board).pixels.png() == file


def test_a_long_headline_breaks_after_its_comma(monkeypatch):
    canvas, lines = Canvas(200), []
    monkeypatch.setattr(canvas, "text", lambda line, *_, **__: lines.append(line.strip()))
    canvas.headline("Congratulations, You Have Won The Game!", Rect.across(0, 200), 80)
    assert lines == ["Congratulations,", "You Have Won The Game!"]


def test_an_empty_line_draws_nothing():
    canvas = Canvas(100)
    canvas.headline("", Rect.across(0, 100), 80)
    assert not where(saved(canvas), Colour.GOLD).any()

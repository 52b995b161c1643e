"""What holds for every screen."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from config.words import PLACEHOLDER, Words
from render import fonts
from render.art.canvas import WIDTH, Canvas
from render.art.sprites import SPRITES
from render.picture import Name
from tests.render.layout import LONG_NAMES, WORDY, assert_in_their_places
from tests.render.scenes import screens

PLAIN_NAMES = (Name("Ann", "ann"),) * 10


@pytest.mark.parametrize("name", screens(Words()))
def test_a_screen_is_a_small_png_with_alt_text(name):
    picture = screens(Words())[name]
    file = picture.draw()
    image = Image.open(io.BytesIO(file))
    assert (image.format, image.width) == ("PNG", WIDTH)
    assert len(file) < 150_000
    assert 20 < len(picture.alt) < 1000
    assert not PLACEHOLDER.search(picture.alt)
    assert picture.name.replace("-", "").isalpha()


@pytest.mark.parametrize("name", screens(Words()))
def test_long_words_and_names_stay_in_their_places(name, read):
    picture = screens(WORDY, LONG_NAMES)[name]
    assert len(picture.alt) < 1000
    assert_in_their_places(read(picture))


def test_no_default_word_or_score_is_cut_even_without_fribidi(without_fribidi, monkeypatch):
    drawn, draw = [], fonts.line_mask
    monkeypatch.setattr(fonts, "line_mask", lambda text, *a: drawn.append(text) or draw(text, *a))
    for picture in screens(Words(), PLAIN_NAMES).values():
        picture.draw()
    assert {"Three of a Kind", "1200", "Clubs, Diamonds, Hearts or Spades?"} <= set(drawn)
    assert [text for text in drawn if "…" in text] == []


def test_nothing_is_drawn_until_it_is_asked_for(monkeypatch):
    monkeypatch.delattr(Canvas, "__init__")
    monkeypatch.delattr(fonts, "runs")
    assert all(picture.alt for picture in screens(Words(), (Name("Lazy", "lazy"),) * 10).values())


def test_threads_that_share_a_tiny_cache_draw_the_same(monkeypatch):
    pictures = [screens(Words())[name] for name in ("turn-4", "lobby-4")]
    expected = [picture.draw() for picture in pictures]
    SPRITES.clear()
    monkeypatch.setattr(SPRITES, "limit", 1_500_000)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda picture: picture.draw(), pictures * 2)) == expected * 2
    assert SPRITES.bytes <= 1_500_000

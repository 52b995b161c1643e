"""The review, the player's card and the leaderboards."""

import io
from itertools import combinations

import pytest
from PIL import Image

from config.words import PLACEHOLDER, Words, default_lines
from render import fonts
from render.art.canvas import WIDTH, Canvas
from render.art.theme import Colour
from render.picture import Name
from render.stats import player_card
from render.yahtzee.review import review
from tests.render.pixels import blobs, decoded, where
from tests.render.records import MISTAKES, records, reviewed

WORDY = Words({key: f"{line} Wordy, wordy" * 6 for key, line in default_lines().items()})
NAMES = tuple(Name(f"Player{seat}", "login") for seat in range(10))
PICTURES = records(Words(), NAMES)


def texts(read, picture):
    return [line.text for line in read(picture)]


@pytest.mark.parametrize("name", PICTURES)
def test_each_is_a_small_png_with_alt_text_and_no_word_cut(name, without_fribidi, monkeypatch):
    drawn, draw = [], fonts.line_mask
    monkeypatch.setattr(fonts, "line_mask", lambda text, *a: drawn.append(text) or draw(text, *a))
    file = PICTURES[name].draw()
    assert Image.open(io.BytesIO(file)).width == WIDTH
    assert len(file) < 150_000
    assert drawn
    assert [text for text in drawn if "…" in text] == []
    assert len(PICTURES[name].alt) > 20
    assert not PLACEHOLDER.search(PICTURES[name].alt)


@pytest.mark.parametrize("name", PICTURES)
def test_long_words_and_names_stay_in_their_places(name, read):
    lines = read(records(WORDY, (Name("Ẇg" * 250, "login"),) * 10)[name])
    assert lines
    for line in lines:
        assert 16 <= line.room.x <= line.ink.x, line
        assert line.ink.right <= line.room.right <= WIDTH - 16, line
    for a, b in combinations([line.ink for line in lines], 2):
        assert a.x >= b.right or b.x >= a.right or a.y >= b.bottom or b.y >= a.bottom, (a, b)


def test_nothing_is_drawn_until_it_is_asked_for(monkeypatch):
    monkeypatch.delattr(Canvas, "__init__")
    assert all(picture.alt for picture in records(Words()).values())


def test_a_review_shows_figures_that_add_up_and_each_better_move(read):
    picture = PICTURES["review-solo"]
    shown = set(texts(read, picture))
    assert {"254.6", "+14.9", "−21.5", "248", "−11.2", "under 0.1"} <= shown
    assert "Better: 13 in Three of a Kind" in shown
    assert {"Took 25 in Full House", "Better: keep 6 6 6", "Rolled all five"} <= shown
    assert "Round 4, 2 rolls left, dice 1 1 6 6 6. Took 25 in Full House. Better:" in picture.alt


def test_only_as_many_of_a_face_as_are_kept_are_gold():
    image = decoded(review([(NAMES[0], reviewed(200, -1, MISTAKES[2:]))], Words()))
    better_dice = image.crop((WIDTH // 2, image.height - 110, WIDTH, image.height))
    assert len(blobs(where(better_dice, Colour.GOLD), least=500)) == 4  # Of 1 2 3 4 4.


def test_a_table_shows_its_three_costliest_choices_with_names(read):
    shown = texts(read, PICTURES["review-10"])
    costliest = shown[shown.index("Costliest choices") :]
    assert [text for text in costliest if "Player" in text] == ["Player9", "Player8", "Player7"]


def test_the_prize_is_for_a_whole_game_without_a_mistake(read):
    for name in ("review-flawless", "review-left", "review-solo"):
        won = name == "review-flawless"
        assert ("Flawless game!" in texts(read, PICTURES[name])) == won
        assert ("Flawless game!" in PICTURES[name].alt) == won


@pytest.mark.parametrize(("lower_is_better", "side"), [(False, "right"), (True, "left")])
def test_the_plot_rises_with_the_scores_and_stars_the_best(lower_is_better, side):
    image = decoded(player_card(NAMES[0], "", [], [-2, 0, 1, 9.5], lower_is_better, [], Words()))
    plot = image.crop((0, 200, WIDTH, image.height))
    (star,) = blobs(where(plot, Colour.GOLD), least=200)
    points = sorted([star, *blobs(where(plot, Colour.TEAL))])
    heights = [y for _, y in points]
    assert len(points) == 4
    assert heights == sorted(heights, reverse=True)
    assert star == points[-1 if side == "right" else 0]


def test_a_card_marks_only_the_games_played_with_help(read):
    assert texts(read, PICTURES["card-full"]).count("with help") == 1
    assert "24 Dec: 269 (won), with help." in PICTURES["card-full"].alt


def test_what_is_empty_says_so(read):
    assert "No games yet" in texts(read, PICTURES["card-empty"])
    assert texts(read, PICTURES["boards-3"]).count("Nobody yet") == 1
    assert "Today: Nobody yet. This month: 1. Player5 297, 2. " in PICTURES["boards-3"].alt

"""The review, the player's card and the leaderboards."""

import io

import pytest
from PIL import Image

from config.words import PLACEHOLDER, Words
from render import fonts
from render.art.canvas import WIDTH, Canvas
from render.art.theme import Colour, bright
from render.picture import Name
from render.stats import player_card
from render.yahtzee.review import review
from tests.render.layout import LONG_NAMES, WORDY, assert_in_their_places
from tests.render.pixels import blobs, decoded, where
from tests.render.records import FIGURES, MISTAKES, records, reviewed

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
    assert_in_their_places(read(records(WORDY, LONG_NAMES)[name]))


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
    image = decoded(review({0: reviewed(200, -1, MISTAKES[2:])}, NAMES, Words()))
    better_dice = image.crop((WIDTH // 2, image.height - 110, WIDTH, image.height))
    assert len(blobs(where(better_dice, Colour.GOLD), least=500)) == 4  # Of 1 2 3 4 4.


def test_a_table_shows_its_three_costliest_choices_with_names(read):
    shown = texts(read, PICTURES["review-10"])
    costliest = shown[shown.index("Costliest choices") :]
    assert [text for text in costliest if "Player" in text] == ["Player9", "Player8", "Player7"]


def test_a_player_has_the_colour_of_their_seat_though_others_have_no_review():
    badges = decoded(PICTURES["review-2"]).crop((0, 150, 90, 280))
    assert [seat for seat in range(4) if blobs(where(badges, bright(seat)))] == [0, 3]


def test_the_prize_is_for_a_game_without_a_mistake(read):
    for name in ("review-flawless", "review-solo"):
        won = name == "review-flawless"
        assert ("Flawless game!" in texts(read, PICTURES[name])) == won
        assert ("Flawless game!" in PICTURES[name].alt) == won


@pytest.mark.parametrize(("lower_is_better", "side"), [(False, "right"), (True, "left")])
def test_the_plot_rises_with_the_scores_and_stars_the_best(lower_is_better, side):
    card = player_card(NAMES[0], "", FIGURES, [-2, 0, 1, 9.5], lower_is_better, [], Words())
    plot = decoded(card).crop((0, 324, WIDTH, 542))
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


def test_figures_follow_the_locale(read):
    words = Words(locale="de")
    assert {"254,6", "+14,9", "−21,5", "−11,2"} <= set(texts(read, records(words)["review-solo"]))
    card = player_card(NAMES[0], "Blackjack", FIGURES, [-2.5, 1234.5], False, [], words)
    assert {"−2,5", "1.234,5"} <= set(texts(read, card))

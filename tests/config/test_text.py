import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.settings.lists import read_list
from config.text import fold, trim, unquoted


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Café", "cafe"),
        ("Streamer’s  choice", "streamer's choice"),
        ("Incoming…", "incoming..."),
        ("Barrage™", "BarrageTM"),
        ("⚔️ Attack", "⚔ attack"),
        ("👩‍🍳 Cook", "👩🍳 cook"),
        ("弾幕スタート！", "弾幕ｽﾀｰﾄ!"),
        ("ยิงน้ำ", unicodedata.normalize("NFKC", "ยิงน้ำ")),
        ("FİRE", "fıre"),
        ("Straße", "STRASSE"),
        ("५० ٥٠ ๕๐", "50 50 50"),
    ],
)
def test_texts_that_people_mean_as_the_same(one, other):
    assert fold(one) == fold(other)


@pytest.mark.parametrize(
    ("one", "other"), [("พี่", "พี"), ("गोली", "गली"), ("が", "か"), ("мой", "мои"), ("a b", "ab")]
)
def test_marks_that_make_another_word_are_kept(one, other):
    assert fold(one) != fold(other)


@given(st.text())
def test_a_text_matches_its_own_folded_and_normalised_forms(text):
    assert fold(fold(text)) == fold(text)
    assert fold(unicodedata.normalize("NFD", text)) == fold(text)


@pytest.mark.parametrize(
    "text",
    ["⚔️", "👩‍🍳 Cook", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "a\nb"],
)
@pytest.mark.parametrize("tail", ["", " \U000e0000", "\U000e0000", " \u034f", "\u2800", " \ufe0f"])
def test_what_a_chat_client_adds_is_trimmed_and_emoji_stay_whole(text, tail):
    assert trim(f"\u200b {text}{tail}") == text


@pytest.mark.parametrize(
    ("typed", "bare"),
    [
        ("“Top 10”", "Top 10"),
        ("'Streamer's choice'", "Streamer's choice"),
        ('Say "hello"', 'Say "hello"'),
        ('"Fire" at "will"', '"Fire" at "will"'),
        ("'Tis the season", "'Tis the season"),
    ],
)
def test_only_a_pair_of_quotes_around_the_whole_is_taken_off(typed, bare):
    assert unquoted(typed) == bare


def test_bars_split_a_list_but_not_a_word():
    assert read_list("cat|dog|cow, sp|der, |d|ot") == ["cat", "dog", "cow", "sp|der", "|d|ot"]

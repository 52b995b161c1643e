import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.text import fold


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

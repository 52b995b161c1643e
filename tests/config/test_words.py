import math
import re
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from config.words import Words, default_lines

ROOT = Path(__file__).parents[2]


def test_every_key_that_the_code_names_is_in_the_catalogue():
    used = {
        key
        for package in ("bot", "games", "render")
        for file in (ROOT / package).rglob("*.py")
        for key in re.findall(
            r'(?:words|[rR]efusal|_news)\(\s*"([a-z_]+\.[a-z_.]+)"', file.read_text("utf-8")
        )
    }
    assert len(used) > 50
    assert used - set(default_lines()) == set()


def test_counts_and_numbers():
    words = Words(prefix="?")
    assert [words("table.earned", count=n) for n in (1, 1200)] == [
        "You earn 1 point.",
        "You earn 1,200 points.",
    ]
    assert words("yahtzee.score", count=round(-0.04, 1)) == "0"
    assert "?cota play" in words("cota.welcome_hint")


@given(st.floats() | st.integers(-(2**64), 2**64))
@example(-0.0)
@example(0.1 + 0.2)
@example(1234.56789)
@example(999_999_999_999_999)
@example(math.inf)
@example(math.nan)
def test_an_english_number_has_commas_and_up_to_15_digits(value):
    words = Words({"n": "{count}"})
    assert words.number(value) == words("n", count=value) == f"{value:z,.15g}"


@pytest.mark.parametrize(
    ("locale", "number", "tenths"),
    [
        ("en", "-12,345.25", "1234.0"),
        ("es", "-12.345,25", "1234,0"),
        ("pt-BR", "-12.345,25", "1234,0"),
        ("de", "-12.345,25", "1234,0"),
        ("ja", "-12,345.25", "1234.0"),
    ],
)
def test_numbers_follow_the_locale(locale, number, tenths):
    words = Words({"n": "{points}"}, locale=locale)
    assert words.number(-12345.25) == words("n", points=-12345.25) == number
    assert words.tenths(1233.96) == tenths
    assert words.number(-0.0) == "0"


@pytest.mark.parametrize(
    ("locale", "forms"),
    [
        ("en", {0: "other", 1: "one", 1.5: "other", 2: "other", 10**6: "other"}),
        ("en", {1.0: "one", -1: "other", "1": "other"}),
        ("de", {0: "other", 1: "one", 2: "other"}),
        ("es", {0: "other", 1: "one", 10**6: "many"}),
        ("pt-BR", {0: "other", 1: "one", 1.5: "other", 2: "other", 10**6: "many"}),
        ("fr", {0: "one", 1.5: "one", 2: "other"}),
        ("ja", {0: "other", 1: "other"}),
        ("pl", {1: "one", 5: "many", 22: "other"}),  # 22 is "few", which has no line here.
    ],
)
def test_a_count_picks_the_twin_of_its_plural_category(locale, forms):
    words = Words({"n": "other", "n_one": "one", "n_many": "many"}, locale=locale)
    assert {count: words("n", count=count) for count in forms} == forms


def test_a_page_gets_the_twins_as_lines_of_their_own():
    assert Words().under("overlay").keys() >= {"results.hits", "results.hits_one"}

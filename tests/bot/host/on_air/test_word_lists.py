from importlib.resources import files

import pytest

from bot.host.on_air import word_lists
from bot.host.on_air.filter import is_fit

LANGUAGES = [
    file.name.removesuffix(".toml") for file in (files("config") / "blocked_words").iterdir()
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_listed_word_is_dropped(language):
    words = word_lists.word_list(language)
    listed = words.anywhere + words.in_a_word + words.before_no_vowel + words.alone + words.misspelt
    compounds = tuple(stem + part for stem in words.stems for part in words.parts)
    assert [word for word in listed + compounds if is_fit(word, (), language=language)] == []


def test_a_language_adds_its_own_file_to_the_english(tmp_path, monkeypatch):
    file = tmp_path / "qaa.toml"
    file.write_text("alone = ['blörg']\ninnocent = ['blorg cake']", encoding="utf-8")
    monkeypatch.setitem(word_lists._FILES, "qaa", file)
    assert not is_fit("BLÖRG", (), language="qaa-BR")
    assert not is_fit("fuck", (), language="qaa-BR")
    assert is_fit("blörg cake", (), language="qaa-BR")
    assert is_fit("blörg", ())


def test_a_language_says_which_english_words_are_harmless_in_it(tmp_path, monkeypatch):
    file = tmp_path / "qab.toml"
    file.write_text("harmless_here = ['kkk']", encoding="utf-8")
    monkeypatch.setitem(word_lists._FILES, "qab", file)
    assert [is_fit(word, (), language="qab") for word in ("kkk", "slut")] == [True, False]

"""The built-in words, from `config/blocked_words/<language>.toml`."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

from config.languages import ENGLISH

_FILES = {
    file.name.removesuffix(".toml").lower(): file
    for file in (files("config") / "blocked_words").iterdir()
    if file.name.endswith(".toml")
}


@dataclass(frozen=True)
class WordList:
    """`en.toml` says what each list is for."""

    anywhere: tuple[str, ...] = ()
    in_a_word: tuple[str, ...] = ()
    before_no_vowel: tuple[str, ...] = ()
    alone: tuple[str, ...] = ()
    misspelt: tuple[str, ...] = ()
    stems: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    innocent: tuple[str, ...] = ()
    before_a_slip: tuple[str, ...] = ()
    after_a_slip: tuple[str, ...] = ()
    endings_after_a_comma: tuple[str, ...] = ()
    not_endings: tuple[str, ...] = ()


@lru_cache(maxsize=16)
def word_list(language: str) -> WordList:
    """The words of a language such as `de` or `pt-BR`, over the English that every chat knows."""
    tag = language.lower().replace("_", "-")
    name = tag if tag in _FILES else tag.partition("-")[0]
    lists = _read(ENGLISH)
    harmless = lists.pop("harmless_in_other_languages")
    if name != ENGLISH:
        own = _read(name)
        harmless = own.pop("harmless_here", harmless)
        lists = {key: [w for w in words if w not in harmless] for key, words in lists.items()}
        for key, words in own.items():
            lists[key] = [*lists.get(key, ()), *words]
    return WordList(**{key: tuple(words) for key, words in lists.items()})


def _read(name: str) -> dict[str, list[str]]:
    return tomllib.loads(_FILES[name].read_text(encoding="utf-8")) if name in _FILES else {}

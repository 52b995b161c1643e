"""The built-in words, from `config/blocked_words/<language>.toml`."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True)
class WordList:
    """One language's file. `en.toml` says what each list is for."""

    anywhere: tuple[str, ...] = ()
    in_a_word: tuple[str, ...] = ()
    alone: tuple[str, ...] = ()
    misspelt: tuple[str, ...] = ()
    innocent: tuple[str, ...] = ()


def word_list(language: str) -> WordList:
    text = (files("config") / "blocked_words" / f"{language}.toml").read_text(encoding="utf-8")
    return WordList(**{name: tuple(words) for name, words in tomllib.loads(text).items()})

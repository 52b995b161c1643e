"""Translations of the English that is written in the code, looked up by that English.

The terminal and the log show the same sentences as the pages, and stay English. So a sentence is
made in English, and translated only on its way to a page or a chat.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from config.languages import PAGES, PHRASES, read_file

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
MAX_LENGTH = 2000  # A longer text is left as it is.
_MAX_DEPTH = 3  # Of phrases inside phrases.
_MAX_SENTENCES = 5  # Of one phrase.
_SENTENCE_END = re.compile(r"(?<=[.?!])(\s+)(?=\S)")


@cache
def page_phrases(language: str) -> Mapping[str, str]:
    return {english: str(text) for english, text in read_file(language, PAGES).items()}


@lru_cache(maxsize=2048)  # The pages ask for the same ones every second.
def translate(text: str, language: str) -> str:
    """What has no translation stays as it is."""
    return _translate(text, language, _MAX_DEPTH) if len(text) <= MAX_LENGTH else text


def unload_phrases() -> None:
    """After every language has been asked, since each takes half a megabyte."""
    translate.cache_clear()
    _phrases.cache_clear()


def _translate(text: str, language: str, depth: int) -> str:
    """It may be several phrases in a row, each of one sentence or more."""
    rest, done = _SENTENCE_END.split(text), list[str]()  # Sentences, and the gaps between them.
    while rest:
        sizes = range(min(len(rest), 2 * _MAX_SENTENCES - 1), 0, -2)
        tries = ((size, _phrase("".join(rest[:size]), language, depth)) for size in sizes)
        size, said = next(((size, said) for size, said in tries if said), (1, rest[0]))
        done += [said, *rest[size : size + 1]]
        del rest[: size + 1]
    return "".join(done)


def _phrase(text: str, language: str, depth: int) -> str | None:
    phrases, patterns = _phrases(language)
    if text in phrases or not depth:
        return phrases.get(text)
    for english, parts in patterns:
        if values := _values(text, parts):
            # One word is likelier to be somebody's name or input than a phrase of ours.
            inner = {
                name: (" " in value and _phrase(value, language, depth - 1)) or value
                for name, value in values.items()
            }
            return _filled(phrases[english], inner)
    return None


def _filled(phrase: str, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), phrase)


def _values(text: str, parts: list[str]) -> dict[str, str] | None:
    """What the placeholders stand for. `parts` are fixed text and their names in turn."""
    start, end = len(parts[0]), len(text) - len(parts[-1])
    if start > end or not (text.startswith(parts[0]) and text.endswith(parts[-1])):
        return None
    if not (parts[0] or parts[-1]) and text.endswith((".", "!", "?")):
        return None  # Such as "{others} or {last}", which would fit many a sentence.
    values = {}
    for name, fixed in zip(parts[1:-2:2], parts[2:-1:2], strict=True):
        if (at := text.find(fixed, start, end)) < 0:
            return None
        values[name], start = text[start:at], at + len(fixed)
    values[parts[-2]] = text[start:end]
    return None if any(map(_SENTENCE_END.search, values.values())) else values


@cache
def _phrases(language: str) -> tuple[dict[str, str], list[tuple[str, list[str]]]]:
    """All of them, and those with placeholders in parts, the most exact first."""
    phrases = {english: str(text) for english, text in read_file(language, PHRASES).items()}
    patterns = [(each, PLACEHOLDER.split(each)) for each in phrases if PLACEHOLDER.search(each)]
    return phrases, sorted(patterns, key=lambda pattern: -sum(map(len, pattern[1][::2])))

"""What each entry of a word list asks the filter to look for."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import regex

from bot.host.on_air.line import ANY, DIGITS, SIGNS, signs, skeleton
from bot.host.on_air.lookalikes import as_latin
from bot.host.on_air.word_lists import WordList

_SHORT = 3  # A streamer's own word of this length or less is blocked only as a whole word.

_READ_SIGNS = str.maketrans(SIGNS)
_READ_DIGITS = str.maketrans(DIGITS)
_LETTER = regex.compile(r"\p{L}")
_GREEK = regex.compile(r"\p{Greek}")
_EMOJI = regex.compile(r"\p{Extended_Pictographic}")
_GAPS = regex.compile(r"[^\p{L}\p{M}\p{N}]+")
_STARRED = re.compile(r"(\**)(.*?)(\**)")
_PUNCTUATION = re.compile(r"\((.*)\)|<(.*)>|!+(?= |$)| [|+] ")
_INNER_DIGITS = re.compile(r"(?<=[a-z])\d{1,2}(?=[a-z])")
_NUMBER = re.compile(r"\d{3}")
_MENTION = re.compile(r"[@!](\w{4,})")


class Kind(Enum):
    WHOLE = auto()
    ANYWHERE = auto()
    IN_A_WORD = auto()
    BEFORE_NO_VOWEL = auto()
    WORD_START = auto()
    WORD_END = auto()
    SWAPPED = auto()
    AS_TYPED = auto()
    STEM = auto()
    PART = auto()
    ALLOWED = auto()


class Term(NamedTuple):
    letters: str
    kind: Kind
    is_built_in: bool = False
    may_double: bool = False  # Whether it is the same word with a consonant doubled.

    def key(self) -> str:
        """What the skeleton of any line that holds it must hold."""
        piece = max(self.letters.split(ANY), key=len) if ANY in self.letters else self.letters
        return skeleton(piece) or signs(piece)


def built_in_terms(words: WordList) -> Iterator[Term]:
    lists = {
        Kind.ANYWHERE: words.anywhere,
        Kind.IN_A_WORD: words.in_a_word,
        Kind.BEFORE_NO_VOWEL: words.before_no_vowel,
        Kind.WHOLE: words.alone,
        Kind.STEM: words.stems,
        Kind.PART: words.parts,
    }
    for kind, entries in lists.items():
        for word in entries:
            may_double = kind is not Kind.WHOLE or word in words.misspelt
            yield Term(_GAPS.sub("", as_latin(word)), kind, True, may_double)
    for word in map(as_latin, words.misspelt):
        for n in range(1, len(word) - 1):
            yield Term(word[:n] + word[n + 1] + word[n] + word[n + 2 :], Kind.SWAPPED, True)


def allowed_terms(entry: str) -> list[Term]:
    return [Term(plain, Kind.ALLOWED) for plain in _in_any_case(entry) if plain]


def blocked_terms(entry: str) -> list[Term]:
    return [term for plain in _in_any_case(entry) if plain for term in _read(plain)]


def _in_any_case(entry: str) -> set[str]:
    # Some Greek capitals look like one Latin letter, and their lower case like another.
    if entry.isascii() or not _GREEK.search(entry):
        return {as_latin(entry)}
    return {as_latin(each) for each in (entry.lower(), entry.upper(), entry.title())}


def _read(entry: str) -> Iterator[Term]:
    if entry.isalpha() or (len(entry) > _SHORT and entry.replace(" ", "").isalpha()):
        yield _word(entry.replace(" ", ""))
        return
    if mention := _MENTION.fullmatch(entry):
        yield from _read(mention[1])
    before, word, after = _without_stars(entry)
    letters = _letters(word)
    # However its signs are read below, it is blocked just as it was typed.
    if letters != word:
        yield Term(word, Kind.AS_TYPED)
    # Without its signs, ":D" or "c#" would be an everyday letter, and "f**k" another word.
    is_drawn = len(letters) < min(_SHORT, len(word)) and letters.isascii()
    if is_drawn or not letters.strip(ANY) or "**" in word or _EMOJI.search(word):
        return
    yield _word(_INNER_DIGITS.sub(lambda n: n[0].translate(_READ_DIGITS), letters), before, after)
    # At either end a digit may be just a digit, so "4chan" must not find "Meachan".
    spelled = letters.translate(_READ_DIGITS)
    is_a_number = _NUMBER.search(letters) or not _LETTER.search(letters)
    if spelled != letters and len(spelled) >= _SHORT and not is_a_number:
        yield Term(spelled, Kind.WHOLE)


def _without_stars(entry: str) -> tuple[bool, str, bool]:
    """The word, and whether a star leaves each end open. Those of "f***" are part of the word."""
    found = _STARRED.fullmatch(entry)
    before, word, after = found.groups() if found else ("", "", "")
    if not word or (before != after and len(before + after) > 1):
        return False, entry, False
    return bool(before), word, bool(after)


def _letters(word: str) -> str:
    if _LETTER.search(word):
        word = _PUNCTUATION.sub(lambda found: found[1] or found[2] or "", word)
        word = word.translate(_READ_SIGNS).replace("*", ANY)
    return _GAPS.sub("", word)


def _word(letters: str, open_before: bool = False, open_after: bool = False) -> Term:
    if len(letters) > _SHORT or not letters.isascii():
        return Term(letters, Kind.ANYWHERE)
    if open_before:
        return Term(letters, Kind.ANYWHERE if open_after else Kind.WORD_END)
    return Term(letters, Kind.WORD_START if open_after else Kind.WHOLE)

"""Finding blocked words in a line, however they are spelled."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import groupby

import regex

from bot.host.on_air.lookalikes import as_latin
from bot.host.on_air.word_lists import word_list

_ENGLISH = word_list("en")
# Everyday chat that spells a built-in word, such as "let's hit" and "5 hits".
_INNOCENT = regex.compile(
    r"(?<=\p{L})['’](?:s|re)\b|(?<![\w.])\$?\d+ (?=\p{L}{3})"
    rf"|\b(?:{'|'.join(_ENGLISH.innocent)})\b",
    regex.IGNORECASE,
)
_SHORT = 3  # A streamer's own word of this length or less is blocked only as a whole word.

_ALIKE = str.maketrans("lv", "iu")
_LEET = str.maketrans("01345678@$!|+9(<", "oieasgtbasiitgcc")
_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_END_OF_WORD = re.compile(r"(?<![!\d])[!\d]+(?!\w)")
_NOT_LETTERS = regex.compile(r"[\W_]+")
# No table has every look-alike, so a lone foreign letter in a Latin word stands for any letter, as
# a star does. Not so in scripts whose own words read as half Latin, or touch Latin ones unspaced.
_ODD_LETTER = regex.compile(
    r"(?<=[a-z])\*(?=[a-z])|(?<=[a-z]|\b)[^\P{L}\p{Latin}\p{Cyrillic}\p{Greek}"
    r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}](?=[a-z]{2})"
)
_ANY_LETTER = "ǂ"
# A match is tried from each letter of "f f f f ...", so the middle of a long run is left out.
_STUTTER = re.compile(r"(([^\W_])(?:[\W_]*+\2){2})(?:[\W_]*+\2)+((?:[\W_]*+\2){2})")


def has_blocked_word(text: str, own_words: tuple[str, ...]) -> bool:
    """`own_words` are the streamer's, beside those that are built in."""
    readings = _readings(text)
    if own_words and _found(_own(own_words), readings):
        return True
    if (rest := _INNOCENT.sub(" and ", text)) != text:
        readings = _readings(rest)
    if _found(_BUILT_IN, readings):
        return True
    parted = _HUMP.sub(" ", rest)
    return _found(_IN_A_WORD, readings if parted == rest else _readings(parted))


def _found(pattern: re.Pattern[str], readings: Iterable[str]) -> bool:
    return any(map(pattern.search, readings))


def _readings(text: str) -> set[str]:
    # A digit or a sign may stand for a letter or end a word, and a capital may start one.
    plain = as_latin(text)
    readings = {plain, plain.translate(_LEET), as_latin(_HUMP.sub(" ", text))}
    readings.add(_END_OF_WORD.sub(" ", plain).translate(_LEET))
    readings |= {_ODD_LETTER.sub(_ANY_LETTER, reading) for reading in readings}
    return set(map(_folded, readings))


def _folded(text: str) -> str:
    return _STUTTER.sub(r"\1\3", text.translate(_ALIKE))


@lru_cache(maxsize=64)
def _own(words: tuple[str, ...]) -> re.Pattern[str]:
    # A word of signs alone, such as an emoji, is kept as it is.
    own = [_NOT_LETTERS.sub("", plain) or plain for w in words if (plain := as_latin(w))]
    short = {word for word in own if len(word) <= _SHORT and word.isascii() and word.isalnum()}
    # Words of signs are spacing themselves: matching them spaced out would take for ever.
    return _pattern([w for w in own if w not in short], list(filter(str.isalnum, own)))


def _pattern(
    inside: Iterable[str], alone: Iterable[str] = (), exactly: Collection[str] = ()
) -> re.Pattern[str]:
    choices = [_spelling(word, "") for word in inside]
    if whole := "|".join([*(_spelling(word, r"[\W_]*+") for word in alone), *exactly]):
        choices.append(rf"(?<![^\W\d_])(?:{whole})s?(?![^\W\d_])")
    return re.compile("|".join(choices) or "(?!)")


def _spelling(word: str, between: str) -> str:
    """Matches `word` with any of its letters repeated, and with `between` among them."""
    parts = []
    for letter, run in groupby(_folded(word)):
        itself = re.escape(letter)
        either = f"[{letter}{_ANY_LETTER}]" if "a" <= letter <= "z" else itself
        parts.append(between.join(either for _ in run) + f"(?:{between}{itself})*+")
    # Possessive repeats keep a long line of one letter cheap. The last may run into the next word.
    return between.join(parts).removesuffix("+")


def _swaps(word: str) -> list[str]:
    """With each pair of neighbours swapped, but for the first letter."""
    return [word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(1, len(word) - 1)]


_BUILT_IN = _pattern(
    _ENGLISH.anywhere,
    _ENGLISH.anywhere + _ENGLISH.in_a_word + _ENGLISH.alone,
    [swap for word in _ENGLISH.misspelt for swap in _swaps(_folded(word))],
)
_IN_A_WORD = _pattern(_ENGLISH.in_a_word)

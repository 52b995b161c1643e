"""A line of chat, read in every way that it could be spelling a word.

A set of places in the line is an int, with bit n for the character at n, or for the point just
before it. One step then follows a word from all its possible starts at once, and no line is slow.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate

import regex

from bot.host.on_air.lookalikes import as_latin

ANY = "Q"  # Stands for any one letter. Text is read in lower case, so nobody can type it.
EVERYWHERE = -1

DIGITS = dict(zip("013456789", "oieasgtbg", strict=True))
SIGNS = dict(zip("@$!|+(<", "asiitcc", strict=True))
_ALIKE = {"l": "i", "v": "u"}
_SAME = DIGITS | SIGNS | _ALIKE
_FOLD = str.maketrans(DIGITS | _ALIKE | dict.fromkeys("il1"))
_READ_SIGNS = str.maketrans(SIGNS)
_TYPED_FOR = {
    letter: [letter, *(each for each in _SAME if _SAME[each] == letter)]
    for letter in _SAME.values()
}
_TYPED_FOR |= {letter: _TYPED_FOR[twin] for letter, twin in _ALIKE.items()}

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}"
_SPACED_LETTER = regex.compile(rf"[^\P{{L}}{_UNSPACED}]")
_NOT_A_GAP = regex.compile(r"[\p{L}\p{M}\p{N}]")
_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
# A star hides a letter in "sp*iler", and is only a gap in "h*e*l*l*o" and "5*17".
_STAR = re.compile(
    r"\*(?<=[a-z\d@$!|+(<].)(?=[a-z\d@$!|+(<])(?!(?<=\d.)\d)"
    r"(?!.\*.\*)(?<!\*.\*.\*)(?!(?<=\*.\*).\*)"
)
# No table has every look-alike, so a lone foreign letter in a Latin word stands for any letter, as
# a star does. Not so in scripts whose own words read as half Latin, or touch Latin ones unspaced.
_ODD_LETTER = regex.compile(
    rf"[^\P{{L}}\p{{Latin}}\p{{Cyrillic}}\p{{Greek}}\p{{Armenian}}{_UNSPACED}]"
    r"(?=[a-z\d]{2})(?<=[a-z\d].|\b.)"
)
_GAPS = re.compile(r"[\W_]+")
_NOT_SIGNS = re.compile(r"[\w\s]+")
_REPEATS = re.compile(r"(.)(?=\1)")
# Digits that are no letters: "455", "5 hits" and "ben1994", but not "5 h 1 t".
_NUMBER = re.compile(
    r"(?=[$\d])(?:(?<![\w.])(?:\$\d+|\d{3,}|\d+(?= [a-z]{3}))(?!\w)"
    r"|(?<=[a-z]{2})(?:19|20)\d\d(?![a-z]))"
)
_CONTRACTION = re.compile(r"['’](?<=[a-z].)(?:s|t|d|m|re|ve|ll)\b")  # No word starts in "let's".
_UNEQUAL = re.compile(r"(?<=i)l|(?<=l)i|(?<=u)v|(?<=v)u")  # "tilts" has no i twice.
_DOUBLED = re.compile(r"(?<=[aeiou]([^\W\daeiou]))(?<![aeiou]{2}.)\1(?=[aeiouy])")


def skeleton(letters: str) -> str:
    """What all spellings of a word have in common: no gaps, repeats or digits for letters.

    It has no i or l either, and so is the same whether a "!" is a letter or ends a sentence.
    """
    joined = letters if letters.isalnum() else _GAPS.sub("", letters)
    return _REPEATS.sub("", joined.translate(_FOLD))


def signs(text: str) -> str:
    """The skeleton of a word that is written without letters, such as :) or an emoji."""
    return _REPEATS.sub("", _NOT_SIGNS.sub("", text))


class Line:
    def __init__(self, text: str) -> None:
        # A capital may start a word, as in BigCat, and must be noted before case is lost.
        self._pieces = as_latin(_HUMP.sub("\0", text)).split("\0")
        self.plain = "".join(self._pieces)
        self._masked = _STAR.sub(ANY, self.plain)
        if not self.plain.isascii():
            self._masked = _ODD_LETTER.sub(ANY, self._masked)
        self._places: dict[str, int] = {}

    def count_hidden(self) -> int:
        return self._masked.count(ANY)

    def skeletons(self) -> set[str]:
        """With signs as gaps, as letters, and alone."""
        readings = {self.plain, self._masked.translate(_READ_SIGNS)}
        return {signs(self.plain), *map(skeleton, readings)}

    def follow(
        self, letters: str, starts: int, *, gaps: int = 0, repeats: int = 0, breaks: int = 0
    ) -> int:
        """Where `letters` end, when read from any of `starts`.

        They may skip `gaps`, have a letter again at `repeats`, and not cross `breaks`.
        """
        ahead, past, again = starts, 0, 0
        for letter in letters:
            places = self._places_of(letter)
            past = (ahead & (places | self._hidden if "a" <= letter <= "z" else places)) << 1
            if not past:
                return 0
            again = places & repeats
            ahead = skip(past, again | gaps) & ~breaks
        return skip(past, again)

    def exactly(self, letters: str, starts: int = EVERYWHERE) -> int:
        """Where `letters` end, with nothing standing in for any of them."""
        for letter in letters:
            starts = (starts & self._typed.get(letter, 0)) << 1
        return starts

    def matching(self, pattern: re.Pattern[str]) -> int:
        return sum(
            (1 << found.end()) - (1 << found.start()) for found in pattern.finditer(self.plain)
        )

    def any_of(self, characters: Iterable[str]) -> int:
        return sum(self._typed.get(each, 0) for each in characters)

    @cached_property
    def humps(self) -> int:
        return sum(1 << place for place in set(accumulate(map(len, self._pieces[:-1]))))

    @cached_property
    def word_starts(self) -> int:
        return (~(self._letters << 1) | self.humps) & ~self.matching(_CONTRACTION)

    @cached_property
    def word_ends(self) -> int:
        return ~self._letters | self.humps

    @cached_property
    def plural_ends(self) -> int:
        """Where a word ends, or has only an s left."""
        return self.word_ends | self._places_of("s") & self.word_ends >> 1

    @cached_property
    def mid_number(self) -> int:
        digits = self.any_of("0123456789")
        return digits & digits << 1

    @cached_property
    def gaps(self) -> int:
        return self.any_of(each for each in self._typed if not _NOT_A_GAP.match(each))

    @cached_property
    def letter_gaps(self) -> int:
        """The gaps between single letters, as in "c a t"."""
        lone = ~self.gaps & (self.gaps << 1 | 1) & (self.gaps >> 1 | 1 << len(self.plain) >> 1)
        return self.gaps & lone << 1 & lone >> 1

    @cached_property
    def repeats(self) -> int:
        return ~self.matching(_UNEQUAL)

    @cached_property
    def stretches(self) -> int:
        """The repeats, less the doubled consonants that make another word, as in "rapping"."""
        return self.repeats & ~self.matching(_DOUBLED)

    def _places_of(self, letter: str) -> int:
        if (places := self._places.get(letter)) is None:
            if letter == ANY:
                places = ~self.gaps & ((1 << len(self.plain)) - 1) | self.any_of("*")
            elif letter in _TYPED_FOR:
                places = self.any_of(_TYPED_FOR[letter]) & ~self._numbers
            else:
                places = self._typed.get(letter, 0)
            self._places[letter] = places
        return places

    @cached_property
    def _typed(self) -> dict[str, int]:
        places: dict[str, int] = defaultdict(int)
        for place, character in enumerate(self.plain):
            places[character] |= 1 << place
        return places

    @cached_property
    def _letters(self) -> int:
        return self.any_of(_SPACED_LETTER.findall("".join(self._typed)))

    @cached_property
    def _numbers(self) -> int:
        return self.matching(_NUMBER)

    @cached_property
    def _hidden(self) -> int:
        return sum(1 << found.start() for found in re.finditer(ANY, self._masked))


def skip(places: int, over: int) -> int:
    """`places`, and all that can be reached from them by moving right across `over`."""
    # Adding a bit to a run of ones carries it to the end of the run.
    return places | ((places & over) + over) ^ over

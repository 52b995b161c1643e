"""Finding blocked words in a line, however they are spelled."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain

from bot.host.on_air.line import EVERYWHERE, Line, skip
from bot.host.on_air.terms import Kind, Term, allowed_terms, blocked_terms, built_in_terms
from bot.host.on_air.word_index import WordIndex
from bot.host.on_air.word_lists import WordList

_MAX_PARTS = 3  # On each side of a compound's stem.


class Blocklist:
    """A language's words and a streamer's own, less those that the streamer allows."""

    def __init__(self, built_in: WordList, blocked: Iterable[str], allowed: Iterable[str]) -> None:
        terms = chain(
            built_in_terms(built_in), *map(blocked_terms, blocked), *map(allowed_terms, allowed)
        )
        self._index = WordIndex((term.key(), term) for term in dict.fromkeys(terms))
        self._innocent = re.compile("|".join(built_in.innocent))

    def is_in(self, line: Line) -> bool:
        terms = self._index.search(line.skeletons())
        allowed = _allowed(line, terms)
        innocent = None  # Found only when needed: most lines have no built-in word to excuse.
        for term in terms:
            if _ends(line, term, EVERYWHERE):
                if innocent is None:
                    innocent = allowed | line.matching(self._innocent)
                spared = innocent if term.is_built_in else allowed
                if _is_outside(spared, partial(_ends, line, term)):
                    return True
        compounds = partial(_compound_ends, line, terms)
        if not compounds(EVERYWHERE):
            return False
        return _is_outside(allowed | line.matching(self._innocent), compounds)


def _is_outside(spared: int, ends_from: Callable[[int], int]) -> bool:
    """A word must both start and end in what is spared, so allowing "cat" frees no "cat food"."""
    return bool(ends_from(~spared) or ends_from(spared) & ~(spared << 1))


def _ends(line: Line, term: Term, starts: int) -> int:
    """Where a blocked word ends, of those that begin at one of `starts`."""
    letters = term.letters
    match term.kind:
        case Kind.STEM | Kind.PART | Kind.ALLOWED:
            return 0
        case Kind.SWAPPED:
            return line.follow(letters, starts & line.word_starts) & line.plural_ends
        case Kind.AS_TYPED:
            ends = line.exactly(
                letters, starts & line.word_starts if _is_latin(letters[0]) else starts
            )
            return ends & line.word_ends if _is_latin(letters[-1]) else ends
    repeats = line.repeats if term.may_double else line.stretches
    if letters.isdigit() and term.kind is Kind.WHOLE:  # 69 is not in 699 or 1969.
        return line.follow(letters, starts & ~line.mid_number, gaps=line.gaps) & ~line.mid_number
    # Only a whole word may be spaced out, or every sentence would spell something.
    whole = line.follow(letters, starts & line.word_starts, gaps=line.gaps, repeats=repeats)
    # Nor does it end in half a number: "fa95" is a name.
    whole &= line.plural_ends & ~line.mid_number
    return whole | _ends_inside(line, term, starts, repeats)


def _ends_inside(line: Line, term: Term, starts: int, repeats: int) -> int:
    letters = term.letters
    match term.kind:
        case Kind.ANYWHERE:
            return line.follow(letters, starts, repeats=repeats)
        case Kind.IN_A_WORD:
            return line.follow(letters, starts, repeats=repeats, breaks=line.humps)
        case Kind.BEFORE_NO_VOWEL:
            ends = line.follow(letters, starts, repeats=repeats, breaks=line.humps)
            ends &= line.exactly(letters[-1])  # "yoshi7" has a number, not a t.
            return ends & (~line.any_of("aeiou") | line.humps)
        case Kind.WORD_START:
            return line.follow(letters, starts & line.word_starts, repeats=repeats)
        case Kind.WORD_END:
            return line.follow(letters, starts, repeats=repeats) & line.plural_ends
    return 0


def _is_latin(character: str) -> bool:
    return "a" <= character <= "z"


def _compound_ends(line: Line, terms: list[Term], starts: int) -> int:
    """Where a word ends that is made of a stem and at least one part."""
    stems = [term.letters for term in terms if term.kind is Kind.STEM]
    parts = [term.letters for term in terms if term.kind is Kind.PART]
    if not stems or not parts:
        return 0

    def past(words: list[str], places: int) -> int:
        ends = 0
        for word in words if places else ():
            ends |= line.follow(word, places, gaps=line.letter_gaps, repeats=line.repeats)
        return ends

    def past_parts(places: int) -> int:
        ends = 0
        for _ in range(_MAX_PARTS):
            places = past(parts, places)
            ends |= places
            places = skip(places, line.gaps)
        return ends

    starts &= line.word_starts
    # Most lines have a stem's skeleton ("as") and no stem, and are settled here.
    if not (stems := [stem for stem in stems if past([stem], EVERYWHERE)]):
        return 0
    after_a_part = past(stems, skip(past_parts(starts), line.gaps))
    before_a_part = past_parts(skip(after_a_part | past(stems, starts), line.gaps))
    return (after_a_part | before_a_part) & line.plural_ends


def _allowed(line: Line, terms: list[Term]) -> int:
    """The places that the streamer's allowed words cover, as whole words and spelled as given."""
    places = 0
    for term in terms:
        if term.kind is Kind.ALLOWED:
            size = len(term.letters)
            ends = line.exactly(term.letters, line.word_starts) & line.plural_ends
            for back in range(1, size + 1) if ends else ():
                places |= ends >> back
            places |= ends & ~line.word_ends  # The s of a plural.
    return places

"""Letters that chat types in place of the Latin ones that they look like."""

import tomllib
import unicodedata
from functools import lru_cache
from importlib.resources import files

import regex
from anyascii import anyascii
from homoglyphs_fork import Categories, Homoglyphs  # type: ignore[import-untyped]

# Not every script: Unicode also likens Arabic's alef to l, and Arabic chat would read as Latin.
_SCRIPTS = (
    "LATIN", "CYRILLIC", "GREEK", "COPTIC", "ARMENIAN", "CHEROKEE", "LISU", "CANADIAN_ABORIGINAL",
)  # fmt: skip
_LATIN_LIKE = regex.compile(r"[\p{Latin}\p{Common}]")


def as_latin(text: str) -> str:
    """In lower case, with each look-alike replaced by the Latin letter that it looks like."""
    letters = unicodedata.normalize("NFKD", text)
    if letters.isascii():
        return letters.lower()
    # Kana and Hangul are put together again, or one word would be found in another: バカ in ハカセ.
    return unicodedata.normalize("NFC", "".join(map(_latin, letters)))


@lru_cache(maxsize=4096)
def _latin(character: str) -> str:
    if character in "\u3099\u309a":  # The voicing marks of kana.
        return character
    if unicodedata.combining(character) or character in "\ufe0f\u20e3\u200c\u200d\u0640":
        return ""
    # Either case will do, so that a word in another script reads the same in capitals.
    lower = character.casefold()
    shape = _SHAPES.get(character) or _SHAPES.get(lower) or _SHAPES.get(character.upper())
    return _plain(character) or shape or lower


def _plain(character: str) -> str:
    """The a to z or digit behind a Latin letter or a sign, such as ø or 🅾, or else nothing."""
    # `anyascii` goes by sound in other scripts: the Cyrillic letter that looks like p is r to it.
    spelled = anyascii(character).strip(":()").lower() if _LATIN_LIKE.match(character) else ""
    return spelled if len(spelled) == 1 and spelled.isalnum() else ""


def _read_shapes() -> dict[str, str]:
    """Unicode's confusables, and the few look-alikes that those leave out."""
    confusables: dict[str, set[str]] = Homoglyphs.get_table(Categories.get_alphabet(_SCRIPTS))
    shapes = {
        character: min(latin).lower()
        for character, twins in confusables.items()
        if character.isalpha() and (latin := [t for t in twins if t.isascii() and t.isalpha()])
    }
    rest = tomllib.loads((files("config") / "lookalikes.toml").read_text(encoding="utf-8"))
    return shapes | {each: letter for letter, alikes in rest.items() for each in alikes}


_SHAPES = _read_shapes()

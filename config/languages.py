"""The languages that there are: each is a folder of `messages/`, named for its tag."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from babel import Locale

from config.text import fold

ENGLISH = "en"
FOLDER = Path(__file__).parent / "messages"
# A translation has these beside the catalogue. English has none, as their English is in the code.
TYPED, PHRASES, PAGES = "typed", "phrases", "pages"


@cache
def languages() -> tuple[str, ...]:
    others = (each.name for each in FOLDER.iterdir() if each.is_dir() and each.name != ENGLISH)
    return ENGLISH, *sorted(others)


@cache
def locale_of(tag: str) -> Locale:
    return Locale.parse(tag, sep="-")


def own_name(tag: str) -> str:
    """Such as "Deutsch"."""
    name = locale_of(tag).get_display_name() or tag
    return name[0].upper() + name[1:]


def find_language(typed: str) -> str | None:
    """By its tag, the tag of another of its regions, or its name there or in English."""
    wanted = fold(typed).replace("_", "-")
    # Before any language's names are loaded, which take megabytes.
    by_tag = next((tag for tag in languages() if tag.lower() == wanted), None)
    if by_tag or not wanted:
        return by_tag
    for tag in languages():
        locale = locale_of(tag)
        names = (own_name(tag), locale.english_name, locale.get_language_name())
        if wanted in (fold(name or tag) for name in (*names, locale.get_language_name(ENGLISH))):
            return tag
    language = wanted.partition("-")[0]
    return next((tag for tag in languages() if locale_of(tag).language == language), None)


def read_file(language: str, name: str) -> dict[str, object]:
    """Its values under dotted keys. Empty if the language has no such file."""
    path = FOLDER / language / f"{name}.toml"
    return dict(flatten(tomllib.loads(path.read_text("utf-8")))) if path.exists() else {}


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """The language's own lines."""
    areas = sorted(path.stem for path in (FOLDER / language).glob("*.toml"))
    return {
        f"{area}.{key}": str(line)
        for area in areas
        if area not in (TYPED, PHRASES, PAGES)
        for key, line in read_file(language, area).items()
    }


def flatten(table: Mapping[str, object], path: str = "") -> Iterator[tuple[str, object]]:
    """The values of nested TOML tables, under dotted keys."""
    for name, value in table.items():
        if isinstance(value, Mapping):
            yield from flatten(value, f"{path}{name}.")
        else:
            yield f"{path}{name}", value

"""What a language's folder lacks, has too much of, or has wrong."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any

from bot.adapters.discord.slash import declare
from bot.model.command import Command
from config.languages import ENGLISH, FOLDER, PAGES, PHRASES, TYPED, catalogue, read_file
from config.phrases import PLACEHOLDER
from config.words import TAUGHT, Words, plural_rule
from scripts.translations.english import descriptions, page_english, server_english
from scripts.translations.typed import typed_english, typed_faults

MAX_DESCRIPTION = 100  # Discord's limits, in characters.
MAX_COMMAND = 8000

_MARKS = re.compile(r"<[^>]*>|[\[\]*<>]")  # Tags, and the marks around what is shown in colour.
_JOINING = {"and", "on", "please"}  # After a command, these are likelier to be its sentence's.


class Translation:
    def __init__(self, language: str, commands: Sequence[Command]) -> None:
        self._language = language
        self._commands = commands
        self._categories = plural_rule(language).tags
        lines = catalogue(ENGLISH)
        # By file: each key that it must have, and the English or a note.
        self.wanted: dict[str, Mapping[str, str]] = {
            "lines": {k: v for k, v in lines.items() if "one" in self._categories or not _stem(k)},
            TYPED: typed_english(commands),
            PHRASES: server_english(commands),
            PAGES: page_english(),
        }
        self._has: dict[str, Mapping[str, object]] = {
            name: catalogue(language) if name == "lines" else read_file(language, name)
            for name in self.wanted
        }

    def missing(self, part: str) -> dict[str, str]:
        return {key: note for key, note in self.wanted[part].items() if key not in self._has[part]}

    def faults(self) -> Iterator[str]:
        for part, has in self._has.items():
            yield from (f"{part}: missing: {key}" for key in self.missing(part))
            for key, text in has.items():
                if key not in self.wanted[part] and not (part == "lines" and self._is_twin(key)):
                    yield f"{part}: not in the English, or no longer: {key}"
                elif part != TYPED:
                    check = self._line_faults if part == "lines" else _text_faults
                    yield from (f"{part}: {key}: {fault}" for fault in check(key, str(text)))
        yield from (f"{TYPED}: {fault}" for fault in typed_faults(self._language, self._commands))
        yield from self._discord_faults()
        if not (FOLDER.parent / "blocked_words" / f"{self._language}.toml").exists():
            yield f"missing: config/blocked_words/{self._language}.toml"

    def _is_twin(self, key: str) -> bool:
        """One that English has no need of."""
        stem, _, category = key.rpartition("_")
        lines = catalogue(ENGLISH)
        is_counted = "{count}" in lines.get(stem, "") or f"{stem}_one" in lines
        return is_counted and category in self._categories

    def _line_faults(self, key: str, line: str) -> Iterator[str]:
        lines, stem = catalogue(ENGLISH), _stem(key)
        english = lines.get(key) or lines.get(stem, "")
        yield from _text_faults(english, line, optional={"count"} if stem else ())
        is_for_zero = stem and "{count}" in lines[stem] and plural_rule(self._language)(0) == "one"
        if is_for_zero and "{count}" not in line and re.search(r"\b(1|one|an?)\b", english):
            yield "needs {count}, as this language has the same form for 0 and 1"
        # Nobody types a slash command's fields, such as "to" and "for", after a prefix.
        typed = (key for key in self.wanted[TYPED] if not key.startswith("options."))
        vocabulary = {key.partition(".")[2] for key in typed} - _JOINING
        if (wanted := _taught(english, vocabulary)) != (has := _taught(line, vocabulary)):
            yield f"must teach {sorted(wanted)} in those English words, and teaches {sorted(has)}"
        if any(line[found.end() :][:1].isalnum() for found in TAUGHT.finditer(line)):
            yield "needs a space after the command"

    def _discord_faults(self) -> Iterator[str]:
        for about in dict.fromkeys(descriptions(self._commands, of_slash=True)):
            if len(str(self._has[PHRASES].get(about, ""))) > MAX_DESCRIPTION:
                yield f"{PHRASES}: {about}: Discord takes up to {MAX_DESCRIPTION} characters"
        for command in declare(self._commands, Words()):
            if _size(command) > MAX_COMMAND:
                yield f"{PHRASES}: /{command['name']} has over {MAX_COMMAND} characters in all"


def _stem(key: str) -> str:
    """Of a plural twin, or else empty."""
    stem, _, category = key.rpartition("_")
    return stem if category in ("one", "many", "few", "two") and stem in catalogue(ENGLISH) else ""


def _text_faults(english: str, text: str, optional: Collection[str] = ()) -> Iterator[str]:
    if english.strip() and not text.strip():
        yield "is empty"
    wanted, has = ({*PLACEHOLDER.findall(each)} - {*optional} for each in (english, text))
    if wanted != has:
        yield f"must have the placeholders {sorted(wanted)}, and has {sorted(has)}"
    if sorted(marks := _MARKS.findall(english)) != sorted(_MARKS.findall(text)):
        yield f"must have just these marks: {' '.join(marks) or 'none'}"


def _taught(line: str, vocabulary: Collection[str]) -> set[str]:
    known = {part for word in vocabulary for part in word.split()} - {"a", "of"}
    runs = (found[0].split() for found in TAUGHT.finditer(line))
    return {" ".join([first, *takewhile(known.__contains__, rest)]) for first, *rest in runs}


def _size(part: dict[str, Any]) -> int:
    """As Discord counts it: of each field, the longest of its languages."""
    fields = (
        [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()]
        for field in ("name", "description", "value")
    )
    inner = (*part.get("options", ()), *part.get("choices", ()))
    return sum(max(map(len, texts)) for texts in fields) + sum(map(_size, inner))

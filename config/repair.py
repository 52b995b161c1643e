"""Finds the lines of a config file that a `Problem` is about, and changes just those."""

import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from config.errors import Problem, Spot
from config.files import plain, read_text
from config.loader import plain_key

_LONGEST_VALUE = 100  # Lines.
_HEADING = re.compile(r"\s*\[([^\[\]=]+)\]\s*(?:#.*)?")
_PAIR = re.compile(r"\s*(?:(?i:set|export)\s+\"?|\$(?i:env):)?([^#=]+)=(.*)")


@dataclass(frozen=True)
class FileLine:
    number: int
    text: str

    @property
    def is_heading(self) -> bool:
        return self.text.lstrip().startswith("[")


def lines_at(spot: Spot) -> list[FileLine]:
    """A key comes with its heading, which may be what is misspelt. Empty if it isn't found."""
    try:
        lines = [FileLine(*each) for each in enumerate(read_text(spot.path).split("\n"), 1)]
    except Problem:
        return []
    if spot.line:
        return lines[spot.line - 1 : spot.line]
    found: list[FileLine] = []
    heading: list[FileLine] = []
    above = ""
    for at, line in enumerate(lines):
        if named := _HEADING.fullmatch(plain(line.text)):
            heading, above = [line], f"{named[1]}."
        elif (pair := _PAIR.match(plain(line.text))) and _bare(above + pair[1]) == _bare(spot.key):
            found = [*heading, *_whole_value(lines[at : at + _LONGEST_VALUE], pair[2])]
    return found


def with_lines(path: Path, changes: Mapping[FileLine, str]) -> str:
    """The file's text. Raises `Problem` if a line is no longer as it was shown."""
    lines = read_text(path).split("\n")
    for line, text in changes.items():
        if lines[line.number - 1 : line.number] != [line.text]:
            raise Problem(f"{path.name} has changed in the meantime. Look again.")
        lines[line.number - 1] = text
    return "\n".join(lines)


def _bare(key: str) -> str:
    return plain_key(re.sub(r"[\s\"']", "", key))


def _whole_value(lines: list[FileLine], start: str) -> list[FileLine]:
    if start.lstrip().startswith(("[", '"""', "'''")):
        for count in range(1, len(lines) + 1):
            with suppress(tomllib.TOMLDecodeError):
                tomllib.loads("\n".join([f"key = {start}", *(n.text for n in lines[1:count])]))
                return lines[:count]
    return lines[:1]

"""The message catalogue: every word that viewers see, in chat, in pictures and on the overlay.

`messages/cota.toml` holds the keys that start with `cota.`. A line is plain text with `{name}`
placeholders and nothing else, so a streamer's own wording can run no code.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from config.settings.chat import OFF

_COMMAND = re.compile(r"(?<=\{prefix\})\w+")
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def flatten(table: Mapping[str, object], path: str = "") -> Iterator[tuple[str, object]]:
    """The values of nested TOML tables, under dotted keys."""
    for name, value in table.items():
        if isinstance(value, Mapping):
            yield from flatten(value, f"{path}{name}.")
        else:
            yield f"{path}{name}", value


@cache
def default_lines() -> Mapping[str, str]:
    areas = {
        file.name.removesuffix(".toml"): tomllib.loads(file.read_text(encoding="utf-8"))
        for file in sorted((files("config") / "messages").iterdir(), key=lambda file: file.name)
        if file.name.endswith(".toml")
    }
    return {key: str(line) for key, line in flatten(areas)}


@dataclass(frozen=True, eq=False)
class Words:
    """Call it with a key and that line's values. `{prefix}` is always filled in.

    Commands follow the community's renames: a word after `{prefix}`, `{command}` and `{game}`.

    A line with a `{count}` may have a twin whose key ends in `_one`, for a count of 1.
    """

    lines: Mapping[str, str] = field(default_factory=default_lines)
    prefix: str = "!"
    renames: Mapping[str, str] = field(default_factory=dict)  # As in `chat.commands`.

    def __call__(self, key: str, /, **values: object) -> str:
        if values.get("count") == 1 and f"{key}_one" in self.lines:
            key = f"{key}_one"
        values["prefix"] = self.prefix
        for name in values.keys() & {"command", "game"}:
            values[name] = self.renamed(str(values[name]))
        return PLACEHOLDER.sub(lambda found: _text(values[found[1]]), self._line(key))

    def renamed(self, command: str) -> str:
        """A command and its arguments as this community types them, without the prefix."""
        word, space, args = command.partition(" ")
        new = self.renames.get(word, OFF)
        return command if new == OFF else f"{new}{space}{args}"

    def _line(self, key: str) -> str:
        line = self.lines[key]
        return _COMMAND.sub(lambda word: self.renamed(word[0]), line) if self.renames else line

    def under(self, area: str) -> dict[str, str]:
        """The lines whose keys start with `area`, for a page that fills them in itself."""
        return {
            key.removeprefix(f"{area}."): self._line(key).replace("{prefix}", self.prefix)
            for key in self.lines
            if key.startswith(f"{area}.")
        }


def _text(value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:z,.15g}"
    return str(value)

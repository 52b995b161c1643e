"""The streamer's own wording: `messages.toml` in the data folder, over the catalogue."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from config.errors import Problem, Spot, suggest
from config.fields import shown
from config.files import locate
from config.mending import read_toml
from config.words import ENGLISH, PLACEHOLDER, default_lines, flatten, plural_rule

FILE = "messages.toml"
_ABOUT = re.compile(r"about\.\w{1,60}")  # A command's description. The host knows which there are.


def read_lines(data_dir: Path, locale: str = ENGLISH) -> Mapping[str, str]:
    path = locate(data_dir / FILE)
    # Every language has `_one`, as the catalogue does: a file must load after a change of language.
    categories = {"one", *plural_rule(locale).tags}
    lines: dict[str, str] = {}
    for key, line in flatten(read_toml(path)[1]):
        allowed, spot = _placeholders(key, categories), Spot(path, key=key)
        if allowed is None:
            fix = suggest(key, default_lines()) or " Delete the line."
            raise Problem(f"{path}: there is no message {shown(key)}.{fix}", spot)
        if not isinstance(line, str):
            raise Problem(f'{path}: {key} must be a text in quotes, as in "Well played!".', spot)
        for name in PLACEHOLDER.findall(line):
            if name not in allowed:
                raise Problem(
                    f"{path}: {key} has no placeholder {shown(f'{{{name}}}')}. "
                    f"It can use {', '.join(f'{{{other}}}' for other in sorted(allowed))}.",
                    spot,
                )
        lines[key] = line
    # Else a line that is translated or silenced would be said in English for a count of one.
    twins = {
        twin: line
        for key, line in lines.items()
        for category in categories
        if (twin := f"{key}_{category}") in default_lines()
    }
    return {**default_lines(), **twins, **lines}


def _placeholders(key: str, categories: Collection[str]) -> set[str] | None:
    """What a line may fill in, or None if there is no such line."""
    if _ABOUT.fullmatch(key):
        return {"prefix"}
    defaults = default_lines()
    stem, _, ending = key.rpartition("_")
    plural = defaults.get(stem if ending in categories else key, "")
    # Any line with a count may be given twins, which other languages need.
    originals = [plural] if "{count}" in plural else []
    if key in defaults:
        originals.append(defaults[key])
    return {"prefix", *PLACEHOLDER.findall(" ".join(originals))} if originals else None

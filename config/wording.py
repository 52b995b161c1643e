"""The streamer's own wording: `messages.toml` in the data folder, over the catalogue."""

import re
from collections.abc import Mapping
from pathlib import Path

from config.errors import Problem, Spot, suggest
from config.fields import shown
from config.files import locate
from config.languages import flatten, languages
from config.mending import read_toml
from config.phrases import PLACEHOLDER
from config.words import default_lines, plural_rule

FILE = "messages.toml"
_ABOUT = re.compile(r"about\.\w{1,60}")  # A command's description. The host knows which there are.


def read_lines(data_dir: Path) -> Mapping[str, str]:
    """They go over the lines of whichever language a community has."""
    path = locate(data_dir / FILE)
    lines: dict[str, str] = {}
    for key, line in flatten(read_toml(path)[1]):
        allowed, spot = _placeholders(key), Spot(path, key=key)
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
    return lines


def _placeholders(key: str) -> set[str] | None:
    """What a line may fill in, or None if there is no such line."""
    if _ABOUT.fullmatch(key):
        return {"prefix"}
    # Those of every language: a file must load after a change of language.
    categories = {tag for language in languages() for tag in plural_rule(language).tags}
    defaults = default_lines()
    stem, _, ending = key.rpartition("_")
    plural = defaults.get(stem if ending in categories else key, "")
    # Any line with a count may be given twins, which other languages need.
    originals = [plural] if "{count}" in plural else []
    if key in defaults:
        originals.append(defaults[key])
    return {"prefix", *PLACEHOLDER.findall(" ".join(originals))} if originals else None

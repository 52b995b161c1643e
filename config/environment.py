"""What the environment says, and under it the `.env` file in the data folder."""

import logging
import re
from collections.abc import Mapping
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from config.errors import Problem
from config.fields import shown
from config.files import locate, plain, read_text
from config.keys import OTHER_NAMES, PREFIX, VARIABLES, Entry, is_blank, needless, read_entry

log = logging.getLogger(__name__)

FILE = ".env"
_READ_ELSEWHERE = (f"{PREFIX}DATA_DIR", f"{PREFIX}TEST_")
_NAME = re.compile(r"(?m)^[^=\n]+")
_WINDOWS_SHELL = re.compile(r"(?im)^[ \t]*(?:set[ \t]+|\$env:)")
_QUOTED_SET = re.compile(r'(?im)^[ \t]*set[ \t]+"(\w+=.*)"[ \t]*$')
# `#Name` is a channel, not a comment.
_HASH_CHANNEL = re.compile(r"(?im)^([^#\n=]*CHANNEL[ \t]*=)[ \t]*#(?=\w)")


def read_environment(data_dir: Path, environ: Mapping[str, str]) -> dict[str, Entry]:
    path = locate(data_dir / FILE)
    given = {name: (raw, f"{path}: {name}") for name, raw in _read_file(path).items()}
    for name, raw in environ.items():
        if name in VARIABLES and not is_blank(raw):
            given[name] = raw, f"The environment variable {name}"
        # Not an error: Kubernetes and others set variables that start with a service's name.
        elif name.startswith(PREFIX) and name not in VARIABLES and (meant := _meant(name)):
            log.warning("The environment variable %s is not used. Did you mean %s?", name, meant)
    entries = {}
    for name, (raw, origin) in given.items():
        key, reader = VARIABLES[name]
        entries[key] = read_entry(reader, raw, origin)
    return entries


def _read_file(path: Path) -> dict[str, str]:
    text = _NAME.sub(lambda name: plain(name[0]), read_text(path))
    text = _WINDOWS_SHELL.sub("", _QUOTED_SET.sub(r"\1", text))
    text = _HASH_CHANNEL.sub(r"\1", text)
    values: dict[str, str] = {}
    for binding in parse_stream(StringIO(text)):
        source = binding.original.string
        number = binding.original.line + source[: -len(source.lstrip())].count("\n")
        place = f"{path}, line {number}"
        name = (binding.key or "").upper()
        if binding.error or (name and binding.value is None) or "\n" in (binding.value or ""):
            known = next((f"{n}=value" for n in VARIABLES if n in source.upper()), "NAME=value")
            raise Problem(f"{place}: write it as {known}, with a quote mark at both ends or none.")
        value = binding.value or ""
        if name not in VARIABLES:
            _refuse_a_near_miss(place, name)
        elif not is_blank(value) and values.setdefault(name, value) != value:
            raise Problem(f"{place}: {name} is set twice. Delete one of the two lines.")
    return values


def _refuse_a_near_miss(place: str, name: str) -> None:
    """Other programs' variables may share the file."""
    if meant := _meant(name):
        raise Problem(f"{place}: there is no variable {shown(name)}. Did you mean {meant}?")
    if name.startswith(PREFIX) and not name.startswith(_READ_ELSEWHERE):
        advice = needless(name) or "Delete the line."
        if "WEBHOOK" in name:
            advice = "The webhook is set in config.toml, under the community's [heading]."
        raise Problem(f"{place}: there is no variable {shown(name)}. {advice}")


def _meant(name: str) -> str | None:
    if name.startswith(_READ_ELSEWHERE) or needless(name):
        return None
    ending = re.sub(rf"{PREFIX}(?:TWITCH_|DISCORD_)?", "", name).lower()
    if name.startswith(PREFIX) and ending in OTHER_NAMES:
        return PREFIX + OTHER_NAMES[ending].upper()
    if name.startswith(PREFIX) or PREFIX + name in VARIABLES:
        endings = [variable.removeprefix(PREFIX) for variable in VARIABLES]
        close = get_close_matches(name.removeprefix(PREFIX), endings, n=1, cutoff=0.75)
        return PREFIX + close[0] if close else None
    return next(iter(get_close_matches(name, VARIABLES, n=1, cutoff=0.85)), None)

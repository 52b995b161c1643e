"""What the environment says, and under it the `.env` file in the data folder."""

import logging
import re
from collections.abc import Mapping
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from config.errors import Problem, Spot, closest
from config.fields import shown
from config.files import locate, plain, read_text
from config.keys import PREFIX, Entry, Keys, is_blank, needless, read_entry

log = logging.getLogger(__name__)

FILE = ".env"
_READ_ELSEWHERE = (f"{PREFIX}DATA_DIR", f"{PREFIX}TEST_")
_NAME = re.compile(r"(?m)^[^=\n]+")
_WINDOWS_SHELL = re.compile(r"(?im)^[ \t]*(?:set[ \t]+|\$env:)")
_QUOTED_SET = re.compile(r'(?im)^[ \t]*set[ \t]+"(\w+=.*)"[ \t]*$')
# `#Name` is a channel, not a comment.
_HASH_CHANNEL = re.compile(r"(?im)^([^#\n=]*CHANNEL[ \t]*=)[ \t]*#(?=\w)")


def read_environment(data_dir: Path, environ: Mapping[str, str], keys: Keys) -> dict[str, Entry]:
    path = locate(data_dir / FILE)
    given: dict[str, tuple[str, str, Spot | None]] = {
        name: (raw, f"{path}: {name}", Spot(path, key=name))
        for name, raw in _read_file(path, keys).items()
    }
    for name, raw in environ.items():
        if name in keys.variables and not is_blank(raw):
            given[name] = raw, f"The environment variable {name}", None
        # Not an error: Kubernetes and others set variables that start with a service's name.
        elif (
            name.startswith(PREFIX) and name not in keys.variables and (meant := _meant(name, keys))
        ):
            log.warning("The environment variable %s is not used. Did you mean %s?", name, meant)
    entries = {}
    for name, (raw, origin, spot) in given.items():
        key, reader = keys.variables[name]
        entries[key] = read_entry(reader, raw, origin, spot)
    return entries


def _read_file(path: Path, keys: Keys) -> dict[str, str]:
    text = _NAME.sub(lambda name: plain(name[0]), read_text(path))
    text = _WINDOWS_SHELL.sub("", _QUOTED_SET.sub(r"\1", text))
    text = _HASH_CHANNEL.sub(r"\1", text)
    values: dict[str, str] = {}
    for binding in parse_stream(StringIO(text)):
        source = binding.original.string
        number = binding.original.line + source[: -len(source.lstrip())].count("\n")
        place, spot = f"{path}, line {number}", Spot(path, number)
        name = (binding.key or "").upper()
        if binding.error or (name and binding.value is None) or "\n" in (binding.value or ""):
            known = next(
                (f"{n}=value" for n in keys.variables if n in source.upper()), "NAME=value"
            )
            raise Problem(
                f"{place}: write it as {known}, with a quote mark at both ends or none.", spot
            )
        value = binding.value or ""
        if name not in keys.variables:
            _refuse_a_near_miss(place, spot, name, keys)
        elif not is_blank(value) and values.setdefault(name, value) != value:
            raise Problem(f"{place}: {name} is set twice. Delete one of the two lines.", spot)
    return values


def _refuse_a_near_miss(place: str, spot: Spot, name: str, keys: Keys) -> None:
    """Other programs' variables may share the file."""
    if meant := _meant(name, keys):
        raise Problem(f"{place}: there is no variable {shown(name)}. Did you mean {meant}?", spot)
    if name.startswith(PREFIX) and not name.startswith(_READ_ELSEWHERE):
        advice = needless(name) or "Delete the line."
        if "WEBHOOK" in name:
            advice = "The webhook is set in config.toml, under the community's [heading]."
        raise Problem(f"{place}: there is no variable {shown(name)}. {advice}", spot)


def _meant(name: str, keys: Keys) -> str | None:
    if name.startswith(_READ_ELSEWHERE) or needless(name):
        return None
    platforms = "|".join(f"{platform.name.upper()}_" for platform in keys.platforms)
    ending = re.sub(f"{PREFIX}(?:{platforms})?", "", name).lower()
    if name.startswith(PREFIX) and ending in keys.other_names:
        return PREFIX + keys.other_names[ending].upper()
    if name.startswith(PREFIX) or PREFIX + name in keys.variables:
        endings = [variable.removeprefix(PREFIX) for variable in keys.variables]
        close = closest(name.removeprefix(PREFIX), endings, 0.75)
        return close and PREFIX + close
    return closest(name, keys.variables, 0.85)

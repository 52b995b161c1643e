"""Reads TOML as people type it: a slip is mended, or explained by its line."""

import json
import re
import tomllib
from pathlib import Path

from config.errors import Problem, Spot
from config.files import INVISIBLE, plain, read_text

_MAX_MENDS = 200
_MAX_DEPTH = 20
_MAX_BITS = 2000

_CURLY_PAIR = re.compile(r"[\"“”„«]([^\"“”]*)[\"“”»]\s*(#.*)?|['‘’‚](.*)['‘’]\s*(#.*)?")
_PAIR = re.compile(r"\s*([\w.-]{1,60})\s*[=＝]\s*(.*)")
# `#Name` is a channel; `# name` is a comment.
_BARE = re.compile(r"(|(?:#\S|[^\s\"'\[{#=])[^\"']*?)(?:\s+#.*|#\s.*)?\s*")
# TOML would read the channels 0xbeef and 1_2 as the numbers 48879 and 12.
_NUMBER_AS_CHANNEL = re.compile(r"(?im)^([\w. \t-]*channel[ \t]*=[ \t]*)(\d\w*)(?=[ \t]*(?:#|$))")


def read_toml(path: Path, *, bare_values: bool = False) -> tuple[str, dict[str, object]]:
    """The file as valid TOML, and its tables. Decimals stay text, as they were written.

    A line that isn't TOML but can mean only one thing is mended. Valid lines keep their meaning,
    but for a channel's name that looks like a number.
    """
    text = read_text(path)
    lines = (_NUMBER_AS_CHANNEL.sub(r'\1"\2"', text) if bare_values else text).split("\n")
    for _ in range(_MAX_MENDS):
        text = "\n".join(lines)
        try:
            tables = tomllib.loads(text, parse_float=str)
            if not _is_within_reason(tables):
                break
            return text, tables
        except tomllib.TOMLDecodeError as error:
            place = re.search(r"at line (\d+)", str(error))
            number = int(place[1]) if place else len(text.rstrip("\n").split("\n"))
            line = lines[number - 1]
            twice = str(error).startswith("Cannot")
            lines[number - 1] = line if twice else _mend(line, bare_values)
            if lines[number - 1] == line:
                fault = _fault(plain(line), twice)
                raise Problem(f"{path}, line {number}: {fault}", Spot(path, number)) from None
        except (RecursionError, ValueError):
            break
    raise Problem(
        f"{path} is too far from TOML to be read. Check that it is the right file.", Spot(path)
    )


def _is_within_reason(value: object, depth: int = 0) -> bool:
    """TOML has no limit on dotted keys or hex digits, but Python can't walk or print them all."""
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return depth < _MAX_DEPTH and all(_is_within_reason(item, depth + 1) for item in items)
    return not isinstance(value, int) or value.bit_length() <= _MAX_BITS


def _mend(line: str, bare_values: bool) -> str:
    pair = _PAIR.fullmatch(INVISIBLE.sub("", line))
    if pair is None:
        return plain(line)
    key, value = pair.groups()
    if quoted := _CURLY_PAIR.fullmatch(value):
        text, comment = quoted[1] or quoted[3] or "", quoted[2] or quoted[4] or ""
    elif bare_values and (bare := _BARE.fullmatch(plain(value))):
        text, comment = bare[1], plain(value)[bare.end(1) :].strip()
    else:
        return plain(line)
    mended = f"{key} = {json.dumps(text, ensure_ascii=False)} {comment}".rstrip()
    return line if value.startswith('"') and "\\" in value else mended


def _fault(line: str, twice: bool) -> str:
    """What is wrong with a line, without its value, which may be a secret."""
    pair = _PAIR.match(line)
    if line.lstrip().startswith("["):
        if twice:
            return "this [heading] is there twice. Move its lines under the first one."
        return "a heading must look like [barrage] or [communities.main], alone on its line."
    if pair and twice:
        return f"{pair[1]} is set twice. Delete one of the two lines."
    if pair:
        return (
            f'the value of {pair[1]} can\'t be read. Write {pair[1]} = "value", with one quote '
            'mark at each end, \\" for one inside and \\\\ for a backslash; a list is ["a", "b"].'
        )
    return (
        'each line must be key = "value", a [heading], or a comment that starts with #. '
        "If this one looks right, a quote mark or bracket above it isn't closed."
    )

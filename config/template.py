"""The commented `config.toml` that a new data folder gets, and edits to one that exists."""

import json
import re
from collections.abc import Mapping
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from textwrap import wrap

import tomlkit

from config.loader import plain_key
from config.mending import read_toml
from config.settings.declare import Setting
from config.settings.tree import SETTINGS


def default_config() -> str:
    """`config.toml` beside this module, with every declared setting added as a comment."""
    text = (files("config") / "config.toml").read_text(encoding="utf-8")
    for table, settings in groupby(SETTINGS.values(), lambda setting: setting.key.split(".")[0]):
        lines = "".join(map(_describe, settings))
        if found := re.search(rf"^\[{table}\]\n(?:.+\n)*", text, re.MULTILINE):
            text = text[: found.end()] + lines + text[found.end() :]
        else:
            text += f"\n[{table}]\n{lines}"
    return text


def _describe(setting: Setting) -> str:
    about = setting.about
    if not isinstance(setting.default, bool):
        about += f" Takes {setting.expects}."
    name = setting.key.split(".")[1]
    lines = [*wrap(about, 98), f"{name} = {json.dumps(setting.default)}"]
    return "".join(f"# {line}\n" for line in lines)


def edited_config(path: Path, changes: Mapping[str, str]) -> str:
    """The file's text with `changes` under their dotted keys, and all else as it was."""
    text, tables = read_toml(path, bare_values=True)
    document = tomlkit.parse(text if text.strip() else default_config())
    for key, value in changes.items():
        *headings, name = _spelt(tables, key) or key.split(".")
        table = document
        for depth, heading in enumerate(headings, 1):
            new = tomlkit.table(is_super_table=depth < len(headings))
            table = table.setdefault(_as_written(table, heading), new)
        table[_as_written(table, name)] = value
    return tomlkit.dumps(document)


def _spelt(table: Mapping[str, object], key: str, above: str = "") -> list[str] | None:
    """Where the file has `key` already: in quotes, say, or under a heading's second spelling."""
    for name, value in table.items():
        if not isinstance(value, Mapping):
            if plain_key(above + name) == key:
                return [name]
        elif below := _spelt(value, key, f"{above}{name}."):
            return [name, *below]
    return None


def _as_written(table: Mapping[str, object], name: str) -> str:
    if name in table:
        return name
    return next((key for key in table if name in (key.lower(), plain_key(key))), name)

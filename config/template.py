"""The commented `config.toml` that a new data folder gets, and edits to one that exists."""

import json
import re
from collections.abc import Mapping
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from textwrap import wrap

import tomlkit

from config.files import read_toml
from config.loader import plain_key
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
    text = read_toml(path, bare_values=True)[0]
    document = tomlkit.parse(text if text.strip() else default_config())
    for key, value in changes.items():
        *headings, name = key.split(".")
        table = document
        for depth, heading in enumerate(headings, 1):
            new = tomlkit.table(is_super_table=depth < len(headings))
            table = table.setdefault(_as_written(table, heading), new)
        table[_as_written(table, name)] = value
    return tomlkit.dumps(document)


def _as_written(table: Mapping[str, object], name: str) -> str:
    return next((key for key in table if name in (key.lower(), plain_key(key))), name)

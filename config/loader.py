"""Reads `config.toml` and the environment, which wins, into a checked `Config`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from config import environment, wording
from config.environment import read_environment
from config.errors import Problem, Spot, closest, suggest
from config.fields import community_name, shown
from config.files import locate, plain, twins
from config.keys import WEBHOOK_KEYS, Entry, Keys, is_blank, needless, read_entry
from config.languages import flatten
from config.mending import read_toml
from config.model import MAIN, CommunityConfig, Config
from config.settings.tree import SETTINGS, Settings
from config.wording import read_lines

FILE = "config.toml"
_COMMUNITY_KEY = re.compile(r"communities\.([^.]+)\.([^.]+)")


def load_config(data_dir: Path, environ: Mapping[str, str], keys: Keys) -> Config:
    """Raises `Problem`, naming the file, the key and the fix, and never a secret."""
    path = locate(data_dir / FILE)
    tables = read_toml(path, bare_values=True)[1]
    names = _community_names(path, tables)
    from_environment = read_environment(data_dir, environ, keys)
    entries = _read_tables(path, tables, names, keys) | from_environment
    fills_main = any(key.startswith(("communities.", "api_token")) for key in from_environment)
    if MAIN not in names and (fills_main or not names):
        names.insert(0, MAIN)
    _refuse_double_claims(entries, keys)
    _refuse_unsigned_webhooks(entries)

    def under(table: str) -> dict[str, Any]:
        return {
            key.rpartition(".")[2]: entry.value
            for key, entry in entries.items()
            if key.rpartition(".")[0] == table and key not in SETTINGS
        }

    def community(name: str) -> CommunityConfig:
        given = under(f"communities.{name}")
        places = {
            p.name: str(given.pop(p.place_key)) for p in keys.platforms if p.place_key in given
        }
        return CommunityConfig(name, places, **given)

    return Config(
        communities=tuple(map(community, names)),
        settings=Settings().changed({k: e.value for k, e in entries.items() if k in SETTINGS}),
        lines=read_lines(data_dir),
        platforms=tuple(p.config(**under(p.name)) for p in keys.platforms if under(p.name)),
        **under(""),
    )


def config_files(data_dir: Path) -> list[Path]:
    """Those that exist of all that `load_config` may read."""
    names = (FILE, environment.FILE, wording.FILE)
    return [path for name in names for path in twins(data_dir / name)]


def plain_key(written: str) -> str:
    """A key in any case, with - or _. A community's name keeps its hyphens."""
    key = plain(written).strip().lower()
    head, dot, last = key.rpartition(".")
    return head + dot + last.replace("-", "_")


def _community_names(path: Path, tables: Mapping[str, object]) -> list[str]:
    names: list[str] = []
    for heading, communities in tables.items():
        if plain_key(heading) != "communities":
            continue
        if not isinstance(communities, dict) or not all(
            isinstance(table, dict) for table in communities.values()
        ):
            raise Problem(
                f"{path}: each community needs a heading with its name, as in [communities.main].",
                Spot(path),
            )
        names += [
            str(read_entry(community_name, name, f"{path}: a community's name", Spot(path)).value)
            for name in communities
        ]
    return list(dict.fromkeys(names))


def _read_tables(
    path: Path, tables: Mapping[str, object], names: list[str], keys: Keys
) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    under_a_community = keys.places | WEBHOOK_KEYS
    for written, raw in flatten(tables):
        key, spot = plain_key(written), Spot(path, key=written)
        community = _COMMUNITY_KEY.fullmatch(key)
        reader = under_a_community.get(community[2]) if community else keys.file.get(key)
        if reader is None:
            fix = _fix(key, names or [MAIN], keys)
            raise Problem(f"{path}: there is no key {shown(written)}.{fix}", spot)
        if is_blank(raw):
            continue
        if key in entries:
            raise Problem(f"{path}: {key} is set twice. Delete one of the two lines.", spot)
        entries[key] = read_entry(reader, raw, f"{path}: {key}", spot)
    return entries


def _fix(key: str, communities: list[str], keys: Keys) -> str:
    parts = key.split(".")
    if parts[-1] == "api_token":
        return " The API token is given as CHATCADE_API_TOKEN, in the environment or in .env."
    if advice := needless(parts[-1] if parts[0] == "communities" else key):
        return f" {advice}"
    if parts[-1] == "public_url":
        return " Did you mean public_url? It goes at the top, above the first [heading]."
    name = parts[1] if parts[0] == "communities" and len(parts) > 2 else communities[0]
    known = [*keys.file, *(f"communities.{name}.{place}" for place in keys.places | WEBHOOK_KEYS)]
    # `channel` under [twitch] is the natural guess, and is spelt nothing like the right key.
    if close := closest(parts[-1], keys.other_names, 0.8):
        key = f"communities.{name}.{keys.other_names[close]}"
    heading = next((p for p in keys.platforms if p.name == parts[0]), None)
    if heading and parts[-1] in (heading.place, heading.place_key):
        key = f"communities.{name}.{heading.place_key}"
    if parts[0] == "webhook" or parts[-1] in WEBHOOK_KEYS:
        key = f"communities.{name}.webhook_{parts[-1].removeprefix('webhook_')}"
    if not (sentence := suggest(key, known)):
        return " Delete the line, or look the key up in the settings page of the manual."
    return f"{sentence} The part before a key's last dot is the [heading] that it goes under."


def _refuse_unsigned_webhooks(entries: Mapping[str, Entry]) -> None:
    for key, entry in entries.items():
        if key.endswith(".webhook_url") and f"{key.removesuffix('url')}secret" not in entries:
            raise Problem(
                f"{entry.origin} needs a webhook_secret on the next line, to sign events with: "
                "whsec_ and 32 random letters and digits.",
                entry.spot,
            )


def _refuse_double_claims(entries: Mapping[str, Entry], keys: Keys) -> None:
    claimed: dict[tuple[str, object], str] = {}
    for key, entry in entries.items():
        if (community := _COMMUNITY_KEY.fullmatch(key)) and community[2] in keys.places:
            first = claimed.setdefault((community[2], entry.value), community[1])
            if first != community[1]:
                raise Problem(
                    f"{entry.origin} is {entry.value}, which the community {first} has too. "
                    "A channel or a server belongs to one community: take it out of the other.",
                    entry.spot,
                )

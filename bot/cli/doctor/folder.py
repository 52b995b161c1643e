"""Checks of what is in the data folder."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from bot.adapters import PLATFORMS
from bot.host.checks import Finding, note, ok, problem
from bot.store import tokens
from bot.store.backups import saved_backups
from bot.store.communities import SavedCommunity
from bot.store.folder import DATABASE
from bot.store.integrity import BadDatabase, examine
from bot.store.locks import LockedOut, is_locked
from bot.store.migrate import usable_version
from bot.store.read_only import journal_of
from config.errors import Problem
from config.model import Config
from config.settings.overlay import CAR
from render.gift import find_gift

LOW_DISK = 100 * 2**20


def check_platform_named(config: Config) -> Iterator[Finding]:
    if not any(platform.should_run(config) for platform in PLATFORMS):
        yield problem(
            "Config", "No platform is set up. Add one on the home page, or with `chatcade setup`."
        )


def check_config(data_dir: Path, config: Config, *, live: bool) -> Iterator[Finding]:
    yield ok("Config", "It reads without a fault.")
    if not live:  # A running copy may have variables that this window lacks, so it is asked.
        yield from check_platform_named(config)
    gift = config.settings.overlay.gift
    if gift != CAR and not find_gift(data_dir / gift).is_file():
        yield problem("Config", f"overlay.gift is {gift}. Put that picture in {data_dir}.")


def check_data(data_dir: Path) -> Iterator[Finding]:
    try:
        version = usable_version(data_dir, thorough=True)
    except Problem as fault:
        yield problem("Database", fault)
    else:
        yield ok("Database", "It is sound." if version else "It is made at the first start.")
        if journal_of(path := data_dir / DATABASE).exists() and is_locked(path):
            yield problem("Database", LockedOut(path))
    if backups := saved_backups(data_dir):
        try:
            examine(backups[0].path, thorough=True)
        except BadDatabase as fault:
            yield problem("Backups", f"{fault} Press Back up now, or run `chatcade backup`.")
        else:
            yield ok("Backups", f"The newest is {backups[0].path.name}, and it is sound.")
    else:
        yield note("Backups", "None yet. One is made on each day that Chatcade runs.")
    place = next(folder for folder in (data_dir, *data_dir.parents) if folder.exists())
    if (free := shutil.disk_usage(place).free) < LOW_DISK:
        yield problem("Disk", f"Only {free // 2**20} MB are free. Make room on {place}'s disk.")
    if not os.access(place, os.W_OK):
        yield problem("Disk", f"Your account may not write in {place}. Make yourself its owner.")


def check_tokens(data_dir: Path, saved: list[SavedCommunity]) -> Iterator[Finding]:
    for community in saved:
        try:
            tokens.load_tokens(data_dir, community.id)
            tokens.load_mod_links(data_dir, community.id)
        except Problem as fault:
            yield problem("Tokens", fault)
        except OSError as error:
            yield problem("Tokens", f"{error.filename}: {error.strerror}. Make yourself its owner.")

"""What the database says of the set-up: nothing if it is damaged, which `doctor` reports."""

import sqlite3
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

from bot.features.shop.rewards import communities_selling_roles
from bot.store.communities import SavedCommunity, read_communities
from bot.store.folder import DATABASE
from bot.store.read_only import journal_of, read_only
from bot.store.webhook_queue import StuckWebhook, read_stuck

T = TypeVar("T")


def saved_communities(data_dir: Path) -> list[SavedCommunity]:
    return _read(data_dir, read_communities)


def selling_roles(data_dir: Path) -> list[int]:
    return _read(data_dir, communities_selling_roles)


def stuck_webhooks(data_dir: Path) -> list[StuckWebhook]:
    return _read(data_dir, read_stuck)


def _read(data_dir: Path, read: Callable[[sqlite3.Connection], Collection[T]]) -> list[T]:
    path = data_dir / DATABASE
    try:
        with read_only(path, at_rest=not journal_of(path).exists()) as connection:
            return list(read(connection))
    except sqlite3.Error:
        return []

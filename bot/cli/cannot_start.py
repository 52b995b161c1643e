"""While a file keeps Chatcade from starting, its home page says why and offers the way out."""

import asyncio
import logging
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.adapters.web.server import listening
from bot.adapters.web.setup.waiting import waiting_site
from bot.app import read_config
from bot.cli.lastrun import note_run
from bot.cli.saved import saved_communities
from bot.host.redaction import redact
from bot.store.backups import HEADROOM
from bot.store.folder import DATABASE
from bot.store.locks import LockedOut, is_locked
from bot.store.tokens import FOLDER, load_tokens
from config.errors import Problem
from config.loader import config_files
from config.model import MAIN

log = logging.getLogger(__name__)

LOOK_EVERY = 1  # Seconds between looks at the files.


async def wait_for_a_change(
    data_dir: Path, host: str, port: int, problem: Problem, opens: Callable[[str], None]
) -> int:
    """Serve that page until it is used, or a file changes or is let go. Gives the port."""
    asked = asyncio.Event()
    site_app = waiting_site(host, data_dir, problem, _control_tokens(data_dir), asked.set)
    before = _stamps(data_dir)

    def has_changed() -> bool:
        if isinstance(problem, LockedOut):
            return not is_locked(data_dir / DATABASE)
        return _stamps(data_dir) != before

    async with listening(site_app, host, port) as site:
        text = redact(str(problem))
        log.error("Chatcade can't start yet. %s It starts by itself once that is put right.", text)
        note_run(data_dir, site.url)
        opens(site.url)
        while not asked.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(asked.wait(), LOOK_EVERY)
            if await asyncio.to_thread(has_changed):
                break
    return site.port


def _control_tokens(data_dir: Path) -> list[str]:
    """The main community's, if what is broken isn't what would say."""
    given = os.environ.get("CHATCADE_API_TOKEN", "").strip()
    with suppress(Problem):
        given = read_config(data_dir).api_token or ""
    if given:
        return [given]
    with suppress(Problem, OSError):
        mains = (each for each in saved_communities(data_dir) if each.name == MAIN)
        return [load_tokens(data_dir, each.id).control for each in mains]
    return []


def _stamps(data_dir: Path) -> dict[Path, int]:
    """When each file was changed, and for the folder itself, whether its disk has room."""
    paths = [*config_files(data_dir), data_dir / DATABASE, *(data_dir / FOLDER).glob("*.json")]
    with suppress(OSError):  # An editor is just replacing one.
        changed = {path: path.stat().st_mtime_ns for path in paths if path.exists()}
        return changed | {data_dir: shutil.disk_usage(data_dir).free > HEADROOM}
    return {}

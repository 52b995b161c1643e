"""The local files that OBS opens: each community's overlay, and its standings."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import product

from bot.app import App
from bot.model.community import Community
from bot.store.folder import loader_path
from bot.store.tokens import write_private
from render.loader import PULSE_FILE, loader_html

log = logging.getLogger(__name__)

PULSE_SECONDS = 2
EARLY_SECONDS = 10


def configured(app: App) -> list[Community]:
    """Without the Discord servers that joined by themselves, whose OBS is elsewhere."""
    names = {community.name for community in app.config.communities}
    return [community for community in app.host.communities if community.name in names]


def write_loaders(app: App) -> None:
    sources = {"overlay": app.host.addresses.overlay, "standings": app.host.addresses.standings}
    for community, (source, address) in product(configured(app), sources.items()):
        path = loader_path(app.data_dir, community.name, source)
        page = loader_html(address(community)).encode()
        try:
            if not path.exists() or path.read_bytes() != page:
                write_private(path, page)
        except OSError as error:
            log.warning("%s couldn't be brought up to date: %s.", path, error.strerror)


@asynccontextmanager
async def pulsing(app: App) -> AsyncIterator[None]:
    """Tell the loaders whose Chromium lets them ask nothing. Leave this before the server stops."""

    began = time.monotonic()

    async def pulse() -> None:
        while True:
            # For a while after the start, as the standings may be waiting too.
            is_early = time.monotonic() < began + EARLY_SECONDS
            if is_early or not all(app.host.overlays[each].showing for each in configured(app)):
                text = f"{app.host.addresses.local_url} {time.time()}"
                with suppress(OSError):  # The loaders have two other ways.
                    await asyncio.to_thread((app.data_dir / PULSE_FILE).write_text, text, "utf-8")
            await asyncio.sleep(PULSE_SECONDS)

    task = app.host.tasks.spawn(pulse())
    try:
        yield
    finally:
        task.cancel()

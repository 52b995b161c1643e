"""The local files that OBS opens, one for each community."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.app import App
from bot.model.community import Community
from bot.store.tokens import write_private
from config.model import MAIN
from render.loader import PULSE_FILE, loader_html

log = logging.getLogger(__name__)

PULSE_SECONDS = 2


def loader_path(data_dir: Path, community: str) -> Path:
    return data_dir / ("overlay.html" if community == MAIN else f"overlay-{community}.html")


def configured(app: App) -> list[Community]:
    """Without the Discord servers that joined by themselves, whose OBS is elsewhere."""
    names = {community.name for community in app.config.communities}
    return [community for community in app.host.communities if community.name in names]


def write_loaders(app: App) -> None:
    for community in configured(app):
        path = loader_path(app.data_dir, community.name)
        page = loader_html(app.host.addresses.overlay(community)).encode()
        try:
            if not path.exists() or path.read_bytes() != page:
                write_private(path, page)
        except OSError as error:
            log.warning("%s couldn't be brought up to date: %s.", path, error.strerror)


@asynccontextmanager
async def pulsing(app: App) -> AsyncIterator[None]:
    """Tell the loaders whose Chromium lets them ask nothing. Leave this before the server stops."""

    async def pulse() -> None:
        while True:
            if not all(app.host.overlays[community].showing for community in configured(app)):
                text = f"{app.host.addresses.local_url} {time.time()}"
                with suppress(OSError):  # The loaders have two other ways.
                    await asyncio.to_thread((app.data_dir / PULSE_FILE).write_text, text, "utf-8")
            await asyncio.sleep(PULSE_SECONDS)

    task = app.host.tasks.spawn(pulse())
    try:
        yield
    finally:
        task.cancel()

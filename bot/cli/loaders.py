"""The files in the data folder that point at Chatcade: OBS's loader, and the last address."""

import logging
from pathlib import Path

from bot.app import App
from bot.host.community import Community
from bot.store.tokens import write_private
from config.model import MAIN
from render.loader import loader_html

log = logging.getLogger(__name__)

ADDRESS = "address.txt"


def loader_path(data_dir: Path, community: str) -> Path:
    return data_dir / ("overlay.html" if community == MAIN else f"overlay-{community}.html")


def configured(app: App) -> list[Community]:
    """Without the Discord servers that joined by themselves, whose OBS is elsewhere."""
    names = {community.name for community in app.config.communities}
    return [community for community in app.host.communities if community.name in names]


def write_loaders(app: App) -> None:
    for community in configured(app):
        page = loader_html(app.host.overlay_url(community))
        _refresh(loader_path(app.data_dir, community.name), page)


def note_address(data_dir: Path, url: str) -> None:
    _refresh(data_dir / ADDRESS, f"{url}\n")


def last_address(data_dir: Path) -> str | None:
    """Where this machine reached Chatcade when it last ran, or reaches it now."""
    try:
        return (data_dir / ADDRESS).read_text(encoding="utf-8").strip() or None
    except (OSError, ValueError):
        return None


def _refresh(path: Path, text: str) -> None:
    try:
        if not path.exists() or path.read_bytes() != text.encode():
            write_private(path, text.encode())
    except OSError as error:
        log.warning("%s couldn't be brought up to date: %s.", path, error.strerror)

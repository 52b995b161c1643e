"""Tells a source that shows this overlay from the streamer's own, by what it opens."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from pydantic import BaseModel, JsonValue

_THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")


class BrowserSettings(BaseModel):
    """OBS leaves out those that are at its defaults."""

    is_local_file: bool = False
    local_file: str = ""
    url: str = ""
    width: int = 800
    height: int = 600
    chatcade_file: str = ""  # Our mark, which OBS keeps: the file that Chatcade gave this source.

    @property
    def is_made_by_us(self) -> bool:
        return self.is_local_file and "" != self.local_file == self.chatcade_file


@dataclass(frozen=True)
class OverlayTarget:
    """What a source should open."""

    file: Path  # It waits for Chatcade, and is rewritten for a new token or port.
    local_url: str
    token: str
    is_token: Callable[[str], bool]  # Of any community here.

    def settings(self) -> dict[str, JsonValue]:
        path = self.file.as_posix()
        return {"is_local_file": True, "local_file": path, "chatcade_file": path}

    def is_opened_by(self, source: BrowserSettings) -> bool | None:
        """False if it once was, and None for a source that is not this overlay's."""
        with suppress(OSError, ValueError):  # From a path or an address that can't be one.
            return self._by_file(source) if source.is_local_file else self._by_address(source.url)
        return None

    def _by_file(self, source: BrowserSettings) -> bool | None:
        path = Path(source.local_file)
        if path.name.lower() == self.file.name.lower() and path.resolve() == self.file:
            return True
        # The data folder has moved. If the file is still there, it is another Chatcade's.
        return False if source.is_made_by_us and not path.exists() else None

    def _by_address(self, url: str) -> bool | None:
        parts = urlsplit(url)
        given = parse_qs(parts.fragment)
        if not parts.path.endswith("/overlay") or given.keys() != {"token"}:
            return None
        token, is_local = given["token"][0], parts.hostname in _THIS_COMPUTER
        is_here = is_local and parts.port == urlsplit(self.local_url).port
        if token == self.token:
            return is_here or not is_local
        return False if is_here and not self.is_token(token) else None

"""The port and the password in OBS's own settings. Only read: OBS saves over any change."""

from configparser import ConfigParser, Error
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path
from pydantic import BaseModel, Field

MAX_BYTES = 1024 * 1024

_NEW, _OLD = "plugin_config/obs-websocket/config.json", "global.ini"  # From OBS 30.2, and before.
_OLD_KEYS = {
    "server_enabled": "ServerEnabled",
    "server_port": "ServerPort",
    "server_password": "ServerPassword",
}


class ObsServer(BaseModel):
    server_port: int = Field(ge=1, le=65535)
    server_password: str = Field("", repr=False)
    server_enabled: bool = True


def settings_folders() -> list[Path]:
    flatpak = Path.home() / ".var/app/com.obsproject.Studio/config/obs-studio"
    return [user_config_path("obs-studio", appauthor=False, roaming=True), flatpak]


def read_server() -> ObsServer | None:
    """Of two installs, the one that was used last."""
    found: list[tuple[float, ObsServer]] = []
    for folder in settings_folders():
        for name in (_NEW, _OLD):
            # Never logged: a parser's error quotes the line, which may be the password's.
            with suppress(OSError, ValueError, KeyError, Error):
                found.append(((folder / name).stat().st_mtime, _read(folder / name)))
                break
    return max(found, key=lambda each: each[0])[1] if found else None


def _read(path: Path) -> ObsServer:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        text = file.read(MAX_BYTES)
    if path.suffix == ".json":
        return ObsServer.model_validate_json(text)
    ini = ConfigParser(interpolation=None, strict=False, allow_no_value=True)
    ini.read_file(map(str.lstrip, text.split("\n")))  # To OBS, an indent continues no line.
    section = ini["OBSWebSocket"]
    values = {key: section[old] for key, old in _OLD_KEYS.items() if section.get(old)}
    if password := values.get("server_password"):
        values["server_password"] = password.replace("\\\\", "\\")  # OBS doubles a backslash.
    return ObsServer.model_validate(values)

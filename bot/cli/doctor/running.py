"""Checks of the port, and of what a running copy says of itself."""

import socket
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

from bot.adapters import PLATFORMS
from bot.cli.doctor.folder import check_platform_named
from bot.cli.doctor.obs import check_obs
from bot.cli.lastrun import last_run
from bot.cli.running_copy import ask
from bot.host.checks import Finding, note, ok, problem
from bot.model.community import Connection
from bot.store.communities import SavedCommunity
from bot.store.folder import loader_path
from config.loader import config_files
from config.model import MAIN, Config

_RELOAD = 'press "Reload the config" on the control page, or stop Chatcade and start it again.'


class _Platform(BaseModel):
    state: Connection
    detail: str = ""


class _Overlay(BaseModel):
    pages: int
    showing: bool


class _Status(BaseModel):
    platforms: dict[str, _Platform]
    overlay: _Overlay | None = None  # Only for the control token.


def check_port(port: int) -> Iterator[Finding]:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        yield problem(
            "Port",
            f"Port {port} is in use or barred. Close the program that has it, which may be "
            "`chatcade demo`, or choose another with `chatcade setup --port` or `run --port`.",
        )
    else:
        yield ok("Port", f"Port {port} is free.")
    yield note("Overlay", "Chatcade isn't running. Start it and check again to test OBS.")


async def check_running(
    data_dir: Path, config: Config, saved: Sequence[SavedCommunity]
) -> list[Finding]:
    last = last_run(data_dir)
    names = {community.name for community in config.communities}
    statuses: dict[str, _Status] = {}
    for community in saved:
        if last and community.name in names:
            status = await _status(data_dir, config, community)
            statuses |= {community.name: status} if status else {}
    if not last or not statuses:
        text = (
            "Chatcade has the data folder but doesn't answer. If it has just started, check "
            "again. If not, stop it and start it again."
        )
        return [problem("Port", text)]
    found = [ok("Port", f"Chatcade is running at {last.url}")]
    for path in config_files(data_dir):
        if last.started < path.stat().st_mtime <= time.time():
            text = f"{path.name} has changed since Chatcade read it. To use it, {_RELOAD}"
            found.append(problem("Config", text))
    found += [
        each for status in statuses.values() for each in _connections(status, config)
    ] or check_platform_named(config)
    for community in (each for each in saved if each.name in statuses):  # Only the main answers.
        found += check_obs(await ask(data_dir, config, community, "GET", "/control/obs"))
    return found + [_overlay(data_dir, name, status.overlay) for name, status in statuses.items()]


async def _status(data_dir: Path, config: Config, community: SavedCommunity) -> _Status | None:
    answer = await ask(data_dir, config, community, "GET", "/api/v1/status?rich=1")
    try:
        return _Status.model_validate_json(answer or b"")
    except ValidationError:
        return None


def _connections(status: _Status, config: Config) -> Iterator[Finding]:
    should_speak = {platform.name for platform in PLATFORMS if platform.should_speak(config)}
    for name, platform in status.platforms.items():
        match platform.state:
            # The platform's own check has tried the saved sign-in, which may be newer than this.
            case Connection.READ_ONLY if name in should_speak:
                fix = f"If no other {name.title()} problem is listed, {_RELOAD}"
                yield problem(name.title(), f"Chat is heard, but can't be answered. {fix}")
            # A detail is always a fault: a ban, a warning, a missing channel or server.
            case Connection.CONNECTED | Connection.READ_ONLY if platform.detail:
                yield problem(name.title(), f"Connected, but not all is well. {platform.detail}")
            case Connection.CONNECTED | Connection.READ_ONLY:
                yield ok(name.title(), "Chat is being heard.")
            case Connection.CONNECTING | Connection.FAILED:
                fix = "Check again in half a minute; the cause is in logs/chatcade.log."
                parts = ("Not connected.", platform.detail, fix)
                yield problem(name.title(), " ".join(filter(None, parts)))


def _overlay(data_dir: Path, community: str, overlay: _Overlay | None) -> Finding:
    whose = "The overlay" if community == MAIN else f"The overlay of {community}"
    if overlay is None:
        fix = "Give this window the same CHATCADE_API_TOKEN, or type !mod status in chat."
        return note("Overlay", f"{whose} couldn't be checked. {fix}")
    if overlay.showing:
        return ok("Overlay", f"{whose} is connected and showing.")
    if overlay.pages:
        fix = "In OBS, make its source visible in the current scene, or refresh it."
        return problem("Overlay", f"{whose} is connected, but hidden or frozen. {fix}")
    fix = (
        f'Start OBS, with a Browser source whose "Local file" is {loader_path(data_dir, community)}'
    )
    return problem("Overlay", f"{whose} isn't connected. {fix}")

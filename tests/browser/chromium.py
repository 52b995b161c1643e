"""Finding a browser on this machine, and keeping it off the network."""

import os
import shutil
from pathlib import Path

VARIABLE = "CHATCADE_TEST_CHROMIUM"

ARGUMENTS = (
    "--disable-background-networking",
    "--no-proxy-server",
    "--disable-gpu",  # Without a real one, an emulated one is several times slower than none.
    # Any other host, by name or by number, is not found: for pages, sockets and the browser itself.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--autoplay-policy=no-user-gesture-required",  # As in OBS.
)

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge", "msedge")
_WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
_WINDOWS_ROOTS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_MACOS = ("Google Chrome", "Chromium", "Microsoft Edge")


def find_chromium() -> str | None:
    """The browser that the variable names, else the first one on PATH or in a usual place."""
    if named := os.environ.get(VARIABLE):
        return shutil.which(named)
    roots = [Path(os.environ[root]) for root in _WINDOWS_ROOTS if root in os.environ]
    places = [root / program for program in _WINDOWS for root in roots]
    places += [Path(f"/Applications/{name}.app/Contents/MacOS/{name}") for name in _MACOS]
    return next(filter(None, map(shutil.which, [*_COMMANDS, *map(str, places)])), None)


def why_missing() -> str:
    if named := os.environ.get(VARIABLE):
        return f"{VARIABLE} names {named}, which is not a program"
    return f"no Chromium, Chrome or Edge was found; install one, or set {VARIABLE} to its path"

"""A Windows of our own: a Wine prefix, with a screen that nobody sees."""

import asyncio
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

TOOLS = {
    "wine": "On Debian, install the packages wine and wine64.",
    "Xvfb": "On Debian, install the package xvfb.",
    "xdotool": "On Debian, install the package xdotool.",
    "x86_64-w64-mingw32-ld": "On Debian, install the package binutils-mingw-w64-x86-64.",
}
USER = "Zoë Ann"  # Wine's shortcuts hold only the letters of its code page.


def windows_path(path):
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


class Wine:
    def __init__(self, folder, display):
        self.folder = folder
        self.drive = folder / "prefix" / "drive_c"
        self.home = self.drive / "users" / USER
        self.environ = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "USER": USER,
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b;winedbg.exe,winemenubuilder.exe=d",
        }

    def run(self, *command):
        return subprocess.run(
            ["wine", *command],
            env=self.environ,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
        )

    async def start(self, *command):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return await asyncio.create_subprocess_exec(
            "wine", *map(str, command), env=self.environ, cwd=self.home, **pipes
        )

    def pages_opened(self):
        return (self.folder / "opened").read_text().split()

    def make_prefix(self):
        self.run("winecfg", "-v", "win10")
        self._add_random_numbers()
        self._add_browser()

    def _add_random_numbers(self):
        """Wine 8 lacks this DLL, which Rust wheels import. It forwards to an older function."""
        dll = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if not dll.exists():
            exports, empty = self.folder / "exports.def", self.folder / "empty.o"
            exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            subprocess.run(["x86_64-w64-mingw32-as", "-o", empty, os.devnull], check=True)
            link = ["x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", dll, empty, exports]
            subprocess.run(link, check=True)

    def _add_browser(self):
        """One that only notes the address."""
        (self.folder / "opened").touch()
        browser = self.folder / "browser"
        browser.write_text('#!/bin/sh\necho "$1" >> "$(dirname "$0")/opened"\n')
        browser.chmod(0o755)
        key = r"HKCU\Software\Wine\WineBrowser"
        self.run("reg", "add", key, "/v", "Browsers", "/d", browser, "/f")


@contextmanager
def running_wine(folder):
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x640x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        wine = Wine(folder, f":{int(xvfb.stdout.readline())}")
        wine.drive.parent.mkdir(parents=True, exist_ok=True)
        try:
            # Started apart: Wine's services would inherit a program's pipes, and hold them open.
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
            subprocess.run(["wineserver", "--persistent"], env=wine.environ, **quiet)  # noqa: PLW1510
            subprocess.run(["wine", "wineboot"], env=wine.environ, **quiet)  # noqa: PLW1510
            wine.make_prefix()
            yield wine
        finally:
            subprocess.run(["wineserver", "--kill"], env=wine.environ, check=False)  # Only ours.
            xvfb.terminate()

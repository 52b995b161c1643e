"""The file to double-click before a stream."""

import re
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path


def write_launcher(folder: Path, data_dir: Path, port: int, system: str = sys.platform) -> Path:
    # By its whole path: a double-click doesn't get the PATH of a terminal.
    program = shutil.which("chatcade", path=sysconfig.get_path("scripts")) or sys.argv[0]
    command = [str(Path(program).absolute()), "start", "--port", str(port)]
    command += ["--data-dir", str(data_dir)]
    ending, text = {"win32": _batch, "darwin": _script}.get(system, _desktop_entry)(command)
    path = folder / f"Start Chatcade.{ending}"
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    path.chmod(0o755)
    return path


def _batch(command: Sequence[str]) -> tuple[str, str]:
    line = " ".join(f'"{word.replace("%", "%%")}"' for word in command)
    # chcp makes cmd.exe read the rest as UTF-8; pause keeps an error on the screen.
    return "cmd", f"@echo off\r\nchcp 65001 >nul\r\ntitle Chatcade\r\n{line} || pause\r\n"


def _script(command: Sequence[str]) -> tuple[str, str]:
    return "command", f"#!/bin/sh\nexec {shlex.join(command)}\n"


def _desktop_entry(command: Sequence[str]) -> tuple[str, str]:
    stay_open = f"{shlex.join(command)} || {{ echo Press Enter to close.; read -r line; }}"
    # The format has two layers of escapes: one for a quoted argument, and one for any value.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", stay_open).replace("\\", "\\\\").replace("%", "%%")
    return "desktop", (
        "[Desktop Entry]\nType=Application\nName=Start Chatcade\nTerminal=true\n"
        f'Icon=applications-games\nExec=sh -c "{quoted}"\n'
    )

import os
import re
import subprocess
from pathlib import Path

import pytest

from bot.cli.launcher import write_launcher

AWKWARD = "Zoë's 100% $HOME & `more`"
needs_sh = pytest.mark.skipif(os.name == "nt", reason="needs sh")


@pytest.fixture
def echo(tmp_path, monkeypatch):
    """In the place of `chatcade`, a program that prints its arguments. Gives what it should."""
    program = tmp_path / "my programs" / "chatcade"
    program.parent.mkdir()
    program.write_text("#!/bin/sh\nprintf '%s\\n' \"$@\"\n")
    program.chmod(0o755)
    monkeypatch.setattr("sysconfig.get_path", lambda _: str(program.parent))
    return ["start", "--port", "9000", "--data-dir", str(tmp_path / AWKWARD)]


def output(*command):
    return subprocess.check_output(command, encoding="utf-8").splitlines()


@needs_sh
def test_macos(tmp_path, echo):
    launcher = write_launcher(tmp_path, tmp_path / AWKWARD, 9000, "darwin")
    assert (launcher.suffix, output(launcher)) == (".command", echo)


@needs_sh
def test_linux(tmp_path, echo):
    entry = write_launcher(tmp_path, tmp_path / AWKWARD, 9000, "linux").read_text(encoding="utf-8")
    value = re.search(r'^Exec=sh -c "(.*)"$', entry, re.MULTILINE)[1]
    script = re.sub(r"\\(.)", r"\1", value.replace("\\\\", "\\")).replace("%%", "%")
    assert output("sh", "-c", script) == echo


def test_windows(tmp_path):
    launcher = write_launcher(tmp_path, Path(AWKWARD), 9000, "win32")
    _, code_page, _, command, _ = launcher.read_bytes().decode().split("\r\n")
    assert (launcher.suffix, code_page) == (".cmd", "chcp 65001 >nul")
    assert command.endswith('"--data-dir" "Zoë\'s 100%% $HOME & `more`" || pause')

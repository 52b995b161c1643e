"""Tries the installer under Wine, then runs the tests there. Other arguments go to pytest."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.dev import report
from scripts.windows import package
from tests.standins.twitch import TwitchStandIn
from tests.windows import wine
from tests.windows.suite import make_python, run_suite


def try_installer(folder, arguments):
    package.build(folder / "Chatcade-setup.exe", TwitchStandIn.client_id)
    environ = os.environ | {"CHATCADE_TEST_INSTALLER": str(folder / "Chatcade-setup.exe")}
    command = [sys.executable, "-m", "pytest", "-xv", "-o", "faulthandler_timeout=0"]
    command += ["tests/windows/installed.py", *arguments]
    return subprocess.call(command, env=environ | {"CI": "1"})  # Without Chromium it fails.


def try_suite(folder, arguments):
    python = make_python(folder)
    with wine.running_wine(folder / "wine") as windows:
        return run_suite(windows, python, arguments)


def main():
    parts = {"installer": try_installer, "suite": try_suite}
    parser = argparse.ArgumentParser(prog="python scripts/dev.py wine", description=__doc__)
    parser.add_argument("--only", choices=parts)
    options, arguments = parser.parse_known_args()
    if arguments and not options.only:
        parser.error("say with --only which part pytest's arguments are for")
    package.need(package.TOOLS | wine.TOOLS)
    with tempfile.TemporaryDirectory() as folder:
        chosen = [options.only] if options.only else parts
        return report({name: parts[name](Path(folder), arguments) for name in chosen})


sys.exit(main())

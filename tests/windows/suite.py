"""The test suite, on the Python and the libraries that the installer holds."""

import subprocess
import sys

from scripts.windows.bundle import ROOT, add_libraries, make_bundle, write_command
from tests.windows.wine import windows_path


def make_python(folder):
    make_bundle(folder / "python", folder, None)
    add_libraries(folder / "python", "dev")
    write_command(folder / "python")  # One that heeds PYTHONPATH.
    return folder / "python" / "python.exe"


def run_suite(wine, python, arguments):
    command = ["wine", python, "-m", "pytest", "--ignore", "tests/browser", *arguments]
    environ = wine.environ | {"PYTHONPATH": windows_path(ROOT), "PYTHONIOENCODING": "utf-8"}
    # Through pipes: Python under Wine can't start with a file as one of its standard streams.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env=environ, **pipes) as tests:
        while printed := tests.stdout.read1():
            sys.stdout.buffer.write(printed)
            sys.stdout.flush()
    return tests.returncode

"""The folder that the installer unpacks: Python for Windows, Chatcade and its libraries."""

import io
import json
import shutil
import subprocess
import sys
import zipfile
from importlib.resources import files
from pathlib import Path

from scripts.windows.licences import CondaPackage, gather_licences

ROOT = Path(__file__).resolve().parents[2]
PYTHON = "3.11"  # Later ones crash Wine 8, so they couldn't be tried.
LIBRARIES = Path("Lib", "site-packages")
CLIENT_ID = LIBRARIES / "bot" / "adapters" / "twitch" / "client_id.txt"

# Windows 10 has a ucrtbase.dll of its own, but Wine's lacks functions that numpy calls.
_PYTHON_FILES = ("python*.exe", "python*.dll", "vcruntime140*.dll", "ucrtbase.dll", "zlib.dll")
_PYTHON_LIBRARIES = ("ffi-*.dll", "lib*.dll", "sqlite3.dll")
_UNUSED_OF_PYTHON = (
    *("__pycache__", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "test", "tkinter"),
    *("turtle*", "_tkinter.pyd", "*_test.pyd", "_test*.pyd", "xxlimited*", "*.ico"),
)
UNUSED_OF_LIBRARIES = (
    # These hold paths of the computer that builds.
    *("bin", ".lock", "*.dist-info/direct_url.json", "*.dist-info/uv_*.json"),
    "numpy/**/tests",
    "discord/bin",  # For voice channels.
    "weblate_fonts/**/source-code",
    "weblate_fonts/**/Kurinto*-Rg.ttf",
)


def make_bundle(folder: Path, scratch: Path, twitch_client_id: str | None) -> None:
    from_conda = _add_python(folder, scratch / "conda")
    add_libraries(folder, "tray")
    for pattern in UNUSED_OF_LIBRARIES:
        for path in list((folder / LIBRARIES).glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    # -I keeps the settings of any other Python on the computer out.
    write_command(folder, "-I")
    gather_licences(folder / "Licences", from_conda, folder / LIBRARIES)
    (folder / CLIENT_ID).unlink(missing_ok=True)
    if twitch_client_id:
        (folder / CLIENT_ID).write_text(twitch_client_id, encoding="utf-8")


def add_libraries(folder: Path, *extras: str) -> None:
    command: list[str | Path] = [sys.executable, "-m", "uv", "pip", "install", "--quiet"]
    command += ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON]
    command += ["--target", folder / LIBRARIES, "--link-mode", "copy"]
    # uv would take the last build of Chatcade for as long as pyproject.toml is unchanged.
    command += ["--constraints", "constraints.txt", "--reinstall-package", "chatcade"]
    subprocess.run([*command, f".[{','.join(extras)}]"], cwd=ROOT, check=True)


def write_command(folder: Path, python_flags: str = "") -> None:
    """`chatcade` for a terminal, made as pip makes it, but finding Python wherever it is put."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", "from bot.cli import main\nmain()\n")
    first_line = f"#!<launcher_dir>\\..\\python.exe {python_flags}\n".encode()
    launcher = (files("distlib") / "t64.exe").read_bytes()
    (folder / "Scripts").mkdir(exist_ok=True)
    (folder / "Scripts" / "chatcade.exe").write_bytes(launcher + first_line + script.getvalue())


def _add_python(folder: Path, conda: Path) -> list[CondaPackage]:
    """Gives the packages that the copied files came from."""
    command: list[str | Path] = ["micromamba", "create", "--yes", "--quiet", "--prefix", conda]
    command += ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*command, f"python={PYTHON}"], check=True)
    for name in ("Lib", "DLLs"):
        unused = shutil.ignore_patterns(*_UNUSED_OF_PYTHON)
        shutil.copytree(conda / name, folder / name, ignore=unused)
    copied = set()
    for source, patterns, target in (
        (conda, _PYTHON_FILES, folder),
        (conda / "Library" / "bin", _PYTHON_LIBRARIES, folder / "DLLs"),
    ):
        for path in (path for pattern in patterns for path in source.glob(pattern)):
            shutil.copy(path, target)
            copied.add(path.relative_to(conda).as_posix())
    records = [json.loads(path.read_bytes()) for path in (conda / "conda-meta").glob("*.json")]
    return [
        CondaPackage(each["name"], each["version"], each["license"], Path(each["link"]["source"]))
        for each in records
        if copied.intersection(each["files"])
    ]

import errno
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version

import pytest

from bot.cli.program import start


def test_help_and_version_load_no_heavy_library():
    code = (
        "import atexit, sys; from bot.cli import main; "
        "heavy = {'aiohttp', 'discord', 'numpy', 'PIL', 'pydantic', 'twitchio'}; "
        "atexit.register(lambda: print(heavy & set(sys.modules))); main()"
    )
    output = subprocess.check_output([sys.executable, "-c", code, "--version"], text=True)
    assert output.splitlines() == [f"chatcade {version('chatcade')}", "set()"]


def test_the_data_folder_comes_from_the_flag_then_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("CHATCADE_DATA_DIR", f'"{tmp_path / "by-variable"}"')
    with pytest.raises(SystemExit, match="by-variable yet"):
        start(["backup"])
    with pytest.raises(SystemExit, match="by-flag yet"):
        start(["backup", "--data-dir", str(tmp_path / "by-flag")])


@pytest.mark.parametrize("command", ["run", "setup", "restore"])
async def test_a_file_in_the_place_of_the_data_folder(chatcade, command):
    chatcade.data_dir.touch()
    outcome = await chatcade(command)
    assert (outcome.status, "is a file. Give --data-dir a folder" in outcome.text) == (1, True)


def test_even_a_crash_shows_no_secret(monkeypatch):
    def crash(*_, **__):
        raise RuntimeError("GET /?refresh_token=" + "hunter" + str(2))

    monkeypatch.setattr("bot.cli.data.make_backup", crash)
    with pytest.raises(SystemExit, match=r"RuntimeError: GET /\?refresh_token=\[hidden\]"):
        start(["backup"])


def fill_a_database(*_, **__):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript("PRAGMA max_page_count = 1; CREATE TABLE t (a)")


def fill_a_file(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("fault", [fill_a_database, fill_a_file])
async def test_a_full_disk_anywhere_is_one_message(chatcade, monkeypatch, fault):
    monkeypatch.setattr("bot.cli.data.make_backup", fault)
    outcome = await chatcade("backup")
    assert (outcome.status, "Check that the disk has room" in outcome.text) == (1, True)

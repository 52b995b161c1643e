import errno
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from bot.features.yahtzee import solver_cache
from bot.features.yahtzee.solver_cache import FILE, load_or_build
from games.yahtzee.scorecard import Scorecard
from games.yahtzee.solver import SHAPE


def sound(solver):
    return solver.expected(Scorecard()) == pytest.approx(254.5877287)


def test_the_next_start_reads_the_table_and_builds_nothing(tmp_path, monkeypatch):
    assert sound(load_or_build(tmp_path))
    assert [path.name for path in tmp_path.iterdir()] == [FILE]
    monkeypatch.delattr(solver_cache, "_built")
    assert sound(load_or_build(tmp_path))


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: b"",
        lambda file: file[:-8],
        lambda file: file + b"\0" * 8,
        lambda file: file[:5000] + bytes([file[5000] ^ 1]) + file[5001:],
        lambda file: file.replace(b"table 1", b"table 0", 1),
        lambda file: bytes(len(file)),
    ],
    ids=["empty", "cut", "longer", "one bit", "another version", "zeros"],
)
def test_a_damaged_table_is_built_again(tmp_path, damage):
    load_or_build(tmp_path)
    path = tmp_path / FILE
    good = path.read_bytes()
    path.write_bytes(damage(good))
    assert sound(load_or_build(tmp_path))
    mended = path.read_bytes() == good
    assert mended


def test_a_folder_that_cant_be_written_still_gives_a_solver(tmp_path, caplog):
    (tmp_path / "file").touch()
    assert sound(load_or_build(tmp_path / "file"))
    assert "can't be saved" in caplog.text


def test_a_full_disk_gives_a_solver_and_leaves_no_scrap(tmp_path, monkeypatch, caplog):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "replace", full)
    assert sound(load_or_build(tmp_path))
    assert "No space left on device" in caplog.text
    assert list(tmp_path.iterdir()) == []


def test_a_process_builds_once_for_all_its_folders_and_threads(tmp_path, monkeypatch):
    builds = []
    monkeypatch.setattr(
        solver_cache, "build_table", lambda _rest: builds.append(1) or np.ones(SHAPE)
    )
    monkeypatch.setattr(solver_cache, "_built", cache(solver_cache._built.__wrapped__))
    folders = [tmp_path / name for name in "abc"]
    for folder in folders:
        folder.mkdir()
    with ThreadPoolExecutor(3) as pool:
        solvers = list(pool.map(load_or_build, folders))
    assert [solver.expected(Scorecard()) for solver in solvers] == [1, 1, 1]
    assert builds == [1]

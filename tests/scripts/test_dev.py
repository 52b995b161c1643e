import importlib.util
import re
import shutil
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


class Clone:
    """The script in a folder of its own, with the programs that it would start noted instead."""

    def __init__(self, folder):
        self.folder = folder
        self.failing = None
        self._steps = []
        spec = importlib.util.spec_from_file_location("dev", folder / "scripts" / "dev.py")
        self.script = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.script)
        self.script.run = self._run

    def prepare(self, *extras):
        self._steps = []
        self.script.prepare(*extras)
        return self._steps

    def _run(self, *command, quiet=False):
        if "import pip" in command:
            return not self.script.PYTHON.exists()
        if "venv" in command:
            shutil.rmtree(self.script.VENV, ignore_errors=True)
            self.script.PROGRAMS.mkdir(parents=True)
            self.script.PYTHON.touch()
        self._steps.append("venv" if "venv" in command else command[-1])
        return self.failing is not None and self.failing in command


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "a" / "scripts").mkdir(parents=True)
    for name in ("scripts/dev.py", "pyproject.toml", "constraints.txt"):
        shutil.copyfile(ROOT / name, tmp_path / "a" / name)
    return Clone(tmp_path / "a")


def test_it_installs_only_what_is_missing(clone):
    assert clone.prepare() == ["venv", "."]
    assert clone.prepare() == []
    assert clone.prepare("dev") == [".[dev]"]
    assert clone.prepare() == clone.prepare("dev") == []
    (clone.folder / "constraints.txt").write_text("numpy==9")
    assert clone.prepare() == [".[dev]"]


def test_a_half_made_broken_or_moved_venv_is_made_anew(clone, tmp_path):
    clone.failing = "pip"
    with pytest.raises(SystemExit, match="try again"):
        clone.prepare()
    clone.failing = None
    assert clone.prepare() == ["venv", "."]
    clone.script.PYTHON.unlink()
    assert clone.prepare() == ["venv", "."]
    assert Clone(clone.folder.rename(tmp_path / "b")).prepare() == ["venv", "."]


def test_one_failed_check_fails_the_run_and_stops_no_other(clone, capsys):
    clone.script.check_pages = lambda: 0
    assert clone.script.main(["check"]) == 0
    clone.failing = clone.script.PROGRAMS / "ruff"
    assert clone.script.main(["check"]) == 1
    assert capsys.readouterr().out.endswith("Failed: ruff check, ruff format\n")


def test_every_requirement_is_pinned_and_no_address_is():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    wanted = {re.match(r"[\w.-]+", line)[0].replace(".", "-") for group in groups for line in group}
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    assert wanted <= set(re.findall(r"(?m)^([\w-]+)==", pins))
    assert "://" not in pins

"""What can be checked of the installer without building it. tests/windows/ has the rest."""

import os
import re
from importlib.resources import files
from pathlib import Path

import pytest
from PIL import Image

from bot.cli.windowless import TOLD
from render import fonts
from render.art.theme import Colour
from scripts.windows import package
from scripts.windows.bundle import ROOT, UNUSED_OF_LIBRARIES
from scripts.windows.licences import CondaPackage, gather_licences
from scripts.windows.pictures import draw_pictures


def library(folder, name, *others):
    names = [f"{name}-1.0.dist-info/METADATA", *others]
    for each in names:
        (folder / each).parent.mkdir(parents=True, exist_ok=True)
        (folder / each).write_text(f"Name: {name}\nVersion: 1.0\nSummary: {each}\n")
    (folder / names[0]).with_name("RECORD").write_text("".join(f"{each},,\n" for each in names))


def test_every_licence_is_gathered_and_a_package_without_one_stops_the_build(tmp_path):
    libraries = tmp_path / "libraries"
    texts = ["owl-1.0.dist-info/licenses/OFL.txt", "owl/dll/COPYING", "owl/other/COPYING"]
    library(libraries, "owl", *texts, "owl/license.py")
    library(tmp_path / "python", "python", "info/licenses/LICENSE")
    python = CondaPackage("python", "3.11", "PSF", tmp_path / "python")
    gather_licences(tmp_path / "out", [python], libraries)
    gathered = sorted((tmp_path / "out" / "owl 1.0").iterdir())
    assert [path.read_text().split()[-1] for path in gathered] == texts
    assert "owl 1.0\npython 3.11\n" in (tmp_path / "out" / "README.txt").read_text()

    library(libraries, "stray")
    with pytest.raises(SystemExit, match=r"stray 1\.0 comes with no licence"):
        gather_licences(tmp_path / "again", [python], libraries)


def test_no_font_that_is_drawn_with_is_left_out():
    libraries = Path(str(files("weblate_fonts"))).parent
    patterns = [each for each in UNUSED_OF_LIBRARIES if each.startswith("weblate_fonts")]
    left_out = {path for pattern in patterns for path in libraries.glob(pattern)}
    assert left_out or os.name == "nt"  # The installer's own Python is rid of them already.
    for font in (*fonts._FALLBACKS, *(weight.value for weight in fonts.Weight)):
        path = Path(fonts._path(font))
        assert path.is_file()
        assert not left_out & {path, *path.parents}


def test_the_icon_has_the_sizes_that_windows_asks_for(tmp_path):
    draw_pictures(tmp_path)
    with Image.open(tmp_path / "chatcade.ico") as icon:
        assert {(size, size) for size in (16, 32, 48, 256)} <= icon.info["sizes"]
        assert icon.getpixel((128, 40)) == (*Colour.GOLD.value, 255)
        assert icon.getpixel((0, 0))[3] == 0


def test_the_installer_and_the_program_agree_on_their_signals():
    def text(path):
        return (ROOT / path).read_text(encoding="utf-8")

    event = re.search(r'QUIT_EVENT "(.+)"', text("scripts/windows/installer.nsi"))[1]
    assert f"QUIT_EVENT = {event!r}".replace("'", '"') in text("bot/cli/tray.py")
    assert f"!define TOLD {TOLD} " in text("scripts/windows/launcher.nsi")


def test_a_wrong_client_id_or_a_missing_tool_is_named_before_any_work(capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit):
        package.main(["--twitch-client-id", "oauth:Not an id"])
    assert "that is not a Client ID" in capsys.readouterr().err
    for given in ("", " standinclientid0123456789abcde\n"):
        with pytest.raises(SystemExit, match=r"(?s)makensis is missing.*micromamba is missing"):
            package.main(["--twitch-client-id", given])

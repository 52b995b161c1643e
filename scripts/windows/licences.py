"""The licence of everything in the installer, each in a folder, with a list."""

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

_A_LICENCE = re.compile(r"(?i)(^|/)(licen[cs]es/|(licen[cs]e|copying|notice)[^/]*(?<!\.py)$)")
_PUBLIC_DOMAIN = "blessing"  # SQLite's, which has no text to pass on.
_INTRODUCTION = """\
Chatcade comes with the software and fonts below. Each one's folder here holds its licence.

pystray, and the libsndfile in soundfile, are under the LGPL. They are unchanged, and are separate
files in Lib\\site-packages, which you may replace. Their sources are at
https://github.com/moses-palmer/pystray and https://github.com/libsndfile/libsndfile.
The installer and Chatcade.exe are made with NSIS (zlib licence, https://nsis.sourceforge.io).
"""


@dataclass(frozen=True)
class CondaPackage:
    name: str
    version: str
    licence: str
    unpacked: Path


def gather_licences(folder: Path, from_conda: Sequence[CondaPackage], libraries: Path) -> None:
    """Ends the build if a package comes with no licence."""
    found = {
        f"{each.name} {each.version}": list((each.unpacked / "info" / "licenses").glob("**/*"))
        for each in from_conda
        if each.licence != _PUBLIC_DOMAIN
    }
    # distlib's launcher is the start of Scripts\chatcade.exe.
    for each in (*distributions(path=[str(libraries)]), distribution("distlib")):
        found[f"{each.name} {each.version}"] = list(_licences_of(each))
    for name, paths in found.items():
        if not (texts := [path for path in paths if path.is_file()]):
            sys.exit(f"{name} comes with no licence, so it can't be put in the installer.")
        (folder / name).mkdir(parents=True)
        for number, path in enumerate(texts, 1):  # Numbered, as several may have one name.
            shutil.copy(path, folder / name / f"{number} {path.name.removesuffix('.txt')}.txt")
    lines = [_INTRODUCTION, *sorted(found, key=str.lower), ""]
    (folder / "README.txt").write_text("\n".join(lines), encoding="utf-8", newline="\r\n")


def _licences_of(package: Distribution) -> Iterator[Path]:
    for file in package.files or ():
        if _A_LICENCE.search(file.as_posix()):
            yield Path(str(file.locate()))

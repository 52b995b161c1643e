"""Reads the files that streamers edit, as their editors save them."""

import locale
import logging
import math
import re
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from config.errors import Problem, Spot

log = logging.getLogger(__name__)

MAX_BYTES = 1024 * 1024

# Not the two joiners, which emoji and Persian are spelt with.
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
_CURLY = str.maketrans(dict.fromkeys("“”„«»＂", '"') | dict.fromkeys("‘’‚", "'") | {"＝": "="})


def twins(path: Path) -> list[Path]:
    """Those that exist of `path` and of the names that editors make of it by adding an ending."""
    names = [path.with_name(path.name + ending) for ending in ("", ".txt", ".toml")]
    return [name for name in names if name.exists()]


def locate(path: Path) -> Path:
    found = twins(path) or [path]
    if len(found) > 1:
        raise Problem(
            f"{path.parent} has both {found[0].name} and {found[1].name}. "
            f"Keep the one with your changes, under the name {path.name}, and delete the other.",
            Spot(min(found, key=lambda each: each.stat().st_mtime)),
        )
    return found[0]


def read_text(path: Path) -> str:
    """The file's text with plain line ends; empty if there is no such file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        fix = "It must be a text file that your account may read."
        raise Problem(f"{path} can't be read: {error.strerror}. {fix}") from None
    if len(data) > MAX_BYTES:
        raise Problem(
            f"{path} is over the limit of 1 MiB. Check that it is the right file.", Spot(path)
        )
    text = _decode(path, data)
    if data.startswith((b"{\\rtf", b"PK\x03\x04")) or ("\0" in text and not text.strip("\0")):
        raise Problem(
            f"{path} isn't plain text. Save it again as plain text, in UTF-8.", Spot(path)
        )
    # PowerShell's `>>` appends UTF-16 to any file, which leaves a NUL after each letter.
    text = text.replace("\0", "").lstrip("\ufeff").rstrip("\x1a")
    return re.sub(r"\r+\n|\r", "\n", text)


def encoding_of(data: bytes) -> str | None:
    """For a file that is too large to hold as text. None if it isn't text."""
    match = _best_fit(data)
    return None if match is None else match.encoding


def _best_fit(data: bytes) -> CharsetMatch | None:
    # These files are too short for guessing by their letters: it takes `¿Qué?` in UTF-8 for UTF-16.
    # So nothing is ruled out for looking odd, and Unicode wins wherever it fits.
    fits = from_bytes(
        data, cp_isolation=_encodings(data), threshold=math.inf, preemptive_behaviour=False
    )
    return min(fits, key=lambda fit: not fit.encoding.startswith("utf"), default=None)


def _decode(path: Path, data: bytes) -> str:
    if (match := _best_fit(data)) is None:
        raise Problem(f"{path} isn't readable text. Save it again as UTF-8.", Spot(path))
    if not match.encoding.startswith("utf"):
        fix = "If letters look wrong, save it as UTF-8."
        log.warning("%s was read as %s. %s", path, match.encoding, fix)
    return str(match)


def _encodings(data: bytes) -> list[str]:
    # Almost any bytes fit UTF-16 with no mark, so only a NUL in the first character suggests it.
    if 0 in data[:2]:
        return ["utf_32", "utf_16_le" if data[0] else "utf_16_be"]
    system = locale.getencoding()  # "ANSI" is whichever code page this Windows uses.
    ansi = system if system.startswith("cp") and system != "cp65001" else "cp1252"
    return ["utf_8", "utf_16", "utf_32", ansi]


def plain(text: str) -> str:
    """Without the characters that a web page or a word processor slips in."""
    return _ODD_SPACE.sub(" ", INVISIBLE.sub("", text)).translate(_CURLY)

"""The one kind of error that is shown to whoever runs Chatcade, and its "Did you mean"."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path


@dataclass(frozen=True)
class Spot:
    """Where a problem is: in a file as a whole, at a line, or at a dotted key."""

    path: Path
    line: int = 0
    key: str = ""


class Problem(Exception):
    """Something that the user can put right. Its text names the cause and the fix."""

    def __init__(self, text: str, spot: Spot | None = None) -> None:
        super().__init__(text)
        self.spot = spot


def closest(typed: str, known: Iterable[str], likeness: float) -> str | None:
    """The one of `known` that was probably meant. `likeness` is the least, from 0 to 1."""
    return next(iter(get_close_matches(typed, list(known), n=1, cutoff=likeness)), None)


def suggest(key: str, known: Iterable[str]) -> str:
    """A sentence naming the dotted key that was probably meant, or nothing."""
    keys = list(known)
    same_name = [other for other in keys if other.split(".")[-1] == key.split(".")[-1]]
    meant = closest(key, keys, 0.85) or " or ".join(same_name[:3]) or closest(key, keys, 0.6)
    return f" Did you mean {meant}?" if meant else ""

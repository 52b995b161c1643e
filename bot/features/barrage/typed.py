"""Angles, positions and lengths, read from what people type."""

import re

from config.settings.tree import SETTINGS
from config.text import fold
from games.barrage.rockets import MAX_AIM, Aim, Nudge, Position
from games.turns import Refusal

_SIDEWAYS = 30  # Degrees, for `!aim left` and `!aim right`.
_AIMS = {"auto": Aim(None), "left": Aim(-_SIDEWAYS), "right": Aim(_SIDEWAYS), "up": Aim(0)}
_NUDGES = {
    "left": Nudge(right=-1),
    "right": Nudge(right=1),
    "up": Nudge(up=1),
    "down": Nudge(up=-1),
}

_URGING = {"now", "please", "pls", "go"}  # Any other word may be a length that we can't read.

_DASHES = str.maketrans("−–—‐‑º", "-----°")
_WORD = re.compile(r"[a-z]+")
_END = r"(?!\d|e[-+]?\d)"
_ANGLE = re.compile(rf"(?:(left|right) )?([-+]? ?(?:\d+(?:[.,]\d+)?|\.\d+)){_END}[° ]*(left\b)?")
# "12,5" is one number, but "70,20" is likelier to be two.
_SHARE = rf"([-+]? ?(?:\d+(?:\.\d+|,\d(?!\d))?|\.\d+)){_END}"
_POINT = re.compile(rf"{_SHARE}(?:[ %,;]+{_SHARE})?")
_SECONDS = re.compile(
    r"(\d+(?:\.\d+|,\d\d?)?) ?(s|secs?|seconds?|m|mins?|minutes?)?(?![\w:]|[.,]\d)"
)


def read_aim(args: str) -> Aim | None:
    text = _plain(args)
    if found := _ANGLE.match(text):
        degrees = _number(found[2])
        degrees = -abs(degrees) if "left" in (found[1], found[3]) else degrees
        return Aim(min(MAX_AIM, max(-MAX_AIM, degrees)))
    return _AIMS.get(_first_word(text))


def read_move(args: str) -> Position | Nudge | None:
    text = _plain(args)
    if found := _POINT.match(text):
        return Position(*(min(100, max(0, _number(part))) for part in found.groups() if part))
    return _NUDGES.get(_first_word(text))


def read_seconds(args: str) -> float | None:
    text = _plain(args)
    if set(re.findall(r"\w+", text)) <= _URGING:
        return None
    limits = SETTINGS["barrage.duration"].range
    assert limits is not None
    if found := _SECONDS.match(text):
        seconds = _number(found[1]) * (60 if (found[2] or "").startswith("m") else 1)
        if limits[0] <= seconds <= limits[1]:
            return seconds
    raise Refusal("barrage.start.seconds", low=limits[0], high=limits[1])


def _plain(args: str) -> str:
    return fold(args[:100].translate(_DASHES))


def _first_word(text: str) -> str:
    return found[0] if (found := _WORD.match(text)) else ""


def _number(text: str) -> float:
    return float(text.replace(",", ".").replace(" ", ""))

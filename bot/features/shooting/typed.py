"""Weapons, angles and positions, read from what people type."""

import re
from functools import lru_cache

from config.text import fold
from games.shooting.rockets import MAX_AIM, Aim, Nudge, Position
from games.shooting.weapons import Weapon

_SIDEWAYS = 30  # Degrees, for `!aim left` and `!aim right`.
_AIMS = {"left": Aim(-_SIDEWAYS), "right": Aim(_SIDEWAYS), "up": Aim(0)} | dict.fromkeys(
    ("auto", "automatic", "off", "stop", "reset", "none"), Aim(None)
)
_NUDGES = {
    "left": Nudge(right=-1),
    "right": Nudge(right=1),
    "up": Nudge(up=1),
    "down": Nudge(up=-1),
}

_WEAPON = re.compile(r"\b(laser|bomb)s?\b")
_WORD = re.compile(r"[a-z]+")
_END = r"(?!\d|e[-+]?\d)"
_ANGLE = re.compile(rf"(?:(left|right) )?([-+]? ?(?:\d+(?:[.,]\d+)?|\.\d+)){_END}[° ]*(left\b)?")
# "12,5" is one number, but "70,20" is likelier to be two.
_SHARE = rf"([-+]? ?(?:\d+(?:\.\d+|,\d(?!\d))?|\.\d+)){_END}"
_POINT = re.compile(rf"{_SHARE}(?:[ %,;]+{_SHARE})?")


@lru_cache(maxsize=64)  # A crowd types the same few.
def read_weapon(args: str) -> Weapon:
    found = _WEAPON.search(_plain(args))
    return Weapon[found[1].upper()] if found else Weapon.VOLLEY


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


def _plain(args: str) -> str:
    return fold(args[:100].replace("º", "°"))


def _first_word(text: str) -> str:
    return found[0] if (found := _WORD.match(text)) else ""


def _number(text: str) -> float:
    return float(text.replace(",", ".").replace(" ", ""))

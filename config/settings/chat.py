"""Settings of how commands are read."""

from typing import Annotated

import regex
from pydantic import BeforeValidator, StringConstraints

from config.settings.declare import Section, setting
from config.text import WORD, fold

# Twitch and Discord keep / . @ # < and : for themselves.
Prefix = Annotated[
    str,
    StringConstraints(pattern=r"^[!$%&*+,\-;=>?^~]{1,3}$"),
    BeforeValidator(lambda raw: fold(str(raw))),
]

OFF = "off"
MAX_WORD = 25
_RENAME = regex.compile(rf"\W*({WORD.pattern})\s*[=＝]\W*({WORD.pattern})\s*")


def _read_renames(items: object) -> tuple[str, ...]:
    if not isinstance(items, list | tuple):
        raise ValueError
    renames = {}
    for item in items:
        found = _RENAME.fullmatch(str(item))
        if not found or max(map(len, found.groups())) > MAX_WORD:
            raise ValueError
        old, new = fold(found[1]), fold(found[2])
        # Its accents and its script's own forms are shown as they were typed.
        renames[old] = new if found[2].isascii() or new in (old, OFF) else found[2]
    return tuple(f"{old}={new}" for old, new in renames.items() if old != new)


class ChatSettings(Section):
    prefix: Prefix = setting(
        "!",
        "What a typed command starts with.",
        expects="one to three of ! $ % & * + , - ; = > ? ^ ~",
    )
    commands_per_minute: int = setting(
        120, "Commands a minute for each viewer, shots aside; 0 is no limit.", low=0, high=10_000
    )
    commands: Annotated[tuple[str, ...], BeforeValidator(_read_renames)] = setting(
        (),
        "Typed commands that are renamed or turned off, because another bot has them.",
        expects="a list such as fire=shoot, roll=off, or none",
    )

    @property
    def renames(self) -> dict[str, str]:
        return {old: new for old, _, new in (item.partition("=") for item in self.commands)}

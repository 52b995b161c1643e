"""Settings of how commands are read."""

import re
from typing import Annotated

from pydantic import BeforeValidator, StringConstraints

from config.settings.declare import Section, setting

# Twitch and Discord keep / . @ # < and : for themselves.
Prefix = Annotated[str, StringConstraints(pattern=r"^[!$%&*+,\-;=>?^~]{1,3}$")]

OFF = "off"
_RENAME = re.compile(r"\W*(\w{1,25})\s*=\s*\W*(\w{1,25})\s*")


def _read_renames(items: object) -> tuple[str, ...]:
    if not isinstance(items, list | tuple):
        raise ValueError
    found = [_RENAME.fullmatch(str(item).lower()) for item in items]
    if not all(found):
        raise ValueError
    renames = {rename[1]: rename[2] for rename in found if rename}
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

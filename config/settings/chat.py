"""Settings of how commands are read."""

from typing import Annotated

import regex
from pydantic import BeforeValidator, StringConstraints

from config.languages import ENGLISH, find_language, languages
from config.settings.declare import Choices, Section, setting
from config.text import WORD, fold

# Twitch and Discord keep / . @ # < and : for themselves.
Prefix = Annotated[
    str,
    StringConstraints(pattern=r"^[!$%&*+,\-;=>?^~]{1,3}$"),
    BeforeValidator(lambda raw: fold(str(raw))),
]

OFF = "off"
MAX_WORD = 25
MAX_NAMES = 5  # Of one command.
AND = "+"
_NAME = rf"\W*(?<new>{WORD.pattern})\s*"
_RENAME = regex.compile(rf"\W*(?<old>{WORD.pattern})\s*[=＝]{_NAME}(?:[+＋]{_NAME})*")


def _read_renames(items: object) -> tuple[str, ...]:
    """Of two entries for one command, the later counts."""
    if not isinstance(items, list | tuple):
        raise ValueError
    renames = {}
    for item in items:
        found = _RENAME.fullmatch(str(item))
        if not found or max(map(len, [found["old"], *found.captures("new")])) > MAX_WORD:
            raise ValueError
        old, names = fold(found["old"]), {fold(new): new for new in found.captures("new")}
        if len(names) > (1 if OFF in names else MAX_NAMES):
            raise ValueError
        # Its accents and its script's own forms are shown as they were typed.
        renames[old] = AND.join(
            new if typed.isascii() or new in (old, OFF) else typed for new, typed in names.items()
        )
    return tuple(f"{old}={new}" for old, new in renames.items() if old != new)


Language = Annotated[str, BeforeValidator(lambda raw: find_language(str(raw))), Choices(languages)]


class ChatSettings(Section):
    language: Language = setting(
        ENGLISH, "The language of chat, pictures, the overlay and the pages."
    )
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
        "Typed commands that are renamed, have more names, or are left to another bot.",
        expects=f"a list such as fire=shoot, roll=off, shop=shop+store (up to {MAX_NAMES} names), "
        "or none",
    )
    common_words: bool = setting(
        True,
        "Answer the words that viewers try first, such as !points, !help and !join, which other "
        "bots often have too. Off for a community from before this setting.",
    )

    @property
    def names(self) -> dict[str, list[str]]:
        """By each declared word that `commands` has. Messages teach the first."""
        entries = (item.partition("=") for item in self.commands)
        return {old: new.split(AND) for old, _, new in entries}

    @property
    def renames(self) -> dict[str, str]:
        return {old: new for old, (new, *_) in self.names.items() if new != old}

    @property
    def more_names(self) -> dict[str, str]:
        return {new: old for old, (_, *more) in self.names.items() for new in more}

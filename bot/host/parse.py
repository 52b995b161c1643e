"""Reading commands as people type them."""

import re
import unicodedata
from dataclasses import replace

import regex

from bot.model.message import MAX_TEXT
from bot.model.players import Player

MAX_NAME = 32

# Chat clients add these to get past a ban on repeats. NFKC and category Cf both miss some.
_BLANK = regex.compile(r"[\u2800\u3164\uffa0\p{Cc}]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cs}]")
_ADDRESSEE = re.compile(r"@\S+\s+")
_COMMAND = re.compile(r"\s*(\w+|[♠♣♥♦])\s*")
_ACTION = re.compile(r"[\s,:.!]*(\w+)[,:.!?]*\s*")
_UNSAFE_IN_NAME = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]")
_GRAPHEME = regex.compile(r"\X")


def plain(text: str) -> str:
    """Without wide forms, invisible characters or spaces at the ends."""
    text = text[:MAX_TEXT]
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", _BLANK.sub(" ", text)))
    return text.strip()


def read_command(text: str, prefix: str, *, needs_prefix: bool = True) -> tuple[str, str] | None:
    """The command's word, in lower case, and what follows it. None for ordinary chat."""
    word, _, rest = (bare := text.removeprefix(prefix)).partition(" ")
    if word.isalpha() and bare != text and text.isascii() and len(text) <= MAX_TEXT:
        return word.lower(), rest.strip()  # The quick way, for most shots and votes.
    text = plain(text)
    if text.startswith("@") and (addressee := _ADDRESSEE.match(text)):
        text = text[addressee.end() :]
    if text.startswith(prefix):
        text = text[len(prefix) :]
    elif needs_prefix:
        # Whatever our prefix is, "!lurk" is for another bot and is not chat.
        return ("", "") if text.startswith("!") and _COMMAND.match(text, 1) else None
    found = _COMMAND.match(text)
    return (found[1].lower(), text[found.end() :]) if found else None


def first_word(args: str) -> tuple[str, str]:
    """The first word in lower case, without punctuation, and the rest."""
    found = _ACTION.match(args)
    return (found[1].lower(), args[found.end() :]) if found else ("", args)


def tidy(player: Player) -> Player:
    """The player with a name that fits on one line and can't turn the text around it."""
    name = player.name
    if name.isascii() and name.isprintable() and " " not in name and 0 < len(name) <= MAX_NAME:
        return player  # As most are, and a crowd's names would cost more than its shots.
    words = _UNSAFE_IN_NAME.sub(" ", name[: MAX_NAME * 8]).split()
    name = "".join(_GRAPHEME.findall(" ".join(words))[:MAX_NAME])
    return replace(player, name=name if plain(name) else player.login or "?")


def is_called(player: Player, args: str) -> bool:
    """Whether `args` names this player: "@Ann", "ann, please" or the mention "<@123>"."""
    typed = plain(args).casefold()
    if mention := re.match(r"<@!?(\d+)>", typed):
        return mention[1] == player.id
    names = {plain(name).casefold() for name in (player.name, player.login)} - {""}
    return any(re.match(rf"@?{re.escape(name)}(?!\w)", typed) for name in names)

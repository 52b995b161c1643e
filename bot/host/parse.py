"""Reading commands as people type them."""

from dataclasses import replace
from functools import lru_cache

import regex

from bot.model.message import MAX_TEXT
from bot.model.players import Player
from config.languages import languages
from config.text import GAP, WORD, fold, trim
from config.typed_words import TypedWords

MAX_NAME = 32

_ADDRESSEE = regex.compile(rf"[@＠]\S+{GAP}+")
_COMMAND = regex.compile(rf"{GAP}*+({WORD.pattern}|[♠♣♥♦])")
_STOP = "[,:.!，：．！、。]"
_ACTION = regex.compile(rf"(?:{GAP}|{_STOP})*+({WORD.pattern})(?:{_STOP}|[?？])*")
SIGNS_FOR_NO = "❌❎✖🚫⛔🛑⏹👎🙅"
_PLEASE = [word for tag in languages() for word in TypedWords(tag).names.get("please", ())]
# These change nothing that was asked for. Any other word might, as in "2 posters", "50%" or "1½".
_COURTESY = regex.compile(
    rf"(?ri)(?:[^\w%％{SIGNS_FOR_NO}\p{{No}}\p{{Sc}}\p{{Sm}}]|{GAP}"
    r"|\b(?:please|pls|plz|thanks|thank you|thx|sorry|now|\L<spaced>)\b|\L<unspaced>)*",
    spaced=[word for word in _PLEASE if word.isascii()],
    unspaced=[word for word in _PLEASE if not word.isascii()],  # Japanese has no word edges.
)
_UNSAFE_IN_NAME = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]")
_GRAPHEME = regex.compile(r"\X")
_MENTION = regex.compile(r"<@!?(\d+)>")

_SHORT = 100  # Characters of a command that is remembered.


def read_command(text: str, prefix: str, *, needs_prefix: bool = True) -> tuple[str, str] | None:
    """The command's word, folded, and what follows it, as typed. None for ordinary chat."""
    is_short_command = text.startswith(prefix) and len(text) <= _SHORT
    return (_remembered if is_short_command else _read_command)(text, prefix, needs_prefix)


def _read_command(text: str, prefix: str, needs_prefix: bool) -> tuple[str, str] | None:
    text = trim(text[:MAX_TEXT])
    if text.startswith(("@", "＠")) and (addressee := _ADDRESSEE.match(text)):
        text = text[addressee.end() :]
    # Only a sign can be another form of a prefix, such as the wide one.
    if text.startswith(prefix) or (not text[:1].isalnum() and fold(text[: len(prefix)]) == prefix):
        text = text[len(prefix) :]
    elif needs_prefix:
        # Whatever our prefix is, "!lurk" is for another bot and is not chat.
        return ("", "") if text.startswith(("!", "！")) and _COMMAND.match(text, 1) else None
    found = _COMMAND.match(text)
    return (fold(found[1]), trim(text[found.end() :])) if found else None


# A crowd types the same few, and reading one costs more than the rest of a shot.
_remembered = lru_cache(maxsize=1024)(_read_command)


def first_word(args: str) -> tuple[str, str]:
    """The first word, folded and without punctuation, and the rest as typed."""
    found = _ACTION.match(args)
    return (fold(found[1]), trim(args[found.end() :])) if found else ("", args)


def without_courtesy(args: str) -> str:
    """Without the punctuation, emoji and "please" at its end. Empty if it has nothing else."""
    found = _COURTESY.match(args)
    return args[: found.start()] if found else args


def tidy(player: Player) -> Player:
    """The player with a name that fits on one line and can't turn the text around it."""
    name = player.name
    if name.isascii() and name.isprintable() and " " not in name and 0 < len(name) <= MAX_NAME:
        return player  # As most are, and a crowd's names would cost more than its shots.
    words = _UNSAFE_IN_NAME.sub(" ", name[: MAX_NAME * 8]).split()
    name = "".join(_GRAPHEME.findall(" ".join(words))[:MAX_NAME])
    return replace(player, name=name if trim(name) else player.login or "?")


def is_called(player: Player, args: str) -> bool:
    """Whether `args` starts with this player: "@Ann", "ann, please" or the mention "<@123>"."""
    typed = fold(args[: MAX_NAME * 8])
    if mention := _MENTION.match(typed):
        return mention[1] == player.id
    names = {fold(player.name), fold(player.login)} - {""}
    return any(
        rest.startswith(name) and not WORD.match(rest, len(name))
        for name in names
        for rest in (typed, typed.removeprefix("@"))
    )

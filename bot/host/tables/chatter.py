"""Telling a move from the chatter after it. Any other word might change what was meant."""

import re
from collections.abc import Collection, Iterator

from bot.host.parse import SIGNS_FOR_NO, without_courtesy
from config.text import fold
from games.turns import Refusal

MAX_WORDS = 12

# The pictures that say something, unlike the others.
_IN_WORDS = str.maketrans(
    dict.fromkeys(SIGNS_FOR_NO, " no ") | {die: f" {face} " for face, die in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
)
_FACES = re.compile(r"<a?:\w+:\d+>|:\w+:|(?<!\w)(?:<3+|[:;=]-?[3DPpOo])(?!\w)")
_WORD = re.compile(r"(?i:(?:why|y) not|thank you|let'?s go|por favor)\S*|\S+")
_SIGNS = re.compile(r"[\W_]+")
_PLEASANTRY = re.compile(
    r"|again|then|ty|ok|okay|yes|yeah|yay|(?:why|y)not"
    r"|(?:lets)?go+|lo+l|lmao|xd+|(?:h[ae]){2,}|gg|gl|yolo|kappa|lul|kekw|pog|poggers"
    r"|bye|sadge|copium|o7|porfavor|bitte|danke|svp|merci|gracias|k{3,}|w{2,}|(?:ja){2,}|[草ᄏᄒ]+"
)
_EMOTE = re.compile(r"(?=\w{5})(?:[A-Za-z]*[a-z][A-Z]\w*|[A-Z][a-z]{3,}[0-9]{2,})")  # PogChamp.


def readings(args: str) -> Iterator[str]:
    """`args` folded, then without each word of chatter at its end in turn: "6 6 please lol"."""
    words = _WORD.findall(_FACES.sub(" ", args).translate(_IN_WORDS))
    yield fold(" ".join(words))
    while 0 < len(words) <= MAX_WORDS and _is_chatter(words.pop()):
        yield fold(" ".join(words))


def without_chatter(args: str) -> str:
    """As typed, up to the chatter at its end."""
    words = _WORD.findall(_FACES.sub(" ", args))
    while words and _is_chatter(words[-1]):
        words.pop()
    return without_courtesy(" ".join(words))


def meant(args: str) -> str:
    """The words that aren't chatter, folded and without punctuation."""
    *_, shortest = readings(args)
    return unpunctuated(shortest)


def unpunctuated(text: str) -> str:
    return _SIGNS.sub(" ", text.replace("'", "")).strip()


def check_bare(
    args: str, command: str, also: Collection[str] = (), *, numbers: bool = False
) -> None:
    """Refuse what follows a command that takes nothing, unless it is chatter or one of `also`.

    `numbers` is for one that a number can't change: people add them to repeat a line on a stream.
    """
    said = meant(args)
    if said and said not in also and not (numbers and said.isdecimal()):
        raise Refusal("table.extra_words", command=command)


def _is_chatter(word: str) -> bool:
    word = without_courtesy(word).translate(_IN_WORDS)
    return bool(_PLEASANTRY.fullmatch(_SIGNS.sub("", fold(word))) or _EMOTE.fullmatch(word))

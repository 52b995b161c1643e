"""What a viewer typed, without what Twitch puts around it."""

import re

from config.text import fold

_ACTION = "\x01ACTION "
_CHEERMOTE = re.compile(r"[A-Za-z0-9]*[A-Za-z]([0-9]{1,7})")


def without_action(text: str) -> str:
    """A `/me` comes wrapped."""
    return text[len(_ACTION) :].removesuffix("\x01") if text.startswith(_ACTION) else text


def without_addressee(text: str, *names: str) -> str:
    """A reply starts with one of the names of whom it answers, and some have spaces in them."""
    for name in names:
        count = len(name.split())
        words = text.split(maxsplit=count)
        if count and fold(" ".join(words[:count])) == fold(f"@{name}"):
            return "".join(words[count:])
    return text


def without_cheermotes(text: str, bits: int) -> str:
    """For IRC, which gives only their sum. The likeliest words go, until they add up to it."""
    words = text.split()
    found = ((at, _CHEERMOTE.fullmatch(word)) for at, word in enumerate(words))
    likeliest = sorted(
        (("cheer" in each[0].lower(), int(each[1]), at) for at, each in found if each), reverse=True
    )
    for _, amount, at in likeliest:
        if 0 < amount <= bits:
            words[at], bits = "", bits - amount
    return " ".join(filter(None, words))

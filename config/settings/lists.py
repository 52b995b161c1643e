"""Lists as people type and paste them."""

import re
from collections.abc import Iterable

from config.text import fold, trim, unquoted

MAX_ENTRIES = 10_000
MAX_ENTRY = 100  # Characters.

# Not the semicolon of a wink, which someone may want to block.
_BETWEEN = re.compile(r"""[,\t、，､﹐﹑；،؛]|;(?!-?[()])| \| |(?<=\S["”]) +(?=["“„]\S)""")
_WITH_BARS = re.compile(r"[^|]{2,}(?:\|[^|]{2,}){2,}")  # A single bar may stand for a letter.
_BULLET = re.compile(r"\A(?:[-*•·・‣◦–]|\d{1,5}[.)])\s+")
_STRAY_QUOTE = re.compile(r"""\A["“„]([^"“”]+)\Z|\A([^"“”„]+)["”]\Z""")


def read_list(text: str) -> list[str]:
    """Also as TOML writes one, in brackets."""
    text = unquoted(text)
    if fold(text) == "none":
        return []
    return entries([text[1:-1] if re.fullmatch(r"\[[^\[\]]*\]", text) else text])


def entries(texts: Iterable[str]) -> list[str]:
    """Each text may be several, between commas, semicolons or line ends."""
    found: list[str] = []
    for text in texts:
        lines = text.splitlines()
        for line in lines:
            unlisted = _BULLET.sub("", trim(line)) if len(lines) > 1 else line
            for part in _BETWEEN.split(unlisted):
                parts = part.split("|") if _WITH_BARS.fullmatch(part) else [part]
                found += filter(fold, map(_bare, parts))
    return found


def folded_words(items: object) -> list[str]:
    """For a validator of a list whose entries are single words. An "and" is none."""
    if not isinstance(items, list | tuple):
        raise ValueError
    text = fold(" ".join(map(str, items))).replace("><", "> <")  # Between two mentions.
    # By itself it is left to be refused, or a slip would empty the list.
    return [word for word in text.split() if word != "and"] or text.split()


def _bare(entry: str) -> str:
    """A stray quote is left where a comma stood inside a pair."""
    while (bare := trim(_STRAY_QUOTE.sub(r"\1\2", unquoted(entry)))) != entry:
        entry = bare
    return entry

"""What of a viewer's text may go on air."""

import unicodedata
from functools import lru_cache
from itertools import groupby

import regex
from anyascii import anyascii

MAX_READ = 500  # Characters. Far more than is ever shown.

# Blocked inside other words too, as in a name such as xXwordXx.
_BLOCKED_ANYWHERE = (
    "asshole", "bitch", "faggot", "fuck", "hitler", "killyourself", "nigga", "nigger", "porn",
    "tranny", "wetback", "whore",
)  # fmt: skip
# Blocked only as whole words, since harmless ones contain them.
_BLOCKED_ALONE = (
    "chink", "cock", "coon", "cunt", "dyke", "fag", "gook", "kike", "kkk", "kys", "nazi", "paki",
    "pedo", "pussy", "rape", "rapist", "retard", "retarded", "shit", "slut", "spic",
)  # fmt: skip
_SHORT = 3  # A streamer's own word of this length or less is blocked only as a whole word.

_EMOJI = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}]"
_UNSEEN = regex.compile(
    rf"(?<!{_EMOJI}\ufe0f?)\u200d|\u200d(?!{_EMOJI})|(?<!\p{{Emoji}})\ufe0f"
    r"|(?![\u200d\ufe0f])[\p{C}\p{Default_Ignorable_Code_Point}\u2800]"
)
# Some scripts need three marks on a letter. None needs two loose accents, once composed.
_PILES = regex.compile(r"\p{M}{4,}|(?:(?![\ufe0f\u20e3])(?=\p{Script=Inherited})\p{M}){2,}")
_GRAPHEME = regex.compile(r"\X")
_MAX_GRAPHEME = 12  # Characters. The longest emoji has 10.

_ENDINGS = "com|net|org|gg|tv|io|ly|ru|xyz"
_LINK = regex.compile(
    r"[a-z]:/[/\\]|\bwww\b|\d(?:\.\d{1,3}){3}|[^\W_]\.(?:[a-z]{2}|pф)|[a-z\d][。｡][a-z]{2}"
    rf"|\w(?: \. ?| dot | ?[(\[{{] ?(?:\.|dot) ?[)\]}}] ?)(?:{_ENDINGS})\b|\w\. com\b"
)

# `anyascii` goes by sound, so the Cyrillic letter that looks like p is r to it.
# These go by shape.
_BY_SHAPE = str.maketrans(
    "аьсԁеёһніјкӏмпорԛгѕтцѵԝшхузвαβϲεηικμνορτυωχγ",
    "abcdeehhijklmnopqrstuvwwxyebabcenikuvoptuwxy",
)
_GREEK_CAPITALS = str.maketrans("ΗΜΝΥΖ", "HMNYZ")
_ALIKE = str.maketrans("lv", "iu")
_LEET = str.maketrans("0134578@$!|+9", "oieastbasiitg")
_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_NOT_LETTERS = regex.compile(r"[\W_]+")
_LATIN_LIKE = regex.compile(r"[\p{Latin}\p{Common}]")


def clean(text: str) -> str:
    """One line, without controls, direction overrides, invisible characters or piles of marks."""
    seen = _UNSEEN.sub("", " ".join(text[:MAX_READ].split()))
    return " ".join(_PILES.sub("", unicodedata.normalize("NFC", seen)).split())


def graphemes(text: str) -> list[str]:
    return [g if len(g) <= _MAX_GRAPHEME else g[0] for g in _GRAPHEME.findall(text)]


def is_fit(text: str, blocked_words: tuple[str, ...]) -> bool:
    """Whether cleaned text is free of links and of blocked words, however they are spelled."""
    plain = _plain(text)
    if _LINK.search(plain):
        return False
    pattern = _blocked(blocked_words)
    # A digit or a sign may stand for a letter or end a word, and a capital may start one.
    readings = {plain, plain.translate(_LEET), _plain(_HUMP.sub(" ", text))}
    readings.add(regex.sub(r"[!\d]+(?!\w)", " ", plain).translate(_LEET))
    return not any(pattern.search(reading.translate(_ALIKE)) for reading in readings)


def _plain(text: str) -> str:
    """In lower case, with each look-alike replaced by the Latin letter that it looks like."""
    letters = unicodedata.normalize("NFKD", text).translate(_GREEK_CAPITALS).casefold()
    return letters if letters.isascii() else "".join(map(_latin, letters.translate(_BY_SHAPE)))


@lru_cache(maxsize=4096)
def _latin(character: str) -> str:
    if unicodedata.combining(character) or character in "\ufe0f\u200d":
        return ""
    spelled = anyascii(character).strip(":()").lower() if _LATIN_LIKE.match(character) else ""
    return spelled if len(spelled) == 1 and spelled.isalnum() else character


@lru_cache(maxsize=64)
def _blocked(own_words: tuple[str, ...]) -> "regex.Pattern[str]":
    # A word of signs alone, such as an emoji, is kept as it is.
    own = [_NOT_LETTERS.sub("", plain) or plain for w in own_words if (plain := _plain(clean(w)))]
    short = {word for word in own if len(word) <= _SHORT and word.isascii() and word.isalnum()}
    inside = (_spelling(word, "") for word in (*_BLOCKED_ANYWHERE, *own) if word not in short)
    # Not for words of signs, which are spacing themselves: matching them would take for ever.
    spaced = (*_BLOCKED_ANYWHERE, *_BLOCKED_ALONE, *filter(str.isalnum, own))
    alone = (_spelling(word, r"[\W_]*") for word in spaced)
    return regex.compile(rf"{'|'.join(inside)}|(?<!\p{{L}})(?:{'|'.join(alone)})s?(?!\p{{L}})")


def _spelling(word: str, between: str) -> str:
    """Matches `word` with any of its letters repeated, and with `between` among them."""
    runs = (
        (regex.escape(letter), len(list(run))) for letter, run in groupby(word.translate(_ALIKE))
    )
    return between.join(f"{letter}(?:{between}{letter}){{{n - 1},}}" for letter, n in runs)

"""What of a viewer's text may go on air."""

import unicodedata
from functools import lru_cache
from itertools import groupby

import regex

from bot.host.barrage.lookalikes import as_latin

MAX_READ = 500  # Characters. Far more than is ever shown.
MAX_NAME = 25  # Graphemes.

# Blocked inside other words too, as in a name such as xXwordXx.
_BLOCKED_ANYWHERE = (
    "bullshit", "cocksucker", "faggot", "fuck", "hitler", "killurself", "killyourself", "nigga",
    "nigger", "pedophile", "phuck", "shithead", "tranny", "wetback", "卐",
)  # fmt: skip
# Likewise, but not where two words meet, as in RabbitChaser.
_BLOCKED_IN_A_WORD = ("asshole", "bitch", "porn", "whore")
# Blocked only as whole words, since harmless ones contain them.
_BLOCKED_ALONE = (
    "bitches", "chink", "cock", "coon", "cunt", "dyke", "fag", "fagot", "fuk", "gook", "kike",
    "kkk", "kys", "nazi", "paki", "pedo", "pussy", "rape", "raped", "raping", "rapist", "retard",
    "retarded", "shit", "shitty", "slut", "spic",
)  # fmt: skip
# Everyday chat that spells one of the above: "let's hit", "5 hits", and laughter in Brazil.
_INNOCENT = regex.compile(
    r"(?<=\p{L})['’](?:s|re)\b|(?<![\w.])\$?\d+ (?=\p{L}{3})"
    r"|\b(?:k{4,}|go,? ok|who re|wet back|van dyke|maine coons?|sniggers?|spic and span)\b",
    regex.IGNORECASE,
)
_SHORT = 3  # A streamer's own word of this length or less is blocked only as a whole word.

_EMOJI = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}]"
_UNSEEN = regex.compile(
    rf"(?<!{_EMOJI}\ufe0f?)\u200d|\u200d(?!{_EMOJI})|(?<!\p{{Emoji}})\ufe0f"
    r"|(?<!\p{Arabic})\u200c|\u200c(?!\p{Arabic})"  # Persian spells with it.
    r"|(?<![#*\d]\ufe0f?)\u20e3|(?!\u20e3)\p{Enclosing_Mark}"
    r"|(?![\u200c\u200d\ufe0f])[\p{C}\p{Default_Ignorable_Code_Point}\u2800]"
)
# Some scripts stack three marks on a letter, and set two more beside it. None needs the same mark
# twice, its marks on a Latin letter, or two loose accents once composed (but for Arabic's vowels).
_PILES = regex.compile(
    r"\p{M}{6,}|\p{Mn}{4,}|(?<=(\p{M}))\1|(?<=\p{Latin}\p{M}*)(?!\p{Script=Inherited})\p{M}"
    r"|(?:(?![\ufe0f\u20e3\u064b-\u0652])(?=\p{Script=Inherited})\p{M}){2,}"
)
_GRAPHEME = regex.compile(r"\X")
_MAX_GRAPHEME = 12  # Characters. The longest emoji has 10.

_ENDINGS = "c[o0]m|net|org|gg|tv|io|ly|ru|xyz|online|shop|store|site|info|app|link"
_LINK = regex.compile(
    r"[a-z]:/[/\\]|\bwww ?(?:\.|dot) ?\w|\d(?:\.\d{1,3}){3}|[^\W_]\.(?:[a-z]{2}|pф)"
    r"|[a-z\d][。｡][a-z]{2}|\w(?:\. |[·•.]| ?,)c[o0]m\b|(?:\w ?[.,] ?|discord )[a-z]{2,3}/[a-z]"
    rf"|\w(?: \. ?| dot | ?[(\[{{] ?(?:\.|dot) ?[)\]}}] ?)(?:{_ENDINGS})\b"
)
_DOTTED_NAME = regex.compile(rf"(?!www)[\w ]+(?:\.(?!(?:{_ENDINGS})\b)\w{{3}}[\w ]*)+")

_ALIKE = str.maketrans("lv", "iu")
_LEET = str.maketrans("01345678@$!|+9(<", "oieasgtbasiitgcc")
_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_NOT_LETTERS = regex.compile(r"[\W_]+")
# No table has every look-alike, so a lone foreign letter in a Latin word stands for any letter, as
# a star does. Not so in scripts whose own words read as half Latin, or touch Latin ones unspaced.
_ODD_LETTER = regex.compile(
    r"(?<=[a-z])\*(?=[a-z])|(?<=[a-z]|\b)[^\P{L}\p{Latin}\p{Cyrillic}\p{Greek}"
    r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}](?=[a-z]{2})"
)
_ANY_LETTER = "ǂ"


def clean(text: str) -> str:
    """One line, without controls, direction overrides, invisible characters or piles of marks."""
    seen = _UNSEEN.sub("", " ".join(text[:MAX_READ].split()))
    return " ".join(_PILES.sub("", unicodedata.normalize("NFC", seen)).split())


def graphemes(text: str) -> list[str]:
    return [g if len(g) <= _MAX_GRAPHEME else g[0] for g in _GRAPHEME.findall(text)]


@lru_cache(maxsize=1024)
def fit_name(name: str, blocked_words: tuple[str, ...]) -> str:
    """The name as it may be shown, or empty."""
    whole = clean(name)
    # Names such as anna.smith are common on Discord, and would pass for links.
    if _DOTTED_NAME.fullmatch(as_latin(whole)):
        whole = whole.replace(".", " ")
    shown = "".join(graphemes(whole)[:MAX_NAME])
    return shown if all(is_fit(each, blocked_words) for each in {whole, shown}) else ""


def is_fit(text: str, blocked_words: tuple[str, ...]) -> bool:
    """Whether cleaned text is free of links and of blocked words, however they are spelled."""
    # One sign can stand for eighteen letters, and reading a line of them would hold up a tick.
    if len(unicodedata.normalize("NFKC", text)) > MAX_READ or _LINK.search(as_latin(text)):
        return False
    if blocked_words and _has(_own(blocked_words), text):
        return False
    text = _INNOCENT.sub(" and ", text)
    return not _has(_BUILT_IN, text) and not _has(_IN_A_WORD, _HUMP.sub(" ", text))


def _has(pattern: "regex.Pattern[str]", text: str) -> bool:
    # A digit or a sign may stand for a letter or end a word, and a capital may start one.
    plain = as_latin(text)
    readings = {plain, plain.translate(_LEET), as_latin(_HUMP.sub(" ", text))}
    readings.add(regex.sub(r"[!\d]+(?!\w)", " ", plain).translate(_LEET))
    readings |= {_ODD_LETTER.sub(_ANY_LETTER, reading) for reading in readings}
    return any(pattern.search(reading.translate(_ALIKE)) for reading in readings)


@lru_cache(maxsize=64)
def _own(words: tuple[str, ...]) -> "regex.Pattern[str]":
    # A word of signs alone, such as an emoji, is kept as it is.
    own = [_NOT_LETTERS.sub("", plain) or plain for w in words if (plain := as_latin(clean(w)))]
    short = {word for word in own if len(word) <= _SHORT and word.isascii() and word.isalnum()}
    # Words of signs are spacing themselves: matching them spaced out would take for ever.
    return _pattern(tuple(w for w in own if w not in short), tuple(filter(str.isalnum, own)))


def _pattern(inside: tuple[str, ...], alone: tuple[str, ...]) -> "regex.Pattern[str]":
    choices = [_spelling(word, "") for word in inside]
    if spaced := "|".join(_spelling(word, r"[\W_]*") for word in alone):
        choices.append(rf"(?<!\p{{L}})(?:{spaced})s?(?!\p{{L}})")
    return regex.compile("|".join(choices) or "(?!)")


def _spelling(word: str, between: str) -> str:
    """Matches `word` with any of its letters repeated, and with `between` among them."""
    parts = []
    for letter, run in groupby(word.translate(_ALIKE)):
        itself = regex.escape(letter)
        either = f"[{letter}{_ANY_LETTER}]" if "a" <= letter <= "z" else itself
        parts.append(between.join(either for _ in run) + f"(?:{between}{itself})*+")
    # Possessive repeats keep a long line of one letter cheap. The last may run into the next word.
    return between.join(parts).removesuffix("+")


_BUILT_IN = _pattern(_BLOCKED_ANYWHERE, _BLOCKED_ANYWHERE + _BLOCKED_IN_A_WORD + _BLOCKED_ALONE)
_IN_A_WORD = _pattern(_BLOCKED_IN_A_WORD, ())

"""What of a viewer's text may go on air."""

import unicodedata
from functools import lru_cache

import regex

from bot.host.on_air.blocklist import has_blocked_word
from bot.host.on_air.lookalikes import as_latin

MAX_READ = 500  # Characters. Far more than is ever shown.
MAX_NAME = 25  # Graphemes.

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
# A forgotten space, as in "ok.so". Both words are listed: with one, "gg.bet" would pass too.
_RUN_ON = regex.compile(
    r"(?<![\w./-])(?:ok|okay|yes|yeah|no|nope|oh|ah|hi|hey|hmm|lol|lmao|haha|omg|wow|wait|well|nice"
    r"|gg|thanks|sorry)\.(?:so|is|it|the|this|that|and|but|what|why|how|who|you|we|he|she|they|my"
    r"|not|now|then|just|ok)(?![\w/-]|\.\w)"
)
_DOTTED_NAME = regex.compile(rf"(?!www)[\w ]+(?:\.(?!(?:{_ENDINGS})\b)\w{{3}}[\w ]*)+")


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
    if len(unicodedata.normalize("NFKC", text)) > MAX_READ:
        return False
    if _LINK.search(_RUN_ON.sub(" ", as_latin(text))):
        return False
    return not has_blocked_word(text, _cleaned(blocked_words))


@lru_cache(maxsize=64)
def _cleaned(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(clean, words))

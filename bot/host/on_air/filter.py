"""What of a viewer's text may go on air."""

import unicodedata
from functools import lru_cache

import regex

from bot.host.on_air.blocklist import Blocklist
from bot.host.on_air.line import Line
from bot.host.on_air.web_addresses import WebAddresses, is_dotted_name
from bot.host.on_air.word_lists import word_list
from config.languages import ENGLISH
from config.settings.lists import MAX_ENTRIES, MAX_ENTRY

MAX_READ = 500  # Characters. Far more than is ever shown.
MAX_NAME = 25  # Graphemes.
MAX_HIDDEN = 6  # Letters in one line that are hidden behind a star, as in "sp*iler".

_EMOJI = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}]"
_FLAG_TAGS = ["".join(chr(0xE0000 + ord(c)) for c in f"gb{part}") for part in ("eng", "sct", "wls")]
_UNSEEN = regex.compile(
    # Spared: the joiners that Sinhala and India's scripts spell with, and Britain's three flags.
    r"(?:(?<=\p{Canonical_Combining_Class=Virama})[\u200c\u200d]"
    rf"|🏴(?:{'|'.join(_FLAG_TAGS)})\U000e007f)(*SKIP)(*FAIL)"
    rf"|(?<!{_EMOJI}\ufe0f?)\u200d|\u200d(?!{_EMOJI})|(?<!\p{{Emoji}})\ufe0f"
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
_MARK = regex.compile(r"\p{M}")
_GRAPHEME = regex.compile(r"\X")
_MAX_GRAPHEME = 12  # Characters. The longest emoji has 10.


def clean(text: str) -> str:
    """One line, without controls, direction overrides, invisible characters or piles of marks."""
    line = " ".join(text[:MAX_READ].split())
    if line.isascii() and line.isprintable():
        return line
    seen = unicodedata.normalize("NFC", _UNSEEN.sub("", line))
    return " ".join((_PILES.sub("", seen) if _MARK.search(seen) else seen).split())


def graphemes(text: str) -> list[str]:
    return [g if len(g) <= _MAX_GRAPHEME else g[0] for g in _GRAPHEME.findall(text)]


@lru_cache(maxsize=1024)
def fit_name(
    name: str,
    blocked_words: tuple[str, ...],
    allowed_words: tuple[str, ...] = (),
    *,
    language: str = ENGLISH,
) -> str:
    """The name as it may be shown, or empty."""
    whole = clean(name)
    if "." in whole and is_dotted_name(whole):
        whole = whole.replace(".", " ")
    shown = "".join(graphemes(whole)[:MAX_NAME])
    fit = (is_fit(each, blocked_words, allowed_words, language=language) for each in {whole, shown})
    return shown if all(fit) else ""


def is_fit(
    text: str,
    blocked_words: tuple[str, ...],
    allowed_words: tuple[str, ...] = (),
    *,
    language: str = ENGLISH,
) -> bool:
    """Whether cleaned text is free of web addresses and blocked words, however they are spelled.

    An allowed word wins over a blocked one. `language` is a tag such as `en` or `pt-BR`.
    """
    # One sign can stand for eighteen letters, and reading a line of them would hold up a tick.
    if len(unicodedata.normalize("NFKC", text)) > MAX_READ:
        return False
    line = Line(text)
    # So would a line of stars, where each is tried as every letter.
    if line.count_hidden() > MAX_HIDDEN:
        return False
    addresses, blocklist = _prepared(blocked_words, allowed_words, language)
    return not addresses.is_in(line.plain) and not blocklist.is_in(line)


@lru_cache(maxsize=32)
def _prepared(
    blocked_words: tuple[str, ...], allowed_words: tuple[str, ...], language: str
) -> tuple[WebAddresses, Blocklist]:
    built_in, allowed = word_list(language), _cleaned(allowed_words)
    return WebAddresses(built_in, allowed), Blocklist(built_in, _cleaned(blocked_words), allowed)


def _cleaned(words: tuple[str, ...]) -> list[str]:
    return [clean(word[:MAX_ENTRY]) for word in words[: 2 * MAX_ENTRIES]]  # Admins' and mods'.


_prepared((), (), ENGLISH)  # Reads the built-in words now, and not in the middle of an event.

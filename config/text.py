"""Text is kept as it was typed. To compare two texts, fold both."""

import unicodedata

import regex

# Chat clients add these to get past a ban on repeats. NFKC and category Cf both miss some.
_BLANKS = r"\u2800\u3164\uffa0\p{Cc}"
_INVISIBLES = r"\p{Default_Ignorable_Code_Point}\p{Cs}"
# For patterns of the `regex` module, whose \w has the marks that Hindi and Thai are spelled with.
GAP = rf"[\s{_BLANKS}{_INVISIBLES}]"
WORD = regex.compile(rf"(?!{GAP})(?:(?![{_BLANKS}])[\w{_INVISIBLES}])+")

_BLANK = regex.compile(f"[{_BLANKS}]")
_INVISIBLE = regex.compile(f"[{_INVISIBLES}]")
_BROKEN = regex.compile(r"\p{Cs}")
_LEADING = regex.compile(f"{GAP}*")
_TRAILING = regex.compile(f"(?r){GAP}*")
# Unseen, but part of the emoji, flag or letter before them.
_ENDING = regex.compile(r"[\p{Variation_Selector}\p{Join_Control}\U000e0020-\U000e007f]*")
_QUOTED = regex.compile(
    r"""["“„«＂]([^"“”„«»＂]*)["“”»＂]|['‘‚]((?:[^'‘’]|(?<=\w)['’](?=\w))*)['‘’]"""
    r"|[「『]([^「」『』]*)[」』]"
)
# In other scripts a mark makes another letter or word, and nobody leaves it out.
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{Mn}+")
_DIGIT = regex.compile(r"[^\D0-9]")
_AS_TYPED = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ´`", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | {"ı": "i", "ø": "o", "ł": "l", "đ": "d"}
)
_NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {0x3000: 0x20}


def narrow(text: str) -> str:
    """With ASCII for a Japanese keyboard's wide forms of it. Each character keeps its place."""
    return text.translate(_NARROW)


def visible(text: str) -> str:
    """Without the characters that show as nothing. It breaks up emoji, so don't keep it."""
    return text if text.isascii() else _INVISIBLE.sub("", _BLANK.sub(" ", text))


def trim(text: str) -> str:
    """Without the spaces and unseen characters at its ends. Between them it is as typed."""
    if text.isascii():
        return text.strip()
    text = _BROKEN.sub("", text)  # Half a character can't be stored or sent.
    start, end = _span(_LEADING, text)[1], _span(_TRAILING, text)[0]
    return text[start : _span(_ENDING, text, end)[1]] if start < end else ""


def unquoted(text: str) -> str:
    """Without a pair of quotes around the whole. Those of `Say "hello"` are part of it."""
    found = _QUOTED.fullmatch(text := trim(text))
    return trim(found[1] or found[2] or found[3] or "") if found else text


def fold(text: str) -> str:
    """The same for texts that differ only in case, accents, width, spacing, quotes or numerals."""
    if text.isascii() and text.isalnum():
        return text.lower()
    if not text.isascii():
        text = unicodedata.normalize("NFKD", visible(text).translate(_AS_TYPED))
        text = unicodedata.normalize("NFKD", text.casefold()).translate(_AS_TYPED)
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", text))
        text = _DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0], digit[0])), text)
    return " ".join(_BLANK.sub(" ", text).lower().replace("`", "'").split())


def _span(optional: regex.Pattern[str], text: str, start: int = 0) -> tuple[int, int]:
    found = optional.match(text, start)
    assert found
    return found.span()


def utf16_length(text: str) -> int:
    """The strictest way in which a platform might count."""
    return len(text.encode("utf-16-le", errors="replace")) // 2

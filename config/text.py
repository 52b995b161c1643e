"""Text is kept as it was typed. To compare two texts, fold both."""

import unicodedata

import regex

# Chat clients add these to get past a ban on repeats. NFKC and category Cf both miss some.
_BLANK = regex.compile(r"[\u2800\u3164\uffa0\p{Cc}]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cs}]")
# In other scripts a mark makes another letter or word, and nobody leaves it out.
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{Mn}+")
_AS_TYPED = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ´`", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | {"ı": "i", "ø": "o", "ł": "l", "đ": "d"}
)


def visible(text: str) -> str:
    """Without the characters that show as nothing. It breaks up emoji, so don't keep it."""
    return text if text.isascii() else _INVISIBLE.sub("", _BLANK.sub(" ", text))


def fold(text: str) -> str:
    """The same for texts that differ only in case, accents, width, spacing or kind of quote."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", visible(text).translate(_AS_TYPED))
        text = unicodedata.normalize("NFKD", text.casefold()).translate(_AS_TYPED)
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", text))
    return " ".join(_BLANK.sub(" ", text).lower().replace("`", "'").split())

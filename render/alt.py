"""Alt text: what a screen reader says for a picture."""

from render.picture import Name

_LONGEST = 999  # Discord takes 1,024 characters.
_LONGEST_NAME = 32


def alt_text(*sentences: str) -> str:
    return _cut(" ".join(filter(None, sentences)), _LONGEST)


def spoken(name: Name) -> str:
    return _cut(" ".join(name.in_full.split()) or name.login, _LONGEST_NAME)


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"

"""Plain text as Discord must be sent it."""

import re

GAP = "\u200b"  # Breaks up what Discord would act on, and takes no room.

_MARKUP = re.compile(r"[\\*_~`|\[\]]|(?<![^\n ])(?:[#>]|-(?=[ #]))")
_ACTIVE = re.compile(
    r"@(?=everyone|here)|<(?=\S)|:(?=//)|(?<=\w)\.(?=\w+/)|(?<=www)\.", re.IGNORECASE
)


def escape(text: str) -> str:
    """With no formatting, mention or link left in it."""
    return _ACTIVE.sub(rf"\g<0>{GAP}", _MARKUP.sub(r"\\\g<0>", text))


def cut(text: str, limit: int) -> str:
    return text if _fit(text, limit) == len(text) else f"{text[: _fit(text, limit - 1)]}…"


def pages(text: str, most: int, limit: int) -> list[str]:
    """Escaped text in at most `most` parts, split between lines or words where possible."""
    parts: list[str] = []
    while _fit(text, limit) < len(text):
        head = text[: _fit(text, limit - 1)]
        breaks = (at for mark in "\n " if (at := head.rfind(mark)) > len(head) // 2)
        head = head[: next(breaks, None)]
        if (len(head) - len(head.rstrip("\\"))) % 2:
            head = head[:-1]  # A backslash stays with what it escapes.
        if len(parts) + 1 == most:
            return [*parts, f"{head}…"]
        parts.append(head)
        text = text[len(head) :].lstrip()
        if text.startswith(("#", ">", "-")):
            text = f"\\{text}"
    return [*parts, text] if text or not parts else parts


def _fit(text: str, limit: int) -> int:
    """How many characters fit, counting as strictly as any part of Discord does: in UTF-16."""
    used = 0
    for index, character in enumerate(text):
        used += 2 if character > "\uffff" else 1
        if used > limit:
            return index
    return len(text)

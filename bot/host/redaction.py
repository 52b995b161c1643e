"""Takes secrets out of text that is about to be logged or shown."""

import re
from collections import deque

HIDDEN = "[hidden]"

# Libraries put tokens that we never see into their errors, so those are found by place and shape.
_AFTER_A_LABEL = re.compile(
    r"""(
        (?i:token|secret|device_code|password)["']?(?:=|["']:\ ?)["']?
        | (?i:oauth:)
        | \b(?:Bearer|OAuth|Bot)\ (?=[\w.-]*\d|[\w.-]{20})
        | /(?:interactions|webhooks)/\d+/
    )[^\s&"',;)/\\]+""",
    re.VERBOSE,
)
_SHAPES = re.compile(
    r"""
    (?<![\w-])[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}  # A bot's.
    | (?<![a-z0-9/\\])[a-z0-9]{30,}               # A sign-in's and ours, but no folder's name.
    """,
    re.VERBOSE,
)
_SHORTEST = 6  # Hiding less than this would garble ordinary words.
_known: deque[str] = deque(maxlen=256)


def keep_secret(*secrets: str | None) -> None:
    """Hide these too, whatever they look like."""
    for secret in secrets:
        if secret and len(secret) >= _SHORTEST and secret not in _known:
            _known.append(secret)


def redact(text: str) -> str:
    for secret in sorted(_known, key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    return _SHAPES.sub(HIDDEN, _AFTER_A_LABEL.sub(rf"\1{HIDDEN}", text))

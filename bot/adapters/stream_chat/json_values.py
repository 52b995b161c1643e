"""Values from a platform's JSON, which is read under `MISSHAPEN` since it may be anything."""

import re
from typing import Any

Json = Any
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)
MAX_AMOUNT = 10**6

_ID = re.compile(r"[!-~]{1,200}")


def text_in(raw: object) -> str:
    if not isinstance(raw, str):
        raise TypeError
    return raw.encode(errors="replace").decode()  # JSON can spell half a character.


def id_in(raw: object) -> str:
    if not isinstance(raw, str | int) or not _ID.fullmatch(str(raw)):
        raise ValueError
    return str(raw)


def amount_in(raw: object) -> int:
    if not isinstance(raw, str | int):
        raise TypeError
    return max(0, min(int(raw), MAX_AMOUNT))

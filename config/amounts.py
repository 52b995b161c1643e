"""The one reader of amounts: points, prices and the numbers in settings."""

import re
from decimal import Decimal

from babel.numbers import get_decimal_symbol

from config.languages import locale_of
from config.text import fold

_AMOUNT = re.compile(
    r"(?P<sign>[-+]?) ?"
    r"(?:(?P<grouped>[1-9]\d{0,2}(?:[,_]\d{3}){1,4})(?:\.(?P<tail>\d{1,15}))?"
    r"|(?=\.?\d)(?P<digits>\d{0,15})(?:\.(?P<after_dot>\d{1,15})|,(?P<after_comma>\d\d?))?)"
    r"(?: ?(?P<thousand>k))?(?: ?(?:points?|pts))?[.,!]*",
    re.ASCII,
)
# In "Ann — 50" the dash may be no minus, and 10² isn't 102.
_UNCLEAR = re.compile(r"[–—]\s|[¹²³⁰-⁹]")
# 1.000 is a thousand in much of the world, and 1,00 may be a slip for one.
_ONE_OR_A_THOUSAND = re.compile(r"\d\.\d{3}(?!\d)|\d,00(?!\d)")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[.,．，]\d{3})+(?:[.,]\d\d?)?(?!\d)")
_SWAPPED = str.maketrans(".,．，", ",.,.")


def in_english_digits(text: str, language: str) -> str:
    """For the readers below. Where a thousand is 1.000, that becomes 1,000, and the reverse."""
    if get_decimal_symbol(locale_of(language)) != ",":
        return text
    return _GROUPED.sub(lambda number: number[0].translate(_SWAPPED), text)


def read_amount(text: str) -> Decimal | None:
    """Such as 50, - 50, 2.5, 2,5, 1,000 or 5 k. None for all else: nothing is guessed."""
    if _UNCLEAR.search(text) or not (found := _AMOUNT.fullmatch(fold(text))):
        return None
    whole = (found["grouped"] or found["digits"]).replace(",", "")
    fraction = found["tail"] or found["after_dot"] or found["after_comma"] or ""
    return Decimal(f"{found['sign']}0{whole}.{fraction}") * (1000 if found["thousand"] else 1)


def read_whole(text: str) -> int | None:
    amount = read_amount(text)
    return None if amount is None or amount % 1 or is_ambiguous(text) else int(amount)


def is_ambiguous(text: str) -> bool:
    """Where a whole number is wanted."""
    return bool(_ONE_OR_A_THOUSAND.search(fold(text)))

"""The one reader of amounts: points, prices and the numbers in settings."""

import re
from decimal import Decimal

from babel.numbers import get_decimal_symbol

from config.languages import locale_of
from config.text import fold, narrow

_AMOUNT = re.compile(
    r"(?P<sign>[-+]?) ?"
    r"(?:(?P<grouped>[1-9]\d{0,2}(?:[,_]\d{3}){1,4})(?:\.(?P<tail>\d{1,15}))?"
    r"|(?=\.?\d)(?P<digits>\d{0,15})(?:\.(?P<after_dot>\d{1,15})|,(?P<after_comma>\d\d?))?)"
    # Japanese counts in ten thousands: 1万5000 or 1万5千. 1万5 may be either 15,000 or 10,005.
    r"(?: ?(?P<unit>[k千万])(?P<rest>(?<=万)[1-9](?:千|,?\d{3}|\d\d))?)?"
    r"(?: ?(?:points?|pts|ポイント))?[.,!。]*",
    re.ASCII,
)
_UNITS = {"k": 1000, "千": 1000, "万": 10_000}
# In "Ann — 50" the dash may be no minus, and 10² isn't 102.
_UNCLEAR = re.compile(r"[–—]\s|[¹²³⁰-⁹]")
# 1.000 is a thousand in much of the world, and 1,00 may be a slip for one.
_ONE_OR_A_THOUSAND = re.compile(r"\d\.\d{3}(?!\d)|\d,00(?!\d)")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[.,]\d{3})+(?:[.,]\d\d?)?(?!\d)")
_SWAPPED = str.maketrans(".,", ",.")


def in_english_digits(text: str, language: str) -> str:
    """For the readers below. Where a thousand is 1.000, that becomes 1,000, and the reverse."""
    if get_decimal_symbol(locale_of(language)) != ",":
        return text
    return _GROUPED.sub(lambda number: number[0].translate(_SWAPPED), narrow(text))


def read_amount(text: str) -> Decimal | None:
    """Such as 50, - 50, 2.5, 2,5, 1,000, 5 k or 1万. None for all else: nothing is guessed."""
    if _UNCLEAR.search(text) or not (found := _AMOUNT.fullmatch(fold(text))):
        return None
    whole = (found["grouped"] or found["digits"]).replace(",", "")
    fraction = found["tail"] or found["after_dot"] or found["after_comma"] or ""
    if fraction and found["rest"]:
        return None
    rest = int((found["rest"] or "0").replace("千", "000").replace(",", ""))
    amount = Decimal(f"0{whole}.{fraction}") * _UNITS.get(found["unit"], 1) + rest
    return -amount if found["sign"] == "-" else amount


def read_whole(text: str) -> int | None:
    amount = read_amount(text)
    return None if amount is None or amount % 1 or is_ambiguous(text) else int(amount)


def is_ambiguous(text: str) -> bool:
    """Where a whole number is wanted."""
    return bool(_ONE_OR_A_THOUSAND.search(fold(text)))

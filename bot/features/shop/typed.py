"""Reading a reward's terms as an admin types them: "VIP 500 role: @VIP time: 7 days stock: 3"."""

import re
import unicodedata
from dataclasses import dataclass, replace

from bot.features.shop.listing import NUMBER, PAGE
from bot.features.shop.rewards import Reward
from bot.features.shop.skins import SKINS
from bot.features.shop.wording import UNITS
from games.turns import Refusal

MAX_PRICE = 1_000_000
MAX_COUNT = 1_000_000
MAX_NAME = 50
MAX_DAYS = 365

_ENDLESS = ("none", "off", "unlimited", "forever")
_LABELLED = r"(price|stock|limit|role|skin|time|name)\s*[:=]"
# In chat the colon may be left out, where what follows can only be that label's value.
_BARE = (
    rf"((?:price|stock|limit)(?=\s+(?:[-+−]?\d|(?:{'|'.join(_ENDLESS)})\b))"
    rf"|role(?=\s+<?@)|skin(?=\s+(?:{'|'.join(SKINS)})\b)"
    rf"|time(?=\s+(?:\d+\s*[mhdw]|(?:{'|'.join(_ENDLESS)})\b)))"
)
_STRICT = re.compile(rf"(?<!\S){_LABELLED}", re.IGNORECASE)
_LOOSE = re.compile(rf"(?<!\S)(?:{_LABELLED}|{_BARE})", re.IGNORECASE)
_ONE_WORD = re.compile(r"(<@&\d+>|[a-z]+)\s+(\S*\d\S*)", re.IGNORECASE)
_LAST_NUMBER = re.compile(r"(?:(.*)\s)?([-+−]?\d[\d.,]*)(?:\s*(?:points?|pts))?!*", re.IGNORECASE)
_WHOLE = re.compile(r"([0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\s*(?:points?|pts))?")
_TIME = re.compile(r"([0-9]{1,6})\s*(m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)")
_SECONDS = {unit[0]: seconds for unit, seconds in UNITS.items()} | {"w": 7 * UNITS["days"]}


@dataclass(frozen=True, slots=True)
class Typed:
    """What came before the first label, then each label's text. None if it wasn't given."""

    head: str
    name: str | None = None
    price: str | None = None
    stock: str | None = None
    limit: str | None = None
    role: str | None = None
    skin: str | None = None
    time: str | None = None

    def with_price_from_head(self) -> "Typed":
        found = _LAST_NUMBER.fullmatch(self.head) if self.price is None else None
        return replace(self, head=found[1] or "", price=found[2]) if found else self

    def applied(self, reward: Reward) -> Reward:
        """With the name and the numbers that were given. Raises `Refusal` for one that is unfit."""
        if self.name is not None:
            reward = replace(reward, name=_name(self.name))
        if self.price is not None:
            reward = replace(reward, price=_whole(self.price, "price", 1, MAX_PRICE))
        if self.stock is not None:
            reward = replace(reward, stock=_count(self.stock, "stock", 0))
        if self.limit is not None:
            reward = replace(reward, per_viewer=_count(self.limit, "limit", 1))
        if self.time is not None:
            reward = replace(reward, seconds=_seconds(self.time.lower()))
        return reward


def read(text: str, *, strict: bool) -> Typed:
    labels = list((_STRICT if strict else _LOOSE).finditer(text))
    starts = [label.start() for label in labels] + [len(text)]
    head, values = text[: starts[0]].strip(" ,"), {}
    for label, end in zip(labels, starts[1:], strict=True):
        key, value = label[label.lastindex or 0].lower(), text[label.end() : end].strip(" ,")
        if key in values:
            raise Refusal("shop.admin.twice", label=key)
        is_one_word = key == "skin" or (key == "role" and value.startswith("<"))
        if is_one_word and (priced := _ONE_WORD.fullmatch(value)):  # As in "skin gold 500".
            value, head = priced[1], f"{head} {priced[2]}".strip()
        values[key] = value
    return Typed(head, **values)


def _name(text: str) -> str:
    name = " ".join(text.strip("\"'“” ").split())
    if (
        not 0 < len(name) <= MAX_NAME
        or any(unicodedata.category(letter) == "Cc" for letter in name)
        or NUMBER.fullmatch(name)
        or PAGE.fullmatch(name)
        or "<@" in name  # A mention would put a user's id into the database for good.
    ):
        raise Refusal("shop.admin.bad_name", most=MAX_NAME)
    return name


def _whole(text: str, label: str, least: int, most: int) -> int:
    found = _WHOLE.fullmatch(text.lower())
    if not found or not least <= (number := int(found[1].replace(",", ""))) <= most:
        raise Refusal(f"shop.admin.bad_{label}", least=least, most=most)
    return number


def _count(text: str, label: str, least: int) -> int | None:
    return None if text.lower() in _ENDLESS else _whole(text, label, least, MAX_COUNT)


def _seconds(text: str) -> int | None:
    if text in _ENDLESS:
        return None
    found = _TIME.fullmatch(text)
    seconds = int(found[1]) * _SECONDS[found[2][0]] if found else 0
    if not 0 < seconds <= MAX_DAYS * UNITS["days"]:
        raise Refusal("shop.admin.bad_time", most=MAX_DAYS)
    return seconds

"""Reading a reward's terms as an admin types them: "VIP 500 role: @VIP time: 7 days stock: 3"."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace

from bot.features.shop.listing import PAGE
from bot.features.shop.reward_names import NUMBER
from bot.features.shop.rewards import Reward
from bot.features.shop.skins import SKINS
from bot.features.shop.wording import UNITS
from config.amounts import in_english_digits, read_amount, read_whole
from config.text import fold, narrow, trim, unquoted
from games.turns import Refusal

MAX_PRICE = 1_000_000
MAX_COUNT = 1_000_000
MAX_NAME = 50
MAX_DAYS = 365
MAX_QUESTION = 45  # What a form on Discord has room for.
_PRICE_WORDS = 4  # As in "+ 5 k points".

# What a button sends, and old messages keep for ever. A form adds the buyer's text.
CLICK = re.compile(r"(#[0-9]{1,12}) at ([0-9]{1,12}) ref ([0-9a-f]{8})(?: (.*))?", re.DOTALL)

_ENDLESS = ("none", "off", "unlimited", "forever")
_COMMAS = " ,\u3000，、"  # And the spaces around them.
# In chat the colon may be left out, where what follows can only be that label's value.
_LABEL = re.compile(
    r"(?<![^\s、])(?:(?P<labelled>price|stock|limit|role|skin|time|name|ask|cooldown|alert)\s*[:=]"
    rf"|(?P<bare>(?:price|stock|limit)(?=\s+(?:[-+−]?\d|(?:{'|'.join(_ENDLESS)})\b))"
    rf"|role(?=\s+<?@)|skin(?=\s+(?:{'|'.join(SKINS)})\b)"
    r"|cooldown(?=\s+\d+\s*[smhdw])"
    rf"|time(?=\s+(?:\d+\s*[mhdw]|(?:{'|'.join(_ENDLESS)})\b))))",
    re.IGNORECASE,
)
_QUOTED = re.compile(r'["“„«][^"“”«»]*["“”»]|[「『][^「」『』]*[」』]')
_ONE_WORD = re.compile(r"(<@&\d+>|[a-z]+)\s+(\S*\d.*)", re.IGNORECASE)
_NUMBER_LIKE = re.compile(r"[-+−]?\d[\d.,]*!*")
_BEFORE_A_VALUE = re.compile(r"(?i)(?:[:=]|\s(?:for|at|costs?))$")  # "Hat 100 stok: 5"
_TIME = re.compile(
    r"([0-9]{1,6}) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)"
)
_COOLDOWN = re.compile(r"(.*?)(?:( each| (?:for each|each|per) viewer)| for (?:everyone|all))?")
_SWITCH = {"on": True, "yes": True, "off": False, "no": False}
_SECONDS = {unit[0]: seconds for unit, seconds in UNITS.items()} | {"w": 7 * UNITS["days"]}
_LINE_BREAK_OR_SPACES = re.compile(r"[ \t-\r\x85\u2028\u2029]+")
_TURNS_TEXT = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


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
    ask: str | None = None
    cooldown: str | None = None
    alert: str | None = None

    def applied(self, reward: Reward, language: str) -> Reward:
        """With the name and the numbers that were given. Raises `Refusal` for one that is unfit."""
        self._refuse_a_plus(reward)
        if self.name is not None:
            reward = replace(reward, name=_name(self.name))
        if self.price is not None:
            reward = replace(reward, price=_whole(self.price, language, "price", 1, MAX_PRICE))
        if self.stock is not None:
            reward = replace(reward, stock=_count(self.stock, language, "stock", 0))
        if self.limit is not None:
            reward = replace(reward, per_viewer=_count(self.limit, language, "limit", 1))
        if self.time is not None:
            reward = replace(reward, seconds=_role_seconds(fold(self.time)))
        if self.ask is not None:
            reward = replace(reward, ask=_question(self.ask))
        if self.cooldown is not None:
            shared, own = _cooldowns(fold(self.cooldown))
            reward = replace(reward, cooldown=shared, viewer_cooldown=own)
        if self.alert is not None:
            if fold(self.alert) not in _SWITCH:
                raise Refusal("shop.admin.bad_alert")
            reward = replace(reward, alert=_SWITCH[fold(self.alert)])
        return reward

    def _refuse_a_plus(self, reward: Reward) -> None:
        for label, value in (("price", self.price), ("stock", self.stock), ("limit", self.limit)):
            if reward.id and fold(value or "").startswith("+"):  # It may mean that many more.
                raise Refusal("shop.admin.no_plus", label=label)


def read(text: str, *, strict: bool, names: Iterable[str] = ()) -> Typed:
    """`strict` wants each label's colon. No label is looked for in one of `names` at the start."""
    labels, known = _labels(text), set(map(fold, names))
    ends = (x.start() for x in labels if fold(text[: x.start()]).strip(_COMMAS) in known)
    start = max(ends, default=0)
    return _split(text, [x for x in labels if x.start() >= start and not (strict and x["bare"])])


def from_form(head: str, given: Mapping[str, str]) -> Typed:
    if not given.keys() <= {field.name for field in fields(Typed)} - {"head"}:
        raise Refusal("shop.admin.usage")
    return Typed(head, **{label: trim(value) for label, value in given.items()})


def read_new(text: str) -> Typed:
    """From chat, where the price may follow the name with no label."""
    labels = _labels(text)
    sells_role = any(_key(label) == "role" for label in labels)
    while labels and _is_part_of_the_name(text, labels, sells_role):
        del labels[0]
    given = _split(text, labels)
    if given.price is not None:
        return given
    name, price = _name_and_price(given.head)
    if price and _BEFORE_A_VALUE.search(narrow(name)):
        raise Refusal("shop.admin.usage")
    if price and name == unquoted(name) and _may_be_no_price(name.split(), price, not labels):
        raise Refusal("shop.admin.unclear_price")
    return replace(given, head=name, price=price)


def _labels(text: str) -> list[re.Match[str]]:
    text = narrow(text.replace("，", "、"))  # No space follows a wide comma.
    quoted = [range(*found.span()) for found in _QUOTED.finditer(text)]
    return [x for x in _LABEL.finditer(text) if not any(x.start() in span for span in quoted)]


def _key(label: re.Match[str]) -> str:
    return fold(label["labelled"] or label["bare"])


def _split(text: str, labels: list[re.Match[str]]) -> Typed:
    starts = [label.start() for label in labels] + [len(text)]
    head, values = trim(text[: starts[0]].rstrip(_COMMAS)), {}
    for label, end in zip(labels, starts[1:], strict=True):
        key, value = _key(label), trim(text[label.end() : end].strip(_COMMAS))
        if key in values:
            raise Refusal("shop.admin.twice", label=key)
        is_one_word = key == "skin" or (key == "role" and value.startswith("<"))
        if is_one_word and (priced := _ONE_WORD.fullmatch(narrow(value))):  # As in "skin gold 500".
            value, head = priced[1], f"{head} {priced[2]}".strip()
        values[key] = value
    return Typed(head, **values)


def _is_part_of_the_name(text: str, labels: list[re.Match[str]], sells_role: bool) -> bool:
    """The first label, as in "Extra time 5 minutes 300" or "Speed limit 50 sign 300"."""
    label, end = labels[0], labels[1].start() if labels[1:] else len(text)
    if not label["bare"] or _name_and_price(text[: label.start()].rstrip(_COMMAS))[1]:
        return False
    value = text[label.end() : end].strip(_COMMAS)
    if _key(label) == "time":
        return not sells_role
    if _key(label) == "cooldown":
        return value[-1:].isdigit()
    is_a_count = fold(value) in _ENDLESS or read_amount(value) is not None
    return _key(label) in ("price", "stock", "limit") and not is_a_count


def _name_and_price(head: str) -> tuple[str, str | None]:
    """The price is the amount at its end, or a number there that is no fit amount."""
    starts = [word.start() for word in re.finditer(r"\S+", head)][-_PRICE_WORDS:]
    for start in starts:
        if read_amount(price := head[start:]) is not None or _NUMBER_LIKE.fullmatch(narrow(price)):
            return trim(head[:start]).rstrip(_COMMAS), price
    return head, None


def _may_be_no_price(name: list[str], price: str, is_last: bool) -> bool:
    """In "Mug 2 500" it may be half of one, and in "Play Portal 2" the end of the name."""
    amount, numbers = read_whole(price), list(map(read_amount, name))
    if not amount or amount < 0 or len(name) < 2:
        return False
    is_the_smaller = any(number > amount for number in numbers if number)
    # A sequel or a year, unless it is as round as prices are.
    is_a_title = len(price) == 1 or (amount % 5 > 0 and (amount < 100 or 1900 < amount < 2100))
    return numbers[-1] is not None or is_the_smaller or (is_last and is_a_title)


def _name(text: str) -> str:
    name = _line(text, MAX_NAME)
    if not name or any(other.fullmatch(fold(name)) for other in (NUMBER, PAGE, CLICK)):
        raise Refusal("shop.admin.bad_name", most=MAX_NAME)
    return name


def _question(text: str) -> str:
    if fold(text) in ("none", "off", "no"):
        return ""
    if fold(text) in _SWITCH or not (question := _line(text, MAX_QUESTION)):
        raise Refusal("shop.admin.bad_ask", most=MAX_QUESTION)
    return question


def _line(text: str, most: int) -> str | None:
    line = _LINE_BREAK_OR_SPACES.sub(" ", unquoted(_TURNS_TEXT.sub("", text)))
    # A mention would put a user's id into the database for good.
    is_unfit = not fold(line) or len(line) > most or _CONTROL.search(line) or "<@" in line
    return None if is_unfit else line


def _whole(text: str, language: str, label: str, least: int, most: int) -> int:
    number = read_whole(in_english_digits(text, language))
    if number is None or not least <= number <= most:
        raise Refusal(f"shop.admin.bad_{label}", least=least, most=most)
    return number


def _count(text: str, language: str, label: str, least: int) -> int | None:
    return None if fold(text) in _ENDLESS else _whole(text, language, label, least, MAX_COUNT)


def _role_seconds(text: str) -> int | None:
    if text in _ENDLESS:
        return None
    if not (seconds := _seconds(text)) or seconds < UNITS["minutes"]:
        raise Refusal("shop.admin.bad_time", most=MAX_DAYS)
    return seconds


def _cooldowns(text: str) -> tuple[int | None, int | None]:
    """For everybody and for each viewer, from such as "1 minute, 2 hours each"."""
    lengths: dict[bool, int] = {}
    for part in () if text in ("none", "off") else re.split(", and |, ?| and ", text):
        found = _COOLDOWN.fullmatch(part)
        if not found or bool(found[2]) in lengths or not (seconds := _seconds(found[1])):
            raise Refusal("shop.admin.bad_cooldown", most=MAX_DAYS)
        lengths[bool(found[2])] = seconds
    return lengths.get(False), lengths.get(True)


def _seconds(text: str) -> int | None:
    found = _TIME.fullmatch(text)
    seconds = int(found[1]) * _SECONDS[found[2][0]] if found else 0
    return seconds if 0 < seconds <= MAX_DAYS * UNITS["days"] else None

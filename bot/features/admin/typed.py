"""Reading keys, values and renames as an admin types them."""

import re

from bot.host.parse import without_courtesy
from bot.model.command import Call
from bot.model.message import MAX_TEXT
from config.errors import Problem
from config.settings.chat import AND, MAX_WORD, OFF
from config.settings.declare import Setting, Value
from config.settings.tree import find_setting
from config.text import WORD, fold, trim
from games.turns import Refusal

# A sign that starts the value is part of it, as in ":D" or the prefix "=>".
_KEY_AND_VALUE = re.compile(
    r"""([^\s=:＝：]+)([=:＝：]|\s+[=:＝：](?=\s)|\s+[=＝](?=[\w"'<\[]))?(.*)""", re.DOTALL
)
# Whoever types one means off or on.
_NO_NAMES = ("disable", "disabled", "enable", "enabled", "true", "false", "none", "default")


def read_key_and_value(call: Call, usage: Refusal) -> tuple[Setting, str | None, str]:
    """Between the two is the "=" or ":" that was typed there, if any."""
    if len(call.message.text) > MAX_TEXT:  # Its end has been cut off.
        raise Refusal("admin.too_long", most=MAX_TEXT)
    if not (found := _KEY_AND_VALUE.fullmatch(call.args)):
        raise usage
    setting, raw = read_setting(found[1]), trim(call.fields.get("value", found[3]))
    if not raw or (raw in ("=", ":") and setting.key != "chat.prefix"):
        raise Refusal("admin.needs_value", key=setting.key, expects=setting.expects)
    return setting, found[2], raw


def read_list_and_entries(call: Call, action: str) -> tuple[Setting, list[str]]:
    usage = Refusal("admin.list_usage", action=action)
    setting, _, raw = read_key_and_value(call, usage)
    if not setting.is_list:
        raise Refusal("admin.not_a_list", key=setting.key)
    if not (entries := entries_of(read_value(setting, raw, is_edit=True))):
        raise usage
    return setting, entries


def entries_of(value: Value) -> list[str]:
    assert isinstance(value, tuple)
    return list(map(str, value))


def read_value(setting: Setting, raw: object, *, is_edit: bool = False) -> Value:
    """A saved entry that is too long mustn't stop an edit to its list, or its own removal."""
    try:
        if not is_edit:
            return setting.parse(raw)
        setting.check_length(entries_of(value := setting.restore(raw)))
    except Problem as problem:
        raise Refusal("admin.refused", problem=problem) from None
    return value


def read_old_and_new(call: Call) -> tuple[str, str, bool]:
    """The first folded, the second as typed, and whether that is one more name."""
    words = [word.lstrip(f"{call.words.prefix}!！") for word in call.args.split()]
    between = fold(words[1]) if len(words) > 2 else ""
    is_added = between in ("also", "and", AND)
    if is_added or between in ("to", "as", "=", "->"):
        del words[1]
    names = [word.rstrip(",:.!?") for word in words[:2]]
    if (
        len(names) < 2
        or fold(names[1]) in (("on", OFF) if is_added else ("also",))
        or without_courtesy(" ".join(words[2:]))
        or fold(names[1]) in _NO_NAMES
        or not all(WORD.fullmatch(name) and len(name) <= MAX_WORD for name in names)
    ):
        raise Refusal("admin.command_usage", most=MAX_WORD)
    return fold(names[0]), names[1], is_added


def read_key(call: Call) -> str:
    return fold(without_courtesy(call.args))


def read_setting(key: str) -> Setting:
    try:
        return find_setting(key)
    except Problem as problem:
        raise Refusal("admin.unknown", problem=problem) from None

"""`!admin set`, `add`, `remove`, `show`, `reset` and `command`."""

import asyncio
import re
from pathlib import Path

from bot.features.admin.typed import (
    entries_of,
    read_key,
    read_key_and_value,
    read_list_and_entries,
    read_old_and_new,
    read_setting,
    read_value,
)
from bot.host.command_registry import CommandRegistry
from bot.host.communities import Communities
from bot.host.parse import first_word
from bot.model.command import Call, Command, Option
from bot.model.community import Community
from bot.model.message import Via
from bot.model.players import API_CHANNEL
from bot.model.reply import Reply
from config.amounts import in_english_digits
from config.errors import Problem
from config.settings.chat import AND, OFF
from config.settings.declare import Setting, Value, show
from config.settings.overlay import CAR
from config.settings.tree import SETTINGS
from config.text import fold
from config.words import Words
from games.turns import Refusal
from render.gift import gift_png

_WORD_LISTS = ("barrage.blocked_words", "barrage.allowed_words", "barrage.mod_words")
_LANGUAGE = "chat.language"
_ORDERS = ("on", "off", "clear", "reset", "default", "empty", "list", "show", "add", "remove")
# Three words may be a list that lost its line ends in pasting, or that has an unusual separator.
_LONG_PHRASE = re.compile(r"[\s/・]+[^\s/・]+[\s/・]")
_SECTIONS = list(dict.fromkeys(key.split(".")[0] for key in SETTINGS))


class SettingCommands:
    def __init__(self, communities: Communities, commands: CommandRegistry, gift_dir: Path) -> None:
        self._communities = communities
        self._commands = commands
        self._gift_dir = gift_dir
        self._editing = asyncio.Lock()  # Or of two edits to a list at once, one would be lost.

    def declare(self) -> tuple[Command, ...]:
        entries = (
            Option("key", "Which list", required=True, complete=_lists),
            Option("entries", "One, or several with commas between", required=True),
        )
        return (
            Command(
                "set",
                "Change a setting",
                self.set_value,
                options=(
                    Option("key", "Which setting", required=True, complete=_keys),
                    Option("value", "Its new value", required=True, complete=_values),
                ),
                needs_reply=False,
            ),
            Command(
                "add",
                "Add to a list, such as the blocked words",
                self.add,
                options=entries,
                needs_reply=False,
            ),
            Command(
                "remove",
                "Take something off a list",
                self.remove,
                options=entries,
                needs_reply=False,
            ),
            Command(
                "show",
                "Show the settings, or one of them",
                self.show_values,
                options=(Option("key", "A setting or a group of them", complete=_keys),),
            ),
            Command(
                "reset",
                "Undo what was set from chat",
                self.reset,
                options=(Option("key", "Which setting, or all", required=True, complete=_keys),),
                needs_reply=False,
            ),
            Command(
                "command",
                "Rename a typed command, give it one more name, or turn it off",
                self.rename,
                options=(
                    Option("name", "Its usual name, such as fire", required=True),
                    Option(
                        "to", "Its new name; also and one more name; or off, or on", required=True
                    ),
                ),
                needs_reply=False,
            ),
        )

    async def set_value(self, call: Call) -> list[Reply]:
        setting, sign, raw = read_key_and_value(call, Refusal("admin.set_usage"))
        action, rest = first_word(raw)
        if setting.is_list and action in ("add", "remove") and " " in raw and rest and not sign:
            raise Refusal("admin.set_replaces", action=action, key=setting.key)
        if setting.key in _WORD_LISTS and fold(raw) in _ORDERS and not sign:
            raise Refusal("admin.set_one_word", key=setting.key)
        value = read_value(
            setting, in_english_digits(raw, call.words.locale) if setting.range else raw
        )
        await self._save(call, setting, value)
        return _done(call, setting, value)

    async def add(self, call: Call) -> list[Reply]:
        setting, given = read_list_and_entries(call, "add")
        read_value(setting, given)
        async with self._editing:
            old = entries_of(call.community.settings.get(setting.key))
            listed = set(map(fold, old))
            new = {fold(entry): entry for entry in given if fold(entry) not in listed}
            if not new or ("all" in listed and setting.key not in _WORD_LISTS):
                raise Refusal("admin.listed_already", key=setting.key)
            await self._save(
                call, setting, read_value(setting, [*old, *new.values()], is_edit=True)
            )
        return _done(call, setting, tuple(given))

    async def remove(self, call: Call) -> list[Reply]:
        setting, given = read_list_and_entries(call, "remove")
        async with self._editing:
            old = entries_of(call.community.settings.get(setting.key))
            unwanted = set(map(fold, given))
            if not unwanted <= set(map(fold, old)):
                raise Refusal("admin.not_listed", key=setting.key)
            kept = [entry for entry in old if fold(entry) not in unwanted]
            try:
                value = setting.restore(kept)
            except Problem as problem:  # Such as a list that may not be empty.
                raise Refusal("admin.refused", problem=problem) from None
            await self._save(call, setting, value)
        return _done(call, setting, ())

    async def reset(self, call: Call) -> list[Reply]:
        communities, community = self._communities, call.community
        if not read_key(call):
            raise Refusal("admin.reset_usage")
        if read_key(call) == "all":
            changed = communities.overrides(community)
            # Without its language, none of the words that chat has learnt would work.
            undone = dict.fromkeys(key for key in changed if key != _LANGUAGE)
            lines = ["admin.reset_all", *["admin.language_kept"] * (_LANGUAGE in changed)]
            await communities.change(community, undone, call.audit("admin reset", "all"))
            return [Reply("\n".join(map(call.words, lines)))]
        key = read_setting(read_key(call)).key
        await communities.change(community, {key: None}, call.audit("admin reset", key))
        return [Reply(call.words("admin.reset", key=key, value=_shown(call, key)))]

    async def show_values(self, call: Call) -> list[Reply]:
        words, asked = call.words, read_key(call)
        if asked and asked not in _SECTIONS:
            setting = read_setting(asked)
            about = {"about": setting.about, "expects": setting.expects}
            value = _shown(call, setting.key)
            return [Reply(words("admin.one", key=setting.key, value=value, **about))]
        changed = self._communities.overrides(call.community)
        # All of them would take several lines of a live chat.
        brief = not asked and call.message.traits.on_stream
        lines = [words("admin.title")]
        for key in SETTINGS:
            if key in changed if brief else key.startswith(asked):
                entry = "admin.entry_changed" if key in changed else "admin.entry"
                lines.append(words(entry, key=key, value=_shown(call, key)))
        if brief:
            lines.append(words("admin.sections", sections=", ".join(_SECTIONS)))
        return [Reply("\n".join(lines))]

    async def rename(self, call: Call) -> list[Reply]:
        given, new, is_added = read_old_and_new(call)
        community, setting = call.community, SETTINGS["chat.commands"]
        async with self._editing:
            if given not in community.words.meanings:
                given = self._commands.in_english(given, community.words)
            old = declared = self._declared(given, community.words)
            names = [name for name in community.settings.chat.names.get(old, [old]) if name != OFF]
            others = [name for name in names if fold(name) != given]
            if is_added:
                names, key = [*(names or [old]), new], "also"
            elif fold(new) == OFF and 0 < len(others) < len(names):  # Just one of its names.
                names, key = others, "turned_off"
            elif fold(new) in ("on", old):
                names, key = [old], "restored"
            else:
                names, key = [new], "turned_off" if fold(new) == OFF else "renamed"
            entries = [*community.settings.chat.commands, f"{old}={AND.join(names)}"]
            await self._save(call, setting, read_value(setting, entries))
        chat = community.settings.chat
        if key == "restored" and not self._commands.find_typed(
            old, community.words, common=chat.common_words
        ):
            key = "still_off" if chat.common_words or not self._is_common(old) else "common_off"
        elif key != "restored" and names != [new]:
            old = names[0] if is_added else given
        if old == declared and fold(usual := call.words.typed.name(old)) != fold(new):
            old = usual
        new = new.lower() if new.isascii() else new
        return [Reply(call.words(f"admin.{key}", old=old, new=new), verbatim=True)]

    def _declared(self, given: str, words: Words) -> str:
        """A command may be given by a name that it has now, even if that is a common word."""
        command = self._commands.find(given)
        if given in words.meanings and (command is None or self._is_common(given)):
            return words.meanings[given]
        if command is None:
            raise Refusal("admin.no_command")
        return given

    def _is_common(self, word: str) -> bool:
        return any(word in command.common for command in self._commands)

    async def _save(self, call: Call, setting: Setting, value: Value) -> None:
        key = setting.key
        try:
            if key == "overlay.gift" and value != CAR:
                await asyncio.to_thread(gift_png, self._gift_dir / str(value))
            # The log may be read out in chat.
            entry = call.audit("admin set", key if key in _WORD_LISTS else f"{key} = {show(value)}")
            await self._communities.change(call.community, {key: value}, entry)
        except Problem as problem:
            raise Refusal("admin.refused", problem=problem) from None


def _done(call: Call, setting: Setting, given: Value) -> list[Reply]:
    lines = [call.words("admin.set", key=setting.key, value=_shown(call, setting.key))]
    if setting.key in _WORD_LISTS and any(map(_LONG_PHRASE.search, entries_of(given))):
        lines.append(call.words("admin.one_phrase"))
    return [Reply("\n".join(lines))]


def _shown(call: Call, key: str) -> str:
    """The bot must not be the one to say the filter's words where viewers read."""
    message, value = call.message, call.community.settings.get(key)
    is_public = message.via in (Via.TYPED, Via.MENTION) and message.channel != API_CHANNEL
    if key in _WORD_LISTS and is_public and value:
        return call.words("admin.withheld", count=len(entries_of(value)))
    return show(value)


def _keys(community: Community, typed: str, _filled: dict[str, str]) -> list[tuple[str, str]]:
    return [
        (
            f"{key} ({show(community.settings.get(key))}): {community.words.phrase(setting.about)}",
            key,
        )
        for key, setting in SETTINGS.items()
        if fold(typed) in key
    ]


def _lists(community: Community, typed: str, filled: dict[str, str]) -> list[tuple[str, str]]:
    return [(label, key) for label, key in _keys(community, typed, filled) if SETTINGS[key].is_list]


def _values(community: Community, typed: str, filled: dict[str, str]) -> list[tuple[str, str]]:
    if not (setting := SETTINGS.get(fold(filled.get("key", "")))):
        return []
    if setting.choices:
        return [(choice, choice) for choice in setting.choices if fold(typed) in choice]
    usual = dict.fromkeys(map(show, (community.settings.get(setting.key), setting.default)))
    return [
        (f"{value} ({community.words.phrase(setting.expects)})", value)
        for value in ([typed] if typed else usual)
    ]

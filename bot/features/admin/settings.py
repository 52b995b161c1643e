"""`!admin set`, `show`, `reset` and `command`."""

import asyncio
import re
from pathlib import Path

from bot.host.command_registry import CommandRegistry
from bot.host.communities import Communities
from bot.host.parse import first_word
from bot.model.command import Call, Command, Option
from bot.model.community import Community
from bot.model.message import Via
from bot.model.players import API_CHANNEL
from bot.model.reply import Reply
from config.errors import Problem
from config.settings.chat import OFF
from config.settings.declare import Setting, show
from config.settings.overlay import CAR
from config.settings.tree import SETTINGS, find_setting
from games.turns import Refusal
from render.gift import gift_png

_KEY_AND_VALUE = re.compile(r"([^\s=:]+)\s*[=:]?\s*(.*)", re.DOTALL)
_UNSPEAKABLE = "barrage.blocked_words"
_SECTIONS = list(dict.fromkeys(key.split(".")[0] for key in SETTINGS))


class SettingCommands:
    def __init__(self, communities: Communities, commands: CommandRegistry, gift_dir: Path) -> None:
        self._communities = communities
        self._commands = commands
        self._gift_dir = gift_dir

    def declare(self) -> tuple[Command, ...]:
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
                "Rename or turn off a typed command that another bot has too",
                self.rename,
                options=(
                    Option("name", "Its usual name, such as fire", required=True),
                    Option("to", "Its new name, or off, or on", required=True),
                ),
                needs_reply=False,
            ),
        )

    async def set_value(self, call: Call) -> list[Reply]:
        if not (found := _KEY_AND_VALUE.fullmatch(call.args)):
            raise Refusal("admin.set_usage")
        setting = _find(found[1])
        # "chat.prefix =" names a prefix; "barrage.reward = 5" only has one on the way to the value.
        raw = found[2] or call.args[found.end(1) :].strip()
        if not raw:
            raise Refusal("admin.needs_value", key=setting.key, expects=setting.expects)
        await self._set(call, setting, raw)
        return [Reply(call.words("admin.set", key=setting.key, value=_shown(call, setting.key)))]

    async def reset(self, call: Call) -> list[Reply]:
        communities, community = self._communities, call.community
        if not call.args:
            raise Refusal("admin.reset_usage")
        if _key(call) == "all":
            await communities.change(
                community,
                dict.fromkeys(communities.overrides(community)),
                call.audit("admin reset", "all"),
            )
            return [Reply(call.words("admin.reset_all"))]
        key = _find(_key(call)).key
        await communities.change(community, {key: None}, call.audit("admin reset", key))
        return [Reply(call.words("admin.reset", key=key, value=_shown(call, key)))]

    async def show_values(self, call: Call) -> list[Reply]:
        words, asked = call.words, _key(call)
        if asked and asked not in _SECTIONS:
            setting = _find(asked)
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
        old, rest = first_word(call.args.removeprefix(call.words.prefix))
        new = first_word(rest.removeprefix("to ").removeprefix(call.words.prefix))[0]
        if not new:
            raise Refusal("admin.command_usage")
        if self._commands.find(old) is None:  # It may be given by the name that it has now.
            usual = {typed: name for name, typed in call.words.renames.items() if typed != OFF}
            if old not in usual:
                raise Refusal("admin.no_command")
            old = usual[old]
        new = old if new == "on" else new
        await self._set(
            call,
            SETTINGS["chat.commands"],
            [*call.community.settings.chat.commands, f"{old}={new}"],
        )
        key = {OFF: "turned_off", old: "restored"}.get(new, "renamed")
        return [Reply(call.words(f"admin.{key}", old=old, new=new), verbatim=True)]

    async def _set(self, call: Call, setting: Setting, raw: object) -> None:
        try:
            value = setting.parse(raw)
            if setting.key == "overlay.gift" and value != CAR:
                await asyncio.to_thread(gift_png, self._gift_dir / str(value))
            # The log may be read out in chat.
            detail = (
                setting.key if setting.key == _UNSPEAKABLE else f"{setting.key} = {show(value)}"
            )
            entry = call.audit("admin set", detail)
            await self._communities.change(call.community, {setting.key: value}, entry)
        except Problem as problem:
            raise Refusal("admin.refused", problem=problem) from None


def _shown(call: Call, key: str) -> str:
    """The bot must not be the one to say the blocked words where viewers read."""
    message, settings = call.message, call.community.settings
    is_public = message.via in (Via.TYPED, Via.MENTION) and message.channel != API_CHANNEL
    if key == _UNSPEAKABLE and is_public and (blocked := settings.barrage.blocked_words):
        return call.words("admin.withheld", count=len(blocked))
    return show(settings.get(key))


def _key(call: Call) -> str:
    return call.args.lower().rstrip(" .,!?")


def _find(key: str) -> Setting:
    try:
        return find_setting(key)
    except Problem as problem:
        raise Refusal("admin.unknown", problem=problem) from None


def _keys(community: Community, typed: str, _filled: dict[str, str]) -> list[tuple[str, str]]:
    return [
        (f"{key} ({show(community.settings.get(key))}): {setting.about}", key)
        for key, setting in SETTINGS.items()
        if typed.strip().lower() in key
    ]


def _values(community: Community, typed: str, filled: dict[str, str]) -> list[tuple[str, str]]:
    if not (setting := SETTINGS.get(filled.get("key", "").strip().lower())):
        return []
    if setting.choices:
        return [(choice, choice) for choice in setting.choices if typed.strip().lower() in choice]
    usual = dict.fromkeys(map(show, (community.settings.get(setting.key), setting.default)))
    return [(f"{value} ({setting.expects})", value) for value in ([typed] if typed else usual)]

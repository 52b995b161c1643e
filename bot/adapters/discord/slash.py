"""Slash commands, made from the host's declarations and read back into its plain text."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord
import regex

from bot.adapters.discord.text import cut, escape
from bot.model.command import Command, Option
from bot.model.community import Community
from bot.model.message import Role
from config.languages import ENGLISH, languages
from config.phrases import unload_phrases
from config.text import fold
from config.words import Words

log = logging.getLogger(__name__)

Json = dict[str, Any]

ACTION = "action"
MAX_CHOICES = 25
MAX_VALUE = 100

_SUBCOMMAND = discord.AppCommandOptionType.subcommand.value
_TEXT = discord.AppCommandOptionType.string.value
_IN_SERVERS = [0]
# A second word is an argument if it can't be the sentence going on: a number, a name or its end.
_ARGUMENTS = r"(?: \w+(?: (?:\d+\b|@\w+|\w+(?=\.)))?)?"
# What we set. Discord adds ids and versions, and leaves out what is empty or false.
_COMPARED = (
    *("name", "description", "type", "value", "required", "autocomplete", "choices", "options"),
    *("default_member_permissions", "contexts", "integration_types"),
    *("name_localizations", "description_localizations"),
)
_LOCALES = {"es": ("es-ES", "es-419")}  # Discord's names, where they aren't the language's tag.


@dataclass(frozen=True)
class Invocation:
    command: Command
    action: Command | None
    values: dict[str, str]
    focused: str | None  # The option being typed, while Discord asks for suggestions.

    @property
    def text(self) -> str:
        names = [self.command.name, *([self.action.name] if self.action else [])]
        options = (self.action or self.command).options
        given = ((o, self.values[o.name]) for o in options if self.values.get(o.name))
        return " ".join(names + [f"{o.name}: {text}" if o.labelled else text for o, text in given])

    @property
    def is_private(self) -> bool:
        return any(c.private or c.secret for c in (self.command, self.action) if c)

    def suggestions(self, community: Community, role: Role) -> list[tuple[str, str]]:
        """Labels and values. They can show settings, so they need the command's role."""
        chosen = self.action or self.command
        option = next((o for o in chosen.options if o.name == self.focused), None)
        if not option or not option.complete or role < max(self.command.role, chosen.role):
            return []
        offers = option.complete(community, self.values[option.name], self.values)
        usable = [(label, value) for label, value in offers if 0 < len(value) <= MAX_VALUE]
        return [(cut(label or value, 100), value) for label, value in usable[:MAX_CHOICES]]


def read_invocation(commands: Sequence[Command], data: Any) -> Invocation | None:  # noqa: ANN401
    """None for a command that Discord still lists but this version doesn't have."""
    command = next((c for c in commands if data["name"] in c.slash_names), None)
    if command is None:
        return None
    options, word = data.get("options") or [], None
    if options and options[0]["type"] == _SUBCOMMAND:
        options, word = options[0].get("options") or [], options[0]["name"]
    values = {option["name"]: str(option["value"]) for option in options}
    focused = next((option["name"] for option in options if option.get("focused")), None)
    word = word or (values.pop(ACTION, None) if command.actions else None)
    action = command.action(word) if word else _implied(command, values)
    return None if word and not action else Invocation(command, action, values, focused)


def declare(commands: Sequence[Command], words: Words) -> list[Json]:
    """In English, with every language beside it: Discord shows each member their own."""
    declared = [_declare(c, name, words) for c in commands for name in c.slash_names]
    unload_phrases()
    return declared


def respell(text: str, words: Words, commands: Sequence[Command], mention: str) -> str:
    """Escaped text whose typed commands are given as slash commands, or after a `mention`."""
    prefix = escape(words.prefix)
    renamed_last = sorted(commands, key=lambda command: command.name in words.renames)
    by_word = {words.renamed(command.name): command for command in renamed_last}

    def spell(found: regex.Match[str]) -> str:
        command = by_word.get(found[1])
        if command is None:
            return found[0]
        if not command.slash:
            return f"{mention} {found[0].removeprefix(prefix)}"
        # By its own name: a rename is for typing only.
        # And in English, which is the one language that every member's Discord has.
        args = _in_english(command, found[2].split(), words)
        return " ".join([f"/{command.name}", *_as_options(command, args)])

    # Not `re`, whose \w ends a Hindi or Thai word at its first vowel sign.
    return regex.sub(rf"(?<![^\s(]){regex.escape(prefix)}(\w+)({_ARGUMENTS})", spell, text)


def _in_english(command: Command, args: list[str], words: Words) -> list[str]:
    if not args:
        return args
    if action := command.typed_action(fold(args[0]), words):
        return args if command.action(args[0]) else [action.name, *args[1:]]
    choices = {word for option in command.options for word in option.words}
    return [next((w for w in words.typed.meant(fold(args[0])) if w in choices), args[0]), *args[1:]]


def _as_options(command: Command, words: list[str]) -> list[str]:
    """Where a command has several optional fields, Discord must be told which a word is for."""
    if not words:
        return words
    first, *rest = words
    if option := next((each for each in command.options if first in each.words), None):
        return [f"{option.name}:{first}", *rest]
    if not command.run:
        return words
    if action := command.action(first):
        field = f"{action.options[0].name}:" if action.options else ""
        return [f"{ACTION}:{first}", *(field + word for word in rest)]
    if command.options and first.isdecimal():
        return [f"{command.options[0].name}:{first}", *rest]
    return words


async def sync(client: discord.Client, wanted: list[Json]) -> None:
    """Compared with what Discord has, so a new application or a restored backup can't fool it."""
    assert client.application_id is not None
    # discord.py's own call doesn't ask for the translations, so they would always seem to differ.
    path = "/applications/{application_id}/commands"
    route = discord.http.Route("GET", path, application_id=client.application_id)
    listed = await client.http.request(route, params={"with_localizations": "true"})
    if {c["name"]: _essence(c) for c in listed} != {c["name"]: _essence(c) for c in wanted}:
        await client.http.bulk_upsert_global_commands(client.application_id, wanted)
        log.info("The slash commands on Discord were brought up to date.")


def _implied(command: Command, values: dict[str, str]) -> Command | None:
    """`/yahtzee host:Ann` can only mean `join`."""
    if not values or any(option.name in values for option in command.options):
        return None
    return next((a for a in command.actions if any(o.name in values for o in a.options)), None)


def _declare(command: Command, name: str, words: Words) -> Json:
    actions = [action for action in command.actions if action.slash]
    if not actions:
        options = _options(command.options)
    elif command.run is None and command.instant is None:
        options = [
            {"type": _SUBCOMMAND, **_named(action), "options": _options(action.options)}
            for action in actions
        ]
    else:
        # Discord can't run a group by itself, so the actions become the choices of an option.
        choices = [_choice(action.name, action.about) for action in actions]
        merged: dict[str, Option] = {}
        for option in (option for each in (command, *actions) for option in each.options):
            merged.setdefault(
                option.name, Option(option.name, option.about, False, option.complete)
            )
        (which,) = _options([Option(ACTION, words("discord.action"))])
        which |= _translations(
            "description", words("discord.action"), lambda w: w("discord.action")
        )
        which["choices"] = choices if len(choices) <= MAX_CHOICES else []
        options = [which, *_options(list(merged.values()))]
    # A mod's commands stay visible: Discord would hide them from an admin without Manage Messages.
    hidden = (
        str(discord.Permissions(manage_guild=True).value) if command.role is Role.ADMIN else None
    )
    return {
        "type": discord.AppCommandType.chat_input.value,
        **_named(replace(command, name=name)),
        "options": options,
        "default_member_permissions": hidden,
        "contexts": _IN_SERVERS,
        "integration_types": _IN_SERVERS,
    }


def _options(options: Sequence[Option]) -> list[Json]:
    return [
        {"type": _TEXT, **_named(o), "required": o.required, "autocomplete": bool(o.complete)}
        | ({"choices": [_choice(word) for word in o.words]} if o.words else {})
        for o in sorted(options, key=lambda option: not option.required)
    ]


def _named(declared: Command | Option) -> Json:
    name, about = declared.name, declared.about.strip() or declared.name

    def local_name(words: Words) -> str:
        is_option = isinstance(declared, Option)
        return words.typed.options.get(name, name) if is_option else words.typed.name(name)

    return {
        "name": name,
        "description": cut(about, 100),
        **_translations("name", name, local_name),
        **_translations("description", about, lambda words: words.phrase(about)),
    }


def _choice(word: str, about: str = "") -> Json:
    def label(words: Words) -> str:
        return (
            f"{words.typed.name(word)}: {words.phrase(about)}" if about else words.typed.name(word)
        )

    english = label(Words())
    return {"name": cut(english, 100), "value": word, **_translations("name", english, label)}


def _translations(field: str, english: str, say: Callable[[Words], str]) -> Json:
    found = {
        locale: cut(text, 100)
        for language in languages()
        if language != ENGLISH and (text := say(Words(locale=language))) != english
        for locale in _LOCALES.get(language, (language,))
    }
    return {f"{field}_localizations": found} if found else {}


def _essence(part: object) -> object:
    if isinstance(part, dict):
        kept = (key for key in _COMPARED if part.get(key))
        return {k: part[k] if k.endswith("_localizations") else _essence(part[k]) for k in kept}
    return [_essence(item) for item in part] if isinstance(part, list) else part

"""Checks of a language's `typed.toml`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import regex

from bot.adapters.discord.slash import ACTION
from bot.features.yahtzee.typed import BOX_NAMES
from bot.model.command import Command
from config.languages import TYPED, read_file
from config.settings.chat import MAX_WORD
from config.typed_words import ARGUMENTS, MAX_PARTS, PART, TypedWords, spellings, typed_words

# Discord takes these too: letters and digits, in lower case where there is one.
_ONE_WORD = regex.compile(rf"[\p{{Ll}}\p{{Lo}}\p{{Lm}}\p{{Nd}}]{{1,{MAX_WORD}}}")
_OPTION = regex.compile(r"[-_\p{Ll}\p{Lo}\p{Lm}\p{Nd}]{1,32}")


def typed_english(commands: Sequence[Command]) -> dict[str, str]:
    """Each key of `typed.toml`, and a note. A word is in the first table that has a use for it."""
    uses: dict[str, dict[str, list[str]]] = {"commands": {}, "actions": {}, "arguments": {}}

    def add(table: str, word: str, note: str) -> None:
        table = next((name for name, words in uses.items() if word in words), table)
        uses[table].setdefault(word, []).append(note)

    for command in commands:
        for word in dict.fromkeys((command.name, *command.common)):
            is_common = word in command.common
            add(
                "commands",
                word,
                f"a common word for {command.name}" if is_common else command.about,
            )
    for command in commands:
        for action in command.actions:
            add("actions", action.name, f"!{command.name} {action.name}")
    for word in ARGUMENTS:
        add("arguments", word, "an argument")
    fields = {name for command in commands if command.slash for name in _fields(command)}
    return {
        **{f"{t}.{word}": "; ".join(notes) for t in uses for word, notes in uses[t].items()},
        **{f"options.{name}": "a field of a slash command" for name in sorted(fields)},
    }


def typed_faults(language: str, commands: Sequence[Command]) -> Iterator[str]:
    faults = [
        f"{key} {fault}"
        for key, names in read_file(language, TYPED).items()
        if (fault := _form_fault(key.partition(".")[0], names))
    ]
    yield from faults
    if faults:
        return
    typed = typed_words(language)
    yield from _collisions(typed, _words_of(commands), "commands")
    yield from _collisions(typed, {word: word for word in ARGUMENTS}, "arguments")
    for command in commands:
        actions = _words_of(command.actions)
        yield from _collisions(typed, actions, f"actions of {command.name}")
        for word in actions:
            if meant := {*typed.meant(word)} & ({*ARGUMENTS} - {*actions}):
                yield f'"{word}" is an action of {command.name}, and is given to {meant.pop()}'
        fields = _fields(command)
        for field in fields:
            name = typed.options.get(field, field)
            if any(name in (other, typed.options.get(other)) for other in fields - {field}):
                yield f'"{name}" names two fields of /{command.name}'
    for english, box in BOX_NAMES.items():
        meant_now = typed.in_english("score", english)
        if BOX_NAMES.get(meant_now.replace(" ", "")) is not box:
            yield f'"{english}" is English for the box {box}, and is given to {meant_now}'


def _form_fault(table: str, names: object) -> str | None:
    if table == "options":
        is_fit = isinstance(names, str) and _OPTION.fullmatch(names)
        return None if is_fit else "must be a text of up to 32 small letters, as Discord wants"
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        return 'must be a list, such as ["name", "other"], or [] to keep the English'
    for name in names:
        if name.isdecimal() or not 0 < len(PART.findall(name)) <= MAX_PARTS:
            return f'has "{name}", which is not one to {MAX_PARTS} words'
        if table != "arguments" and not _ONE_WORD.fullmatch(name):
            return f'has "{name}", which is not one word of up to {MAX_WORD} small letters'
    return None


def _words_of(commands: Iterable[Command]) -> dict[str, str]:
    """Each English word, and what it stands for. A common word counts as a command of its own."""
    aliases = {alias: each.name for each in commands for alias in each.aliases}
    return aliases | {word: word for each in commands for word in (each.name, *each.common)}


def _collisions(typed: TypedWords, english: Mapping[str, str], among: str) -> Iterator[str]:
    own = {spelling: meaning for word, meaning in english.items() for spelling in spellings(word)}
    for spelling, words in typed.meanings.items():
        meant = {english[word] for word in words if word in english}
        if meant and len(meant := meant | {own.get(spelling, *list(meant)[:1])}) > 1:
            yield f'"{spelling}" stands for {" and ".join(sorted(meant))}, among the {among}'


def _fields(command: Command) -> set[str]:
    actions = [action for action in command.actions if action.slash]
    names = {option.name for each in (command, *actions) for option in each.options}
    return names | {ACTION} if actions and (command.run or command.instant) else names

"""`!games`: help made from the commands' declarations."""

from functools import partial

from bot.host.command_registry import CommandRegistry, about_key
from bot.host.feature import Feature
from bot.host.parse import first_word
from bot.host.router import is_played_here
from bot.model.command import Call, Command, Option
from bot.model.reply import Reply
from config.settings.chat import OFF
from config.words import Words

NAME = "games"


async def games(commands: CommandRegistry, call: Call) -> list[Reply]:
    words, role = call.words, call.message.role
    allowed = [
        command
        for command in commands
        if command.role <= role
        and words.renames.get(command.name) != OFF
        and is_played_here(command, call.message)
    ]
    word, _ = first_word(call.args)
    find = commands.find
    asked = find(word, words.renames) or find(word)
    if asked and asked in allowed:
        lines = [words("help.about", command=asked.usage, about=_about(words, asked))]
        lines += (
            words(
                "help.entry",
                command=f"{asked.name} {action.usage}",
                about=_about(words, asked, action),
            )
            for action in asked.actions
            if action.role <= role
        )
        return [Reply("\n".join(lines))]
    entries = (
        words("help.entry", command=command.name, about=_about(words, command))
        for command in allowed
        if command.slash and command.name != NAME
    )
    return [Reply("\n".join([words("help.title"), *entries, words("help.more")]))]


def _about(words: Words, *path: Command) -> str:
    key = about_key(*path)
    return words(key) if key in words.lines else path[-1].about


def feature(commands: CommandRegistry) -> Feature:
    option = Option("command", "One to explain")
    about = "List the games and commands"
    return Feature([Command(NAME, about, partial(games, commands), options=(option,))])

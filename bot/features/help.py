"""`!games`: help made from the commands' declarations."""

from functools import partial

from bot.host.command_registry import CommandRegistry, about_key
from bot.host.feature import Feature
from bot.host.parse import first_word
from bot.model.command import Call, Command, Option
from bot.model.message import Via
from bot.model.reply import Reply
from config.words import Words

NAME = "games"


async def games(commands: CommandRegistry, call: Call) -> list[Reply]:
    words, role = call.words, call.message.role
    allowed = [command for command in commands if command.role <= role and _works(call, command)]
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
            # A stream's chat has no slash commands to show a secret with.
            if action.role <= role and not (action.secret and call.message.traits.on_stream)
        )
        return [Reply("\n".join(lines))]
    listed = [command for command in allowed if command.slash and command.name != NAME]
    lines = [words("help.entry", command=each.name, about=_about(words, each)) for each in listed]
    if example := max(listed, key=lambda each: bool(each.game) * len(each.actions), default=None):
        lines.append(words("help.more", game=example.name))
    return [Reply("\n".join([words("help.title"), *lines]))]


def _works(call: Call, command: Command) -> bool:
    if call.message.via is Via.SLASH and command.slash:  # It can't be turned off.
        return call.community.plays(command.game, call.message.channel)
    return call.works(command.name)


def _about(words: Words, *path: Command) -> str:
    key = about_key(*path)
    return words(key) if key in words.lines else path[-1].about


def feature(commands: CommandRegistry) -> Feature:
    option = Option("command", "One to explain")
    about = "List the games and commands"
    return Feature([Command(NAME, about, partial(games, commands), options=(option,))])

"""`!games`: help made from the commands' declarations. In a stream's chat it is one message."""

from collections.abc import Collection, Iterable, Iterator

from bot.host.command_registry import CommandRegistry, about_key
from bot.host.events.mode import mode_title
from bot.host.feature import Feature
from bot.host.parse import first_word
from bot.model.command import Call, Command, Option
from bot.model.message import Role, Via
from bot.model.reply import Choice, Look, Reply
from config.text import fold, utf16_length
from config.words import Words

NAME = "games"
_IN_MENU = ("event", "profile", "season", "leaders", "rewards", "shop")  # After the games.
_AROUND = 60  # Characters of a stream's message that go to the bot's mark and the viewer's name.
_ON_CARD = ("fire", "event me", "rewards", "leaders", "profile", "season", "link", "forgetme")


class Help:
    def __init__(
        self, commands: CommandRegistry, tables: Collection[str], modes: Collection[str]
    ) -> None:
        self._commands = commands
        self._tables = tables
        self._modes = modes

    async def answer(self, call: Call) -> list[Reply]:
        word, rest = first_word(call.args)
        asked = self._find(call, word)
        mode = f"help.mode.{word}"
        is_mode = word in self._modes and mode in call.words.lines and call.works("play")
        if asked:
            versions = self._explain(call, asked, first_word(rest)[0])
        elif is_mode:
            versions = iter([[call.words(mode)]])
        else:
            text = _first_that_fits(call, self._list(call))
            return [Reply(text, choices=self._menu(call), card=lambda _: self._card(call))]
        return [Reply(_first_that_fits(call, versions), card=lambda _: self._card(call))]

    def _card(self, call: Call) -> str:
        """The few that a viewer needs, of those that work without replies."""
        words = call.words
        typed = [words.prefix + words.renamed(each) for each in _ON_CARD if call.works(each)]
        return "\n".join([words("answer.help"), "  ".join(typed[:4]), "  ".join(typed[4:])])

    def _find(self, call: Call, word: str) -> Command | None:
        """By any of its names. "!help play" is about what "!play" does here."""
        commands, common = self._commands, call.community.settings.chat.common_words
        asked = commands.find_typed(word, call.words, common=common)
        asked = asked or commands.find(commands.in_english(word, call.words))
        return asked if asked and _may_use(call, asked) else None

    def _list(self, call: Call) -> Iterator[list[str]]:
        words = call.words
        listed = [
            each
            for each in self._commands
            if each.slash and each.name != NAME and not each.is_common and _may_use(call, each)
        ]
        example = max(
            listed,
            key=lambda each: bool(each.game) * sum(action.slash for action in each.actions),
            default=None,
        )
        more = [words("help.more", game=example.name)] if example else []
        if not call.message.traits.on_stream:
            lines = (words("help.entry", command=c.name, about=_about(words, c)) for c in listed)
            yield [words("help.title"), *lines, *more]
        for count in range(len(listed), -1, -1):  # Long renames push out the last.
            groups: dict[str, list[str]] = {"tables": [], "events": [], "others": []}
            for each in listed[:count]:
                group = "tables" if each.name in self._tables else "events" if each.game else None
                groups[group or "others"].append(words.prefix + words.renamed(each.name))
            lines = (words(f"help.{k}", commands=", ".join(v)) for k, v in groups.items() if v)
            yield [*lines, *more]

    def _menu(self, call: Call) -> tuple[Choice, ...]:
        """A button for each thing that works in this channel."""
        community, message, words = call.community, call.message, call.words
        if not message.traits.buttons:
            return ()
        here = {
            each.name: each
            for each in self._commands
            if community.plays(each.game, message.channel)
        }
        choices = [
            Choice(
                mode_title(name, words), f"{name} play" if game.action("play") else name, Look.MAIN
            )
            for name, game in here.items()
            if name in self._tables
        ]
        if message.role >= Role.MOD and "event" in here:
            choices += (
                Choice(
                    words("help.menu.start", title=mode_title(mode, words)),
                    f"event start {mode}",
                    Look.ON,
                    row=1,
                )
                for mode in self._modes
            )
        others = (name for name in _IN_MENU if name in here)
        return *choices, *(Choice(words(f"help.menu.{name}"), name, row=2) for name in others)

    def _explain(self, call: Call, asked: Command, word: str) -> Iterator[list[str]]:
        words, message = call.words, call.message
        actions = [
            action
            for action in asked.actions
            # A stream's chat has no slash commands to show a secret with.
            if action.role <= message.role and not (action.secret and message.traits.on_stream)
        ]
        if (action := asked.typed_action(word, words)) and action in actions:
            usage = f"{asked.name} {action.usage(words)}"
            yield [words("help.about", command=usage, about=_about(words, asked, action))]
            return
        head = [words("help.about", command=asked.usage(words), about=_about(words, asked))]
        if asked.name == "event":
            head.append(words("help.modes", modes=", ".join(self._modes)))
        also = [words.prefix + name for name in self._other_names(call, asked)]
        foot = [words("help.also", commands=", ".join(also))] if also else []
        entries = (
            words(
                "help.entry",
                command=f"{asked.name} {a.usage(words)}",
                about=_about(words, asked, a),
            )
            for a in actions
        )
        yield [*head, *entries, *foot]
        if actions:
            yield [
                *head,
                words("help.actions", actions=", ".join(action.name for action in actions)),
                words("help.more_action", game=asked.name, action=actions[0].name),
            ]

    def _other_names(self, call: Call, command: Command) -> list[str]:
        words, common = call.words, call.community.settings.chat.common_words
        declared = (command.name, *command.aliases, *command.common)
        local = (name for word in declared for name in words.typed.names.get(word, ()))
        names = dict.fromkeys((*local, *declared, *words.meanings))
        return [
            name
            for name in names
            if fold(name) != fold(words.renamed(command.name))
            if self._commands.find_typed(fold(name), words, common=common) is command
        ]


def _first_that_fits(call: Call, versions: Iterable[list[str]]) -> str:
    """Or else the last, which is the shortest."""
    traits, text = call.message.traits, ""
    for lines in versions:
        text = "\n".join(lines)
        # A line's end may become two characters there.
        length = utf16_length(text) + len(lines) + _AROUND
        if not (traits.on_stream and traits.longest_line and length > traits.longest_line):
            break
    return text


def _may_use(call: Call, command: Command) -> bool:
    if command.role > call.message.role:
        return False
    if call.message.via is Via.SLASH and command.slash:  # It can't be turned off.
        return call.community.plays(command.game, call.message.channel)
    return call.works(command.name)


def _about(words: Words, *path: Command) -> str:
    """A whole sentence, whether or not it was declared with a full stop."""
    key = about_key(*path)
    about = words(key) if key in words.lines else words.phrase(path[-1].about)
    return words("help.sentence", text=about) if about.rstrip("）」")[-1:].isalnum() else about


def feature(commands: CommandRegistry, tables: Collection[str], modes: Collection[str]) -> Feature:
    return Feature(
        [
            Command(
                NAME,
                "List the games and commands",
                Help(commands, tables, modes).answer,
                options=(Option("command", "One to explain"),),
                common=("help", "commands"),
                on_screen=True,
            )
        ]
    )

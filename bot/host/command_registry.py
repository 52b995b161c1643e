"""All the commands: which word means which command, also where some are renamed or off."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bot.host.parse import first_word, without_courtesy
from bot.model.command import Call, Command
from bot.model.community import CommandNeeds
from bot.model.message import PANEL, Role
from bot.model.reply import Reply
from config.errors import Problem, Spot, suggest
from config.settings.chat import OFF
from config.text import fold
from config.words import Words
from games.turns import Refusal


def about_key(*path: Command) -> str:
    """Under which a streamer can reword the description of a command or of its action."""
    return f"about.{'_'.join(command.name for command in path)}"


class CommandRegistry:
    def __init__(self) -> None:
        self._by_word: dict[str, Command] = {}
        self._common: dict[str, str] = {}  # Each common word, and its command's name.

    def __iter__(self) -> Iterator[Command]:
        return (command for word, command in self._by_word.items() if word == command.name)

    def add(self, command: Command) -> None:
        words = (command.name, *command.aliases)
        if taken := self._by_word.keys() & words or self._common.keys() & command.common:
            raise ValueError(f"Two commands are called {taken.pop()}")
        self._by_word |= dict.fromkeys(words, _strict(command, command.actions))
        self._common |= dict.fromkeys(command.common, command.name)

    def add_actions(self, name: str, actions: Sequence[Command]) -> None:
        command = self._by_word[name]
        added = _strict(command, actions).actions
        command = replace(command, actions=(*command.actions, *added))
        self._by_word |= dict.fromkeys((name, *command.aliases), command)

    def find(self, word: str) -> Command | None:
        """By a word that is declared, as buttons and slash commands give it."""
        return self._by_word.get(word) or self._by_word.get(self._common.get(word, ""))

    def find_typed(self, word: str, words: Words, *, common: bool) -> Command | None:
        """By a folded word from chat. An admin's names come first, and then the `common` words."""
        renames = words.renames
        if word in words.meanings:
            return self.find(words.meanings[word])
        if word in words.typed.meanings:
            word = self.in_english(word, words)
            if words.meanings.get(word) == word:  # It has kept its usual name beside others.
                return self.find(word)
        if word in renames:
            return None
        if common and word in self._common and renames.get(self._common[word]) != OFF:
            return self._by_word[self._common[word]]
        command = self._by_word.get(word)
        is_off = command is None or command.is_common or renames.get(command.name) == OFF
        return None if is_off else command

    def in_english(self, word: str, words: Words) -> str:
        """The declared word for a folded one of the community's language. Any other stays."""
        return next(filter(self.find, (word, *words.typed.meant(word))), word)

    def needs(self, text: str) -> CommandNeeds:
        """Of a command as it is declared, with its action if it has one."""
        word, action, *_ = *text.split(), ""
        parent = self._by_word[word]
        command = parent.action(action) or parent
        is_for_viewers = max(parent.role, command.role) is Role.VIEWER
        # A move needs no answer while it is a vote.
        needs_reply = command.needs_reply and not command.move
        game = parent.game if is_for_viewers else None
        return CommandNeeds(parent.name, game, needs_reply, parent.is_common, command.on_screen)

    def check_lines(self, lines: Mapping[str, str], path: Path) -> None:
        """A streamer's wording may describe only commands that there are."""
        known = [
            about_key(*path)
            for command in self._by_word.values()
            for path in ((command,), *((command, action) for action in command.actions))
        ]
        for key in lines:
            if key.startswith("about.") and key not in known:
                text = f"{path.name}: there is no message {key}.{suggest(key, known)}"
                raise Problem(text, Spot(path, key=key))

    def check(self, names: Mapping[str, Sequence[str]]) -> None:
        firm = (w for w, each in self._by_word.items() if not (each.yields or each.is_common))
        taken = set(firm) - set(names)
        for old, all_new in names.items():
            if (command := self.find(old)) is None:
                raise Problem(f'chat.commands names "{old}", and there is no such command.')
            for new in all_new:
                if new == OFF:
                    if command.role is Role.ADMIN:
                        raise Problem(f"chat.commands can rename {old}, but not turn it off.")
                elif fold(new) in taken:
                    raise Problem(f'chat.commands renames {old} to "{new}", which is taken.')
                taken.add(fold(new))


def word_and_args(word: str, args: str, words: Words) -> tuple[str, str]:
    """As they were read, unless the first argument was typed with no space before it."""
    if word.isascii() or word in words.meanings or not (parted := words.typed.parted(word)):
        return word, args
    return parted[0], f"{parted[1]} {args}".strip()


def args_in_english(command: Command, args: str, words: Words) -> str:
    """With the action and the arguments that were typed in the community's language as declared."""
    if not words.typed.meanings:
        return args
    word, rest = first_word(args) if command.actions else ("", args)
    if action := word and command.typed_action(word, words):
        rest = words.typed.in_english(f"{command.name} {action.name}", rest)
        return f"{action.name} {rest}".rstrip()
    return words.typed.in_english(command.name, args)


def refuse_more_words(call: Call, command: str) -> None:
    """For a command that takes none. They may change what is meant: "!admin log clear"."""
    if without_courtesy(call.args):
        raise Refusal("help.no_more_words", command=command)


def _strict(parent: Command, actions: Sequence[Command]) -> Command:
    """With these actions, of which those for mods and admins ignore no words."""

    def checked(action: Command) -> Command:
        run = action.run
        if not run or action.options or max(parent.role, action.role) is Role.VIEWER:
            return action

        async def check_and_run(call: Call) -> Sequence[Reply]:
            if call.message.ticket != PANEL:  # Its buttons' words are our own.
                refuse_more_words(call, f"{parent.name} {action.name}")
            return await run(call)

        return replace(action, run=check_and_run)

    return replace(parent, actions=tuple(map(checked, actions)))

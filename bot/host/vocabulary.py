"""Which word means which command, where a community has renamed some or turned them off."""

from collections.abc import Mapping, Sequence

from bot.host.command import Command
from bot.host.message import Role
from config.errors import Problem
from config.settings.chat import OFF


class Vocabulary:
    def __init__(self, commands: Sequence[Command]) -> None:
        self._by_word = {word: c for c in commands for word in (c.name, *c.aliases)}

    def find(self, word: str, renames: Mapping[str, str] | None = None) -> Command | None:
        """Renames apply to typed commands only: slash commands and buttons clash with nothing."""
        if not renames:
            return self._by_word.get(word)
        if word != OFF and (old := next((o for o, new in renames.items() if new == word), None)):
            return self._by_word[old]
        command = None if word in renames else self._by_word.get(word)
        return None if command is None or renames.get(command.name) == OFF else command

    def check(self, renames: Mapping[str, str]) -> None:
        taken = set(self._by_word) - set(renames)
        for old, new in renames.items():
            if old not in self._by_word:
                raise Problem(f'chat.commands names "{old}", and there is no such command.')
            if new == OFF:
                if self._by_word[old].role is Role.ADMIN:
                    raise Problem(f"chat.commands can rename {old}, but not turn it off.")
            elif new in taken:
                raise Problem(f'chat.commands renames {old} to "{new}", which is taken.')
            taken.add(new)

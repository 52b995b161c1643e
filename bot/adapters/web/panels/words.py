"""The word lists, a way to try them, and the names of the commands."""

import asyncio
from typing import ClassVar

from bot.adapters.web.body import JsonBody, read_body
from bot.adapters.web.inputs import Text
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route
from bot.host.command_registry import CommandRegistry
from bot.host.on_air.filter import clean, is_fit
from bot.host.on_air.moderation import OnAirs
from bot.model.community import Community
from bot.model.message import Role
from bot.model.tokens import Access
from config.settings.chat import MAX_NAMES, MAX_WORD


class _PhraseBody(JsonBody):
    example: ClassVar = {"text": "no spoilers please"}

    text: Text


class WordsPanel:
    def __init__(self, commands: CommandRegistry, on_air: OnAirs) -> None:
        self._commands = commands
        self._on_air = on_air
        self.routes = (
            Route("GET", "/control/words", Access.CONTROL, self._lists),
            Route("POST", "/control/words/try", Access.CONTROL, self._try),
            Route("GET", "/control/commands", Access.CONTROL, self._command_names),
        )

    async def _lists(self, caller: Caller) -> Json:
        lists = caller.community.settings.barrage
        return {"blocked": lists.blocked_words, "allowed": lists.allowed_words}

    async def _try(self, caller: Caller) -> Json:
        community = caller.community
        text = clean((await read_body(caller.request, _PhraseBody)).text)
        return {"verdict": await asyncio.to_thread(self._verdict, community, text)}

    def _verdict(self, community: Community, text: str) -> str:
        """The overlay's own judgement, and which list made the difference."""
        lists, language = community.settings.barrage, community.words.locale
        if self._on_air[community].is_fit(text):
            is_plain = is_fit(text, lists.all_blocked, (), language=language)
            return "shown" if is_plain else "allowed"
        is_ours = is_fit(text, (), lists.allowed_words, language=language)
        return "blocked" if is_ours else "built_in"

    async def _command_names(self, caller: Caller) -> Json:
        community = caller.community
        chat, words = community.settings.chat, community.words
        declared = {
            word: command
            for command in self._commands
            for word in (command.name, *command.common, *command.aliases)
            if word not in command.aliases or word in chat.names
        }
        return {
            "prefix": chat.prefix,
            "most": {"names": MAX_NAMES, "letters": MAX_WORD},
            "warnings": community.bot_warnings(),
            "commands": [
                {
                    "name": word,
                    "usual": words.typed.name(word),
                    "about": community.words.phrase(command.about),
                    "names": chat.names.get(word),
                    "can_be_off": command.role is not Role.ADMIN,
                    "works": self._commands.find_typed(word, words, common=chat.common_words)
                    is command,
                }
                for word, command in sorted(declared.items())
            ],
        }

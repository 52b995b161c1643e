"""Asking for one value, checking it, and saving it at once, so that giving up loses no answer.

A platform's steps are written against `Setup`, and any front that has a `Prompter` can drive them.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from bot.host.redaction import keep_secret, redact
from bot.store.tokens import write_private
from config.environment import read_environment
from config.errors import Problem
from config.fields import Unfit
from config.files import locate
from config.keys import Keys, Reader, read_entry
from config.loader import FILE, load_config
from config.model import MAIN, CommunityConfig
from config.template import edited_config
from config.text import fold

CLEAR = "-"
OTHER_BOT = "chat.common_words"  # The key of that answer, yes or no, is the setting it decides.

Check = Callable[[str], Awaitable[None]]


@dataclass(frozen=True)
class SetupQuestion:
    key: str
    label: str
    reader: Reader
    now: object  # The value in force, or None.
    secret: bool = False


class Prompter(Protocol):
    def tell(self, text: str) -> None: ...

    def explain(self, title: str, text: str) -> None:
        """Begin a new step."""

    async def ask(self, question: SetupQuestion) -> str:
        """Empty keeps the value in force, and `CLEAR` clears it."""

    async def confirm(self, question: str, *, default: bool) -> bool: ...


class Setup:
    """Of one community. With `answers`, nothing is asked, and a bad one raises `Problem`."""

    def __init__(
        self,
        data_dir: Path,
        environ: Mapping[str, str],
        keys: Keys,
        prompter: Prompter,
        *,
        community: str | None = None,
        answers: Mapping[str, str] | None = None,
        checks: bool = True,
    ) -> None:
        self.data_dir = data_dir
        self.asks = answers is None
        self.answers = answers or {}  # By their keys, without the community's heading.
        self.checks = checks  # Whether a platform may be contacted.
        self.path = locate(data_dir / FILE)
        self.config = load_config(data_dir, environ, keys)
        self._environ = environ
        self._keys = keys
        self._prompter = prompter
        keep_secret(*self.config.secrets())
        names = [other.name for other in self.config.communities]
        self.name = community or (MAIN if MAIN in names else names[0])
        if not self.path.exists():
            self._write({})

    @property
    def community(self) -> CommunityConfig:
        found = (other for other in self.config.communities if other.name == self.name)
        return next(found, CommunityConfig(self.name))

    def tell(self, text: object) -> None:
        self._prompter.tell(str(text))

    def explain(self, title: str, text: str) -> None:
        if self.asks:
            self._prompter.explain(title, text)

    async def confirm(self, question: str, *, default: bool) -> bool:
        """Always no, when nothing may be asked."""
        return self.asks and await self._prompter.confirm(question, default=default)

    async def settle(self, question: SetupQuestion, check: Check | None = None) -> bool:
        """Whether an answer was given. `check` raises `Problem` to turn one down."""
        given = self.answers.get(question.key.removeprefix(f"communities.{self.name}."), "")
        while True:
            answer = (await self._prompter.ask(question) if self.asks else given).strip()
            try:
                if answer:
                    await self._take(question, answer, check)
            except Problem as problem:
                if not self.asks:
                    raise
                self.tell(redact(str(problem)))
            else:
                return bool(answer)

    def save(self, key: str, value: str) -> None:
        before = self.path.read_bytes()
        self._write({key: value})
        try:
            self.config = load_config(self.data_dir, self._environ, self._keys)
        except Problem:
            write_private(self.path, before)
            raise
        over = read_environment(self.data_dir, self._environ, self._keys).get(key)
        if over and str(over.value) != value:
            self.tell(f"Saved, but not in force. {over.origin} wins over {FILE}: remove it.")

    def _write(self, changes: dict[str, str]) -> None:
        write_private(self.path, edited_config(self.path, changes).encode())

    async def _take(self, question: SetupQuestion, answer: str, check: Check | None) -> None:
        value = ""
        if answer != CLEAR:
            value = str(read_entry(question.reader, answer, question.label).value)
            if question.secret:
                keep_secret(value)
            if self.checks and check:
                await check(value)
        self.save(question.key, value)


async def ask_about_other_bots(setup: Setup) -> None:
    """Enter changes nothing, since a new and an upgraded community start out differently."""
    setup.explain(
        "Other bots",
        "Chatcade can answer the words that viewers try first, such as !points, !help and !join. "
        "If Nightbot, StreamElements or the like is in your chat, both would answer. Say yes, and "
        "those words are left to it. Chatcade's own, such as !games, work after a yes or a no.",
    )
    chat = setup.config.settings.chat
    now = (
        ("no" if chat.common_words else "yes") if "common_words" in chat.model_fields_set else None
    )
    question = SetupQuestion(OTHER_BOT, "Is another bot in your chat?", _words_are, now)
    if await setup.settle(question):
        setup.tell("Saved. To change it from chat, type !admin set chat.common_words on, or off.")


def _words_are(has_other_bot: object) -> str:
    answer = fold(str(has_other_bot))
    if answer not in ("y", "yes", "n", "no"):
        raise Unfit("Answer yes or no")
    return "off" if answer.startswith("y") else "on"

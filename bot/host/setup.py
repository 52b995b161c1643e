"""Asking for one value, checking it, and saving it at once, so that giving up loses no answer.

A platform's steps are written against `Setup`. The terminal and the home page both drive them,
each with a `Prompter` of its own.
"""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from bot.host.redaction import keep_secret, redact
from bot.model.community import Community
from bot.model.traits import ChatTraits
from bot.store.tokens import write_private
from config.environment import read_environment
from config.errors import Problem
from config.files import locate
from config.keys import Keys, PlatformKeys, Reader, read_entry
from config.loader import FILE, load_config
from config.model import MAIN, CommunityConfig, Config
from config.template import edited_config

CLEAR = "-"

Check = Callable[[str], Awaitable[None]]

# A page may have several steps under way, and Windows won't replace a file that is being read.
CONFIG_IN_USE = threading.Lock()


@dataclass(frozen=True)
class SetupQuestion:
    key: str
    label: str
    reader: Reader
    now: object  # The value in force, or None.
    secret: bool = False
    guide: tuple[str, ...] = ()  # How to get the answer, in order. *Stars* mark what to look for.
    choices: Mapping[str, str] = field(default_factory=dict)  # Labels, by their answers.
    example: str = ""  # With `choices`, it says that another answer may be typed.


@dataclass(frozen=True)
class YesOrNo:
    label: str
    default: bool
    yes: str = "Yes"  # On the buttons.
    no: str = "No"


@dataclass(frozen=True)
class SetupLink:
    text: str
    button: str
    url: str
    # If there is one, the step now waits for the link to be followed, and the code is a secret.
    code: str = ""


class Prompter(Protocol):
    def tell(self, text: str) -> None: ...

    def warn(self, text: str) -> None: ...

    def link(self, link: SetupLink) -> None: ...

    async def ask(self, question: SetupQuestion) -> str:
        """Empty keeps the value in force, and `CLEAR` clears it."""

    async def confirm(self, question: YesOrNo) -> bool: ...


class Setup:
    """Of one community. With `answers`, nothing is asked, and a bad one raises `Problem`."""

    def __init__(
        self,
        data_dir: Path,
        environ: Mapping[str, str],
        keys: Keys,
        prompter: Prompter,
        *,
        traits: Mapping[str, ChatTraits],
        community: str | None = None,
        answers: Mapping[str, str] | None = None,
        checks: bool = True,
        picked: bool = False,
        on_saved: Callable[[str], Awaitable[None]] | None = None,
    ) -> None:
        self.data_dir = data_dir
        self.traits = traits  # Of every platform, by its name.
        self.asks = answers is None
        self.answers = answers or {}  # By their keys, without the community's heading.
        self.checks = checks  # Whether a platform may be contacted.
        self.picked = picked  # The user chose this step, and so isn't asked whether to take it.
        self.path = locate(data_dir / FILE)
        self.config = load_config(data_dir, environ, keys)
        self._environ = environ
        self._keys = keys
        self._prompter = prompter
        self._on_saved = on_saved
        keep_secret(*self.config.secrets())
        names = [other.name for other in self.config.communities]
        self.name = community or (MAIN if MAIN in names else names[0])
        if not self.path.exists():
            self._write({})

    @property
    def community(self) -> CommunityConfig:
        found = (other for other in self.config.communities if other.name == self.name)
        return next(found, CommunityConfig(self.name))

    def place_key(self, platform: PlatformKeys) -> str:
        return f"communities.{self.name}.{platform.place_key}"

    def tell(self, text: object) -> None:
        self._prompter.tell(str(text))

    def warn(self, text: object) -> None:
        self._prompter.warn(redact(str(text)))

    def link(self, link: SetupLink) -> None:
        self._prompter.link(link)

    async def confirm(self, question: YesOrNo) -> bool:
        """Always no, when nothing may be asked."""
        return self.asks and await self._prompter.confirm(question)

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
                self.warn(problem)
            else:
                return bool(answer)

    async def save(self, key: str, value: str) -> None:
        """Shielded: what has been written is also put in force, whatever becomes of the step."""
        await asyncio.shield(self._save(key, value))

    async def _save(self, key: str, value: str) -> None:
        await asyncio.to_thread(self._edit, key, value)
        over = read_environment(self.data_dir, self._environ, self._keys).get(key)
        if over and str(over.value) != value:
            self.warn(f"Saved, but not in force. {over.origin} wins over {FILE}: remove it.")
        if self._on_saved:
            await self._on_saved(key)

    def _edit(self, key: str, value: str) -> None:
        with CONFIG_IN_USE:
            before = self.path.read_bytes()
            self._write({key: value})
            try:
                self.config = load_config(self.data_dir, self._environ, self._keys)
            except Problem:
                write_private(self.path, before)
                raise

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
        await self.save(question.key, value)


@dataclass(frozen=True)
class SetupStep:
    """One thing to set up: a heading in the terminal, and a card in the page."""

    name: str  # No other step has it.
    title: str
    about: str  # What it is good for.
    button: str  # That begins it.
    run: Callable[[Setup], Awaitable[None]]
    # What it is set to in a running copy, in a few words, or None. It is asked every second.
    summary: Callable[[Community, Config, Path], str | None]
    undo: Callable[[Setup], Awaitable[None]] | None = None
    is_channel: bool = False  # It names a stream's chat. The page begins with one of these.
    needs_channel: bool = False  # It is of no use until its platform has one.

"""Asking for one value, checking it, and saving it at once, so that Ctrl-C loses no answer."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from textwrap import fill

import typer

from bot.cli.redaction import keep_secret, redact
from bot.store.tokens import write_private
from config.environment import read_environment
from config.errors import Problem
from config.files import locate
from config.keys import Reader, read_entry
from config.loader import FILE, load_config
from config.model import MAIN, CommunityConfig
from config.template import edited_config

CLEAR = "-"


@dataclass(frozen=True)
class SetupQuestion:
    key: str
    label: str
    reader: Reader
    now: object  # The value in force, or None.
    secret: bool = False


class Dialogue:
    """With `asks` off, the flags are the only answers and a bad one ends the run."""

    def __init__(self, data_dir: Path, community: str | None, *, asks: bool, checks: bool) -> None:
        self.data_dir = data_dir
        self.asks = asks
        self.checks = checks
        self.path = locate(data_dir / FILE)
        self.config = load_config(data_dir, os.environ)
        names = [other.name for other in self.config.communities]
        self.name = community or (MAIN if MAIN in names else names[0])
        if not self.path.exists():
            self._write({})

    @property
    def community(self) -> CommunityConfig:
        found = (other for other in self.config.communities if other.name == self.name)
        return next(found, CommunityConfig(self.name))

    def explain(self, title: str, text: str) -> None:
        if self.asks:
            typer.secho(f"\n{title}", bold=True)
            typer.echo(fill(text, 78, break_long_words=False, break_on_hyphens=False))

    def confirm(self, question: str, *, default: bool) -> bool:
        """Always no, when nothing may be asked."""
        return self.asks and typer.confirm(question, default=default)

    def settle(
        self, question: SetupQuestion, flag: str | None, check: Callable[[str], None]
    ) -> bool:
        """Whether an answer was given. `check` raises `Problem` to turn one down."""
        while True:
            answer = (self._ask(question) if self.asks else flag or "").strip()
            try:
                if answer:
                    self._take(question, answer, check)
            except Problem as problem:
                if not self.asks:
                    raise
                typer.echo(redact(str(problem)))
            else:
                return bool(answer)

    def save(self, key: str, value: str) -> None:
        before = self.path.read_bytes()
        self._write({key: value})
        try:
            self.config = load_config(self.data_dir, os.environ)
        except Problem:
            write_private(self.path, before)
            raise
        over = read_environment(self.data_dir, os.environ).get(key)
        if over and str(over.value) != value:
            typer.echo(f"Saved, but not in force. {over.origin} wins over {FILE}: remove it.")

    def _write(self, changes: dict[str, str]) -> None:
        write_private(self.path, edited_config(self.path, changes).encode())

    def _ask(self, question: SetupQuestion) -> str:
        if question.now is None:
            hint = "Enter skips"
        else:
            hint = f"Enter keeps {'it' if question.secret else question.now}, {CLEAR} clears"
        hidden = question.secret and sys.stdin.isatty()
        prompt = f"{question.label} ({hint}{'; what you paste stays hidden' * hidden})"
        return str(typer.prompt(prompt, default="", show_default=False, hide_input=hidden))

    def _take(self, question: SetupQuestion, answer: str, check: Callable[[str], None]) -> None:
        value = ""
        if answer != CLEAR:
            value = str(read_entry(question.reader, answer, question.label).value)
            if question.secret:
                keep_secret(value)
            if self.checks:
                check(value)
        self.save(question.key, value)

"""`chatcade setup`."""

import asyncio
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import fill

import typer
from platformdirs import user_desktop_path

from bot.adapters import PLATFORMS
from bot.app import config_keys, open_app
from bot.cli.lastrun import last_run, note_run
from bot.cli.launcher import write_launcher
from bot.cli.loaders import write_loaders
from bot.cli.logs import console_log
from bot.cli.running_copy import ask_to_reload
from bot.host.other_bots import OTHER_BOTS
from bot.host.platform import Platform
from bot.host.setup import CLEAR, Setup, SetupLink, SetupQuestion, SetupStep, YesOrNo
from bot.store.folder import is_claimed, loader_path
from config.errors import Problem
from config.fields import community_name
from config.keys import read_entry

_ASKED_FIRST = ("twitch", "discord")
_CTRL_V = "\x16"  # What the classic Windows console types for it at a hidden prompt.


class Terminal:
    """The `Prompter` of a terminal."""

    def __init__(self) -> None:
        self._asked: SetupQuestion | None = None

    def tell(self, text: str) -> None:
        typer.echo(text)

    warn = tell

    def link(self, link: SetupLink) -> None:
        typer.echo(f"{_wrapped(link.text)}\n  {link.url}")
        if link.code:
            typer.echo(f"Check that it shows the code {link.code}. Waiting...")

    async def ask(self, question: SetupQuestion) -> str:
        if question is not self._asked:  # And not again after a slip.
            self._asked = question
            for lines in (question.guide, question.choices.values()):
                for number, line in enumerate(lines, 1):
                    typer.echo(_wrapped(f"  {number}. {line}".replace("*", '"'), " " * 5))
        answer = self._read(question)
        numbered = {str(number): choice for number, choice in enumerate(question.choices, 1)}
        return numbered.get(answer.strip(), answer)

    def _read(self, question: SetupQuestion) -> str:
        if question.now is None:
            hint = "Enter skips"
        else:
            hint = f"Enter keeps {'it' if question.secret else question.now}, {CLEAR} clears"
        hidden = question.secret and sys.stdin.isatty()
        prompt = f"{question.label} ({hint}{'; what you paste stays hidden' * hidden})"
        while True:
            typed = str(typer.prompt(prompt, default="", show_default=False, hide_input=hidden))
            if (answer := typed.replace(_CTRL_V, "")).strip() or answer == typed:
                return answer
            typer.echo(
                "Ctrl+V doesn't paste in this window. Right-click to paste, then press Enter."
            )

    async def confirm(self, question: YesOrNo) -> bool:
        return typer.confirm(question.label, default=question.default)


def _wrapped(text: str, indent: str = "") -> str:
    return fill(text, 78, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)


def set_up(
    data_dir: Path,
    community: str | None,
    answers: Mapping[str, str] | None,
    *,
    port: int,
    launcher: Path | None,
    check: bool,
) -> None:
    """Without `answers`, they are asked for."""
    if community is not None:
        community = str(read_entry(community_name, community, "--community").value)
    is_claimed(data_dir)  # Makes the folder, or says why it can't.
    with console_log(), asyncio.Runner() as runner:
        keys = config_keys()
        setup = Setup(
            data_dir,
            os.environ,
            keys,
            Terminal(),
            traits={platform.name: platform.traits for platform in PLATFORMS},
            community=community,
            answers=answers,
            checks=check,
        )
        # Not `runner.run`, which takes Ctrl-C for itself, so that a prompt would not hear it.
        run = runner.get_loop().run_until_complete
        launcher = run(_ask_all(setup, launcher))
        if setup.community not in setup.config.communities:
            run(setup.save(f"communities.{setup.name}.{keys.platforms[0].place_key}", ""))
        run(_finish(setup, port, launcher))


async def _ask_all(setup: Setup, launcher: Path | None) -> Path | None:
    """Gives the launcher's folder, if one was chosen.

    Scripts pipe in answers to 0.1.0's questions. So those come first and in their order, and
    where the input ends after them, all the rest is skipped.
    """
    if setup.asks:
        _explain("Chatcade set-up", "Each answer is saved at once. Run this again at any time.")
    await _take_steps(setup, [each for each in PLATFORMS if each.name in _ASKED_FIRST])
    if setup.asks and not launcher and (desktop := user_desktop_path()).is_dir():
        _explain("Launcher", "Before a stream, a double-click on it starts Chatcade.")
        if await setup.confirm(YesOrNo("Launcher on the desktop?", True)):
            launcher = desktop
    try:
        await _take_steps(setup, [each for each in PLATFORMS if each.name not in _ASKED_FIRST])
        await _take(setup, OTHER_BOTS)
    except typer.Abort as abort:
        if not isinstance(abort.__context__, EOFError):  # Ctrl-C.
            raise
        typer.echo()
    return launcher


async def _take_steps(setup: Setup, platforms: Sequence[Platform]) -> None:
    for platform in platforms:
        for step in platform.steps:
            if not setup.asks or step in platform.steps_for(setup.community):
                await _take(setup, step)


async def _take(setup: Setup, step: SetupStep) -> None:
    if not setup.asks:
        await step.run(setup)
        return
    _explain(step.title, step.about)
    try:
        await step.run(setup)
    except Problem as problem:
        setup.warn(problem)


def _explain(title: str, text: str) -> None:
    typer.secho(f"\n{title}", bold=True)
    typer.echo(_wrapped(text))


async def _finish(setup: Setup, port: int, launcher: Path | None) -> None:
    live = is_claimed(setup.data_dir)
    if not live:  # A running copy keeps its loaders current itself.
        await _write_loaders(setup, port)
        note_run(setup.data_dir, f"http://127.0.0.1:{port}")  # For `doctor` and the next `setup`.
    typer.secho("\nOBS", bold=True)
    typer.echo(
        "Add a Browser source at the top of your scene, 1920 wide and 1080 high. Tick "
        '"Control audio via OBS" and "Local file". Press Browse, and paste this as the file name:\n'
        f"  {loader_path(setup.data_dir, setup.name)}\n"
        "It stays blank until a game starts.\n"
    )
    path = write_launcher(launcher or setup.data_dir, setup.data_dir, port)
    typer.echo(f"Your settings are in {setup.path}")
    typer.echo(f"Before a stream, double-click {path}")
    if live and await ask_to_reload(setup.data_dir, setup.config):
        typer.echo("Chatcade is running now, and has read its config again.")
        if (last := last_run(setup.data_dir)) and last.port != port:
            typer.echo(f"It stays on port {last.port} until you start it with the launcher.")
    elif live:
        typer.echo("Chatcade is open, but didn't answer. If it is live, start it again.")
    else:
        typer.echo("Then type !barrage start in your chat. `chatcade doctor` checks everything.")


async def _write_loaders(setup: Setup, port: int) -> None:
    async with open_app(setup.data_dir, config=setup.config) as app:
        app.host.addresses.local_url = f"http://127.0.0.1:{port}"
        write_loaders(app)

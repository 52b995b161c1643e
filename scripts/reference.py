"""Writes the tables of docs/commands.md and docs/settings.md from the declarations."""

import asyncio
import re
import tempfile
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

from bot.app import open_app
from bot.model.command import Command
from bot.model.message import Role
from config.model import Config
from config.settings.declare import show
from config.settings.tree import SETTINGS
from config.words import Words

DOCS = Path(__file__).parents[1] / "docs"
_GENERATED = re.compile(r"(<!-- Made by scripts/reference\.py -->\n).*(<!-- End -->)", re.DOTALL)
_WHO = {Role.VIEWER: "anyone", Role.MOD: "mods", Role.ADMIN: "admins"}


async def declared_commands() -> list[Command]:
    with tempfile.TemporaryDirectory() as scratch:
        async with open_app(scratch, config=Config()) as app:
            return list(app.host.commands)


def commands() -> Iterator[str]:
    groups: dict[str, list[Command]] = {}
    for command in asyncio.run(declared_commands()):
        title = command.game.capitalize() if command.game else f"For {_WHO[command.role]}"
        groups.setdefault(title, []).append(command)
    for title in sorted(groups, key=lambda title: not groups[title][0].game):
        yield from (f"### {title}", "", "| Command | Also | Who | Does |", "|---|---|---|---|")
        for command in groups[title]:
            if command.run or command.instant:
                yield _row(command, "", command.role)
            for action in command.actions:
                yield _row(action, f"{command.name} ", max(command.role, action.role))
        yield ""


def _row(command: Command, parent: str, role: Role) -> str:
    common = (rf"`{word}`\*" for word in command.common)
    aliases = ", ".join([*(f"`{alias}`" for alias in command.aliases), *common])
    # Discord lists the options of all actions together, so some say whose they are.
    whose = f"With {command.name}: "
    does = [command.about, *(f"`{o.name}`: {o.about.removeprefix(whose)}" for o in command.options)]
    text = "<br>".join(f"{sentence.rstrip('.')}." for sentence in does)
    return f"| `!{parent}{command.usage(Words())}` | {aliases} | {_WHO[role]} | {text} |"


def settings() -> Iterator[str]:
    for section, group in groupby(SETTINGS.values(), key=lambda s: s.key.split(".")[0]):
        yield from (
            f"### {section}",
            "",
            "| Key | Default | Takes | Meaning |",
            "|---|---|---|---|",
        )
        for setting in group:
            takes = setting.expects.replace("*", r"\*")
            yield f"| `{setting.key}` | `{show(setting.default)}` | {takes} | {setting.about} |"
        yield ""


PAGES: dict[str, Callable[[], Iterator[str]]] = {"commands.md": commands, "settings.md": settings}


def fresh(page: str) -> str:
    tables = "".join(f"\n{line}" for line in PAGES[page]()) + "\n"
    text, found = _GENERATED.subn(
        lambda marks: marks[1] + tables + marks[2], (DOCS / page).read_text(encoding="utf-8")
    )
    assert found, f"{page} has lost its marks"
    return text


if __name__ == "__main__":
    for name in PAGES:
        (DOCS / name).write_text(fresh(name), encoding="utf-8", newline="\n")

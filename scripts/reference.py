"""Writes the lists of docs/commands.md and docs/settings.md from the declarations."""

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
_TITLES = {"barrage": "Events"}
_WHO = {Role.VIEWER: "anyone", Role.MOD: "mods", Role.ADMIN: "admins"}


async def declared_commands() -> list[Command]:
    with tempfile.TemporaryDirectory() as scratch:
        async with open_app(scratch, config=Config()) as app:
            return list(app.host.commands)


def commands() -> Iterator[str]:
    groups: dict[str, list[Command]] = {}
    for command in asyncio.run(declared_commands()):
        title = _TITLES.get(command.game or "") or (command.game or "").capitalize()
        groups.setdefault(title or f"For {_WHO[command.role]}", []).append(command)
    for title in sorted(groups, key=lambda title: not groups[title][0].game):
        yield from (f"## {title}", "")
        for command in groups[title]:
            if command.run or command.instant:
                yield _line(command, "", command.role)
            for action in command.actions:
                yield _line(action, f"{command.name} ", command.role)
        yield ""


def _line(command: Command, parent: str, usual: Role) -> str:
    names = [f"`!{parent}{command.usage(Words())}`", *(f"`{alias}`" for alias in command.aliases)]
    names += [rf"`{word}`\*" for word in command.common]
    who = f" ({_WHO[command.role]})" if command.role > usual else ""
    # Discord lists the options of all actions together, so some say whose they are.
    whose = f"With {command.name}: "
    does = [command.about, *(f"*{o.name}*: {o.about.removeprefix(whose)}" for o in command.options)]
    return f"- {', '.join(names)}{who}: " + " ".join(f"{each.rstrip('.')}." for each in does)


def settings() -> Iterator[str]:
    for section, group in groupby(SETTINGS.values(), key=lambda s: s.key.split(".")[0]):
        yield from (f"## {section}", "")
        for setting in group:
            is_switch = isinstance(setting.default, bool)
            takes = "" if is_switch else f" It takes {setting.expects}.".replace("*", r"\*")
            yield f"- `{setting.key}` = `{show(setting.default)}`: {setting.about}{takes}"
        yield ""


PAGES: dict[str, Callable[[], Iterator[str]]] = {"commands.md": commands, "settings.md": settings}


def fresh(page: str) -> str:
    lists = "".join(f"\n{line}" for line in PAGES[page]()) + "\n"
    text, found = _GENERATED.subn(
        lambda marks: marks[1] + lists + marks[2], (DOCS / page).read_text(encoding="utf-8")
    )
    assert found, f"{page} has lost its marks"
    return text


if __name__ == "__main__":
    for name in PAGES:
        (DOCS / name).write_text(fresh(name), encoding="utf-8", newline="\n")

"""Names that streamers, their scripts and their files rely on. Once listed, each stays for ever.

`python -m tests.test_public_surface` adds the new ones to the list. It never removes any.
"""

import asyncio
import hashlib
import re
import tempfile
from importlib.resources import files
from pathlib import Path

import pytest
import typer

from bot.adapters.discord.slash import declare
from bot.app import config_keys
from bot.cli.program import program
from config.keys import WEBHOOK_KEYS
from config.settings.tree import SETTINGS
from config.words import PLACEHOLDER, Words, default_lines
from tests.bot.adapters.web.routes import routes
from tests.chat import Chat
from tests.declared import COMMANDS

LIST = Path(__file__).parent / "released" / "surface.txt"


def chat_commands():
    for command in COMMANDS:
        yield from (f"chat {word}" for word in (command.name, *command.aliases))
        yield from (f"chat {word}" for word in command.common)
        for action in command.actions:
            yield from (f"chat {command.name} {word}" for word in (action.name, *action.aliases))


def slash_options(declared, path="slash"):
    for each in declared:
        yield (name := f"{path} {each['name']}")
        yield from (f"{name}={choice['value']}" for choice in each.get("choices") or ())
        yield from slash_options(each.get("options") or (), name)


def command_line(command, path="cli chatcade"):
    yield path
    for parameter in command.params:
        yield from (f"{path} {flag}" for flag in parameter.opts)
        # The data folder's variable is read before there is a config, and is named only here.
        yield from (
            f"variable {name}" for name in re.findall(r"CHATCADE_\w+", parameter.help or "")
        )
    for name, child in getattr(command, "commands", {}).items():
        yield from command_line(child, f"{path} {name}")


def public_routes(app):
    """Not those that only Chatcade's pages call. The loader file, which users keep, is no page."""
    for method, path in routes(app):
        is_internal = re.match(r"/(control|overlay|static|fonts|tunes)/", path)
        if not is_internal or path == "/overlay/ready":
            yield f"route {method} {path}"


def config_names():
    yield from (f"variable {name}" for name in config_keys().variables)
    yield from (f"config {key}" for key in config_keys().file)
    yield from (f"config communities.NAME.{key}" for key in config_keys().places | WEBHOOK_KEYS)
    for key, setting in SETTINGS.items():
        yield f"setting {key}"
        yield from (f"setting {key}={choice}" for choice in setting.choices)


def messages():
    for key, line in default_lines().items():
        yield f"message {key}"
        names = set(PLACEHOLDER.findall(line)) - {"prefix"}  # Which every line may use.
        yield from (f"message {key} {{{name}}}" for name in names)


def migrations():
    """A database that has had one never runs it again, so a change needs a new one."""
    for script in (files("bot.store") / "migrations").iterdir():
        if script.name.endswith(".sql"):
            digest = hashlib.sha256(script.read_text(encoding="utf-8").encode()).hexdigest()
            yield f"migration {script.name} {digest}"


def surface(app):
    return {
        *chat_commands(),
        *slash_options(declare(COMMANDS, Words())),
        *command_line(typer.main.get_command(program)),
        *public_routes(app),
        *config_names(),
        *messages(),
        *migrations(),
    }


def listed():
    return set(LIST.read_text(encoding="utf-8").splitlines())


@pytest.fixture
def present(chat):
    return surface(chat.app)


def test_nothing_released_is_gone_or_changed(present):
    assert sorted(listed() - present) == []


def test_all_that_is_public_is_listed(present):
    assert sorted(present - listed()) == [], "if meant, run python -m tests.test_public_surface"


async def add_to_the_list(folder):
    async with Chat(folder) as chat:
        names = surface(chat.app) | (listed() if LIST.exists() else set())
    LIST.write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(add_to_the_list(Path(scratch)))

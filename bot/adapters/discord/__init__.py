"""Discord, through discord.py."""

from typing import TYPE_CHECKING, Protocol

from bot.adapters.discord.config import DISCORD, KEYS, TRAITS, DiscordConfig
from bot.adapters.discord.setup import STEPS
from bot.host.checks import Checkup, Finding
from bot.host.inbox import Inbox
from bot.host.platform import Places, Platform, Tools

if TYPE_CHECKING:
    import discord


class _App(Protocol):
    def adapter_parts(self, platform: str) -> tuple[Inbox, Places, Tools]: ...


def create_client(app: _App) -> "discord.Client":
    """A fresh client that hasn't logged in, for what `bot.app.open_app` gave."""
    from bot.adapters.discord.client import Client
    from bot.adapters.discord.sender import DiscordSender

    inbox, places, tools = app.adapter_parts(DISCORD)
    message_content = tools.config.of(DiscordConfig).message_content
    return Client(inbox, places, tools, DiscordSender(tools), message_content=message_content)


async def _run(inbox: Inbox, places: Places, tools: Tools) -> None:
    from bot.adapters.discord.connection import run_discord

    await run_discord(inbox, places, tools)


async def _check(checkup: Checkup) -> list[Finding]:
    from bot.adapters.discord.checks import check

    return await check(checkup)


PLATFORM = Platform(
    DISCORD,
    TRAITS,
    KEYS,
    run=_run,
    is_set_up=lambda config: bool(config.of(DiscordConfig).token),  # It can find its own server.
    takes_guests=lambda config: config.of(DiscordConfig).any_server,
    steps=STEPS,
    check=_check,
)

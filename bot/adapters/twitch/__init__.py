"""Twitch chat: EventSub and Helix through twitchio when signed in, anonymous IRC otherwise."""

from bot.adapters.twitch.config import KEYS, TRAITS, TWITCH, TwitchConfig
from bot.adapters.twitch.setup import STEPS
from bot.host.checks import Checkup, Finding
from bot.host.inbox import Inbox
from bot.host.platform import Places, Platform, Tools


async def _run(inbox: Inbox, places: Places, tools: Tools) -> None:
    from bot.adapters.twitch.connection import run_twitch

    await run_twitch(inbox, places, tools)


async def _check(checkup: Checkup) -> list[Finding]:
    from bot.adapters.twitch.checks import check

    return await check(checkup)


PLATFORM = Platform(
    TWITCH,
    TRAITS,
    KEYS,
    run=_run,
    should_speak=lambda config: bool(config.of(TwitchConfig).client_id),
    steps=STEPS,
    check=_check,
)

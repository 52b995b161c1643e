"""What runs beside the host while live. Each part fails alone."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.adapters.webhook import run_webhooks
from bot.app import App
from bot.cli.redaction import redact
from bot.host.outlet import Connection, Health
from bot.model.players import Platform
from bot.store.backups import back_up_daily
from bot.store.integrity import BadDatabase
from config.errors import Problem
from config.model import Config

log = logging.getLogger(__name__)

Adapter = Callable[[App], Awaitable[None]]

FIRST_PAUSE = 2.0
LONGEST_PAUSE = 300.0  # Discord resets the token of a bot that logs in 1,000 times in a day.
BACKUP_LOOK = 3600.0
GRACE = 2.2  # Seconds for the platforms to hang up, and for a Twitch token's refresh to be saved.


async def _twitch(app: App) -> None:
    from bot.adapters.twitch import run_twitch

    await run_twitch(app)


async def _discord(app: App) -> None:
    from bot.adapters.discord import run_discord

    await run_discord(app)


def adapters(config: Config) -> dict[Platform, Adapter]:
    """Of the platforms that are set up. The others' libraries are never loaded."""
    wanted: dict[Platform, Adapter] = {}
    if any(community.twitch_channel for community in config.communities):
        wanted[Platform.TWITCH] = _twitch
    if config.discord.token:
        wanted[Platform.DISCORD] = _discord
    return wanted


@asynccontextmanager
async def running(app: App, platforms: dict[Platform, Adapter]) -> AsyncIterator[None]:
    parts = [asyncio.create_task(keep_up(app, *platform)) for platform in platforms.items()]
    parts.append(asyncio.create_task(keep_backups(app)))
    parts.append(asyncio.create_task(run_webhooks(app)))
    try:
        yield
    finally:
        try:
            await app.host.barrages.close()  # First, while chat can still be told.
        finally:
            for part in parts:
                part.cancel()
            await asyncio.wait(parts, timeout=GRACE)


async def keep_up(app: App, platform: Platform, adapter: Adapter) -> None:
    """Adapters mend their own connections. This is for what they didn't foresee."""
    clock, name, pause = app.host.clock, platform.title(), FIRST_PAUSE
    while True:
        began = clock.monotonic()
        try:
            return await adapter(app)
        except Problem as problem:
            log.error("%s is off until Chatcade is started again. %s", name, problem)
            app.host.health[platform] = Health(Connection.FAILED, redact(str(problem)))
            return None
        except Exception:
            if clock.monotonic() - began > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            log.exception("%s broke down. It is started again in %.0f s.", name, pause)
            app.host.health[platform] = Health(Connection.FAILED)
        if (task := asyncio.current_task()) and task.cancelling():
            return None
        await clock.sleep(pause)
        pause = min(pause * 2, LONGEST_PAUSE)


async def keep_backups(app: App) -> None:
    while True:
        try:
            if path := await asyncio.to_thread(back_up_daily, app.data_dir, app.host.clock.now()):
                log.info("Today's backup is %s", path)
        except BadDatabase as fault:
            log.error("No backup was made: %s Stop Chatcade and run `chatcade restore`.", fault)
        except (Problem, OSError) as problem:
            log.error("No backup was made, and the older ones are kept. %s", problem)
        await app.host.clock.sleep(BACKUP_LOOK)

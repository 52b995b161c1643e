"""What runs beside the host while live: platforms, webhooks and backups. Each fails alone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path

from bot.host.backoff import Backoff
from bot.host.clock import Clock
from bot.host.redaction import redact
from bot.model.community import Connection, PlaceStatus
from bot.store.backups import back_up_daily
from bot.store.integrity import BadDatabase
from config.errors import Problem

log = logging.getLogger(__name__)

FIRST_PAUSE = 2.0
LONGEST_PAUSE = 300.0  # Discord resets the token of a bot that logs in 1,000 times in a day.
BACKUP_LOOK = 3600.0
GRACE = 2.2  # Seconds for the platforms to hang up, and for a Twitch token's refresh to be saved.


class Supervisor:
    """At most one task under each name."""

    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def is_running(self, name: str) -> bool:
        return name in self._tasks and not self._tasks[name].done()

    def start(self, name: str, work: Coroutine[object, object, None]) -> None:
        assert not self.is_running(name)
        self._tasks[name] = asyncio.create_task(work, name=name)

    async def stop(self, *names: str) -> None:
        """One that will not stop is left behind."""
        if tasks := [self._tasks.pop(name) for name in names if name in self._tasks]:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=GRACE)

    async def stop_all(self) -> None:
        await self.stop(*self._tasks)


async def keep_up(
    title: str,
    run: Callable[[], Awaitable[None]],
    report: Callable[[PlaceStatus], None],
    clock: Clock,
) -> None:
    """Adapters mend their own connections. This is for what they didn't foresee."""
    backoff = Backoff(FIRST_PAUSE, LONGEST_PAUSE)
    while True:
        began = clock.monotonic()
        try:
            return await run()
        except Problem as problem:
            log.error("%s is off until the config is reloaded. %s", title, problem)
            report(PlaceStatus(Connection.FAILED, redact(str(problem))))
            return None
        except Exception:
            if clock.monotonic() - began > LONGEST_PAUSE:
                backoff.reset()
            log.exception("%s broke down. It is started again in %.0f s.", title, backoff.failed())
            report(PlaceStatus(Connection.FAILED))
        if (task := asyncio.current_task()) and task.cancelling():
            return None
        await clock.sleep(backoff.pause)


async def keep_backups(data_dir: Path, clock: Clock) -> None:
    while True:
        try:
            if path := await asyncio.to_thread(back_up_daily, data_dir, clock.now()):
                log.info("Today's backup is %s", path)
        except BadDatabase as fault:
            log.error(
                "No backup was made: %s Restore one under Tools, or with `chatcade restore`.", fault
            )
        except (Problem, OSError) as problem:
            log.error("No backup was made, and the older ones are kept. %s", problem)
        await clock.sleep(BACKUP_LOOK)

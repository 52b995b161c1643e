"""Stays connected to OBS through its restarts, until it kicks Chatcade out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.adapters.obs.client import ObsAway, ObsClient, ObsEvent, connect
from bot.adapters.obs.settings import ObsServer, read_server
from bot.adapters.obs.view import ObsState
from bot.host.clock import Clock
from bot.host.redaction import keep_secret
from bot.host.tasks import Alarm

log = logging.getLogger(__name__)

TRY_EVERY = 3.0  # Seconds, like the next.
TRY_PASSWORD_EVERY = 60.0  # OBS logs each wrong one, and may show an alert.


class ObsConnection:
    """`catch_up` is called after each try and each event, and again if OBS was busy."""

    def __init__(
        self,
        clock: Clock,
        on_event: Callable[[ObsEvent], None],
        catch_up: Callable[[], Awaitable[None]],
    ) -> None:
        self.state = ObsState.CONNECTING
        self.port: int | None = None
        self.client: ObsClient | None = None
        self._clock = clock
        self._on_event = on_event
        self._catch_up = catch_up
        self._alarm = Alarm(clock)
        self._refused: tuple[ObsServer, float] | None = None  # And when to try it again.

    def wake(self) -> None:
        self._alarm.ring()

    async def run(self, typed: ObsServer | None) -> None:
        self.state, self._refused = ObsState.CONNECTING, None
        while True:
            try:
                server = typed or await asyncio.to_thread(read_server)
                self._note(await self._try(server) if server else ObsState.NO_SETTINGS)
                await self._catch_up()
            except Exception:
                log.exception("The connection to OBS broke down. It is made again in a minute.")
                await self._clock.sleep(TRY_PASSWORD_EVERY)
            if self.state is ObsState.KICKED:
                return
            await self._clock.sleep(TRY_EVERY)

    async def _try(self, server: ObsServer) -> ObsState:
        now, self.port = self._clock.monotonic(), server.server_port
        if self._refused and self._refused[0] == server and now < self._refused[1]:
            return ObsState.WRONG_PASSWORD
        keep_secret(server.server_password)
        try:
            # Even if the settings say that it is off: they may be another install's.
            async with connect(server.server_port, server.server_password) as client:
                return await self._stay(client)
        except ObsAway as away:
            if away.state is ObsState.WRONG_PASSWORD:
                self._refused = server, now + TRY_PASSWORD_EVERY
            is_off = away.state is ObsState.NOT_RUNNING and not server.server_enabled
            return ObsState.SERVER_OFF if is_off else away.state

    async def _stay(self, client: ObsClient) -> ObsState:
        listening = asyncio.create_task(client.listen(self._hear))
        listening.add_done_callback(lambda _: self.wake())
        self.client = client
        self._note(ObsState.CONNECTED)
        try:
            while not listening.done():
                again: float | None = self._clock.monotonic() + TRY_EVERY
                with suppress(ObsAway):
                    await self._catch_up()
                    again = None
                await self._alarm.wait(again)
            return listening.result()
        finally:
            self.client = None
            listening.cancel()

    def _hear(self, event: ObsEvent) -> None:
        self._on_event(event)
        self.wake()

    def _note(self, state: ObsState) -> None:
        if state is not self.state:
            log.info("OBS: %s.", state.replace("_", " "))
        self.state = state

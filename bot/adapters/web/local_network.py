"""The switch that lets phones on the home network in, for people who can't give `--host`."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web

from bot.adapters.web.reach import network_address
from bot.store.tokens import write_private

log = logging.getLogger(__name__)

LOOK_EVERY = 5  # Seconds. A router may give the computer another address at any time.
_NOTE = b"While this file is here, other devices on this network can open Chatcade's pages.\n"


class LocalNetwork:
    """A second listener beside loopback's, so the overlay in OBS never notices the switch."""

    def __init__(self, data_dir: Path) -> None:
        self._consent = data_dir / "tokens" / "local-network.txt"
        self._changing = asyncio.Lock()
        self._server: web.Server | None = None
        self._listener: asyncio.Server | None = None
        self._address: str | None = None
        self._port = 0
        self.is_on = self._consent.exists()

    @property
    def url(self) -> str | None:
        """None while it is off, or the computer is on no private network."""
        return self._address and f"http://{self._address}:{self._port}"

    async def switch(self, *, on: bool) -> None:
        """Raises `OSError` if the choice can't be saved."""
        async with self._changing:
            if on:
                await asyncio.to_thread(write_private, self._consent, _NOTE)
            else:
                await asyncio.to_thread(self._consent.unlink, missing_ok=True)
            self.is_on = on
        await self.follow()

    @asynccontextmanager
    async def serving(self, server: web.Server | None, port: int) -> AsyncIterator[None]:
        self._server, self._port = server, port
        await self.follow()
        keeping = asyncio.create_task(self._keep_following())
        try:
            yield
        finally:
            keeping.cancel()
            self._close()
            self._server = None

    async def follow(self) -> None:
        async with self._changing:
            wanted = await asyncio.to_thread(_private_address) if self.is_on else None
            # On Windows, asyncio closes the socket if a caller hangs up as it is accepted.
            is_open = self._listener and all(s.fileno() >= 0 for s in self._listener.sockets)
            if wanted != self._address or not is_open:
                self._close()
                if wanted:
                    await self._listen(wanted)

    async def _keep_following(self) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY)
            await self.follow()

    async def _listen(self, address: str) -> None:
        if self._server is None:
            return
        try:
            loop = asyncio.get_running_loop()
            self._listener = await loop.create_server(self._server, address, self._port)
        except OSError as error:  # The page says so, and it is tried again.
            log.debug("Can't listen on %s: %s", address, error)
        else:
            self._address = address
            log.info("Other devices on this network can reach Chatcade at %s", self.url)

    def _close(self) -> None:
        if self._listener and self._server:
            self._listener.close()
            for each in self._server.connections:
                if each.transport and each.transport.get_extra_info("sockname")[0] == self._address:
                    each.transport.close()
        self._listener = self._address = None


LOCAL_NETWORK = web.AppKey("local_network", LocalNetwork)


def _private_address() -> str | None:
    """Never one that the whole internet can reach: that isn't what was agreed to."""
    address = network_address()
    return address if address and ip_address(address).is_private else None

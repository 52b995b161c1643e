"""The only way to the emote services: their own hosts, no redirects, and limits on each answer."""

import os
from http import HTTPStatus

import aiohttp

from bot.adapters.certificates import UNTRUSTED, certificate_watch, is_untrusted

LIST_HOSTS = ("7tv.io", "api.betterttv.net", "api.frankerfacez.com")
PICTURE_HOSTS = ("cdn.7tv.app", "cdn.betterttv.net", "cdn.frankerfacez.com")
STAND_IN = "CHATCADE_TEST_EMOTES_URL"  # It is asked for /HOST/PATH in place of every host.
PATIENCE = 15  # Seconds for a whole answer.

# Without the second, 7TV may send a whole set along with its id.
_HEADERS = {"User-Agent": "Chatcade", "X-7tv-Missing-EmoteSet-Aware": "1"}


class EmoteError(Exception):
    """Its text follows the name of the service."""


class NoSuchEmotes(EmoteError):
    pass


class TooManyBytes(EmoteError):
    pass


def is_at(address: str, hosts: tuple[str, ...]) -> bool:
    return address.startswith(tuple(f"https://{host}/" for host in hosts))


class EmoteClient:
    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    async def get(self, address: str, most: int) -> bytes:
        """`most` is in bytes, once the answer is unpacked."""
        if not is_at(address, LIST_HOSTS + PICTURE_HOSTS):
            raise EmoteError("named an address that isn't its own")
        if stand_in := os.environ.get(STAND_IN):
            address = stand_in + address.removeprefix("https:/")
        self._session = self._session or aiohttp.ClientSession(
            headers=_HEADERS,
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(PATIENCE),
            trace_configs=[certificate_watch()],
        )
        try:
            async with self._session.get(address, allow_redirects=False) as answer:
                if answer.status in (HTTPStatus.NOT_FOUND, HTTPStatus.BAD_REQUEST):
                    raise NoSuchEmotes("has nothing there")
                if answer.status != HTTPStatus.OK:
                    raise EmoteError(f"answered with the status {answer.status}")
                content = bytearray()
                async for chunk in answer.content.iter_any():
                    content += chunk
                    if len(content) > most:
                        raise TooManyBytes(f"sent more than {most:,} bytes")
                return bytes(content)
        except (aiohttp.ClientError, OSError) as error:
            why = f": {UNTRUSTED}" if is_untrusted(error) else ""
            raise EmoteError(f"can't be reached{why}") from None

    async def close(self) -> None:
        if self._session:
            await self._session.close()

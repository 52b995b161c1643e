"""twitchio's client, with errors that hold no secret and with no tokens of its own."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any, Protocol

import aiohttp
import twitchio
from twitchio.authentication.tokens import ManagedHTTPClient
from twitchio.http import HTTPClient, Route

from bot.adapters.certificates import UNTRUSTED, certificate_watch, is_untrusted
from bot.adapters.stream_chat.json_values import MISSHAPEN
from bot.adapters.twitch.config import TwitchConfig
from bot.adapters.twitch.timing import Timing


class TwitchError(Exception):
    """A request failed. `status` is 0 if there was no answer."""

    def __init__(self, reason: str, status: int = 0) -> None:
        super().__init__(f"{status} {reason}".strip() if status else reason)
        self.reason = reason
        self.status = status

    @property
    def is_refusal(self) -> bool:
        """Whether asking again would get the same answer."""
        return 400 <= self.status < 500 and self.status not in (408, 429)

    @property
    def is_stale_token(self) -> bool:
        reason = self.reason.lower()
        return self.status == 401 and "token" in reason and "scope" not in reason


def not_connected(error: Exception) -> TwitchError:
    reason = UNTRUSTED if is_untrusted(error) else f"no connection ({type(error).__name__})"
    return TwitchError(reason)


_NOT_TWITCH = "an answer that is not Twitch's"  # As from a hotel's Wi-Fi portal.


@contextmanager
def reading_answer() -> Iterator[None]:
    """An answer of the wrong shape is a failed request like any other."""
    try:
        yield
    except MISSHAPEN:
        raise TwitchError(_NOT_TWITCH) from None


class Bearer(Protocol):
    async def request(self, route: Route) -> object: ...


class Http(ManagedHTTPClient):
    """Goes round twitchio's refreshing, which has no lock and no end, and reuses spent tokens."""

    bearer: Bearer | None = None

    async def request(self, route: Route) -> Any:  # noqa: ANN401
        if self.bearer and not route.use_id:
            return await self.bearer.request(route)
        return await self.send(route)

    async def send(self, route: Route) -> object:
        try:
            return await HTTPClient.request(self, route)
        except twitchio.HTTPException as error:
            said = error.extra.get("message", "") if isinstance(error.extra, dict) else ""
            failure = TwitchError(_without_secrets(str(said), route), error.status)
        except TimeoutError:
            failure = TwitchError("no answer in time")
        except (aiohttp.ClientError, OSError, ValueError) as error:
            failure = not_connected(error)
        # Raised out here so that it has no context: those errors quote the URL, token and all.
        raise failure

    async def request_json(self, route: Route) -> Any:  # noqa: ANN401
        route.headers["Accept"] = "application/json"
        answer = await self.request(route)
        if not isinstance(answer, dict):
            raise TwitchError(_NOT_TWITCH)
        return answer


def _without_secrets(text: str, route: Route) -> str:
    secrets = [route.params.get("refresh_token"), route.params.get("device_code")]
    secrets.append(route.headers.get("Authorization", "").partition(" ")[2])
    for secret in filter(None, secrets):
        text = text.replace(str(secret), "…")
    return " ".join(text.split())[:200]


class Helix(twitchio.Client):
    """A plain client: `commands.Bot` ignores the streamer it signs in as, and misreads commands."""

    def __init__(self, client_id: str, session: aiohttp.ClientSession) -> None:
        super().__init__(client_id=client_id, session=session)
        self.web = self._http = Http(client_id=client_id, session=session, client=self)

    async def user_id(self, login: str) -> str | None:
        """None if there is no such channel."""
        try:
            with reading_answer():
                users = (await self.web.get_users(logins=[login]))["data"]
                return next((str(u["id"]) for u in users if u["login"].lower() == login), None)
        except TwitchError as error:
            if error.status == 400:  # Not even the form of a name.
                return None
            raise


@asynccontextmanager
async def open_api(config: TwitchConfig, timing: Timing) -> AsyncIterator[Helix]:
    Route.BASE = config.helix_url.rstrip("/") + "/"
    Route.ID_BASE = config.oauth_url.rstrip("/").removesuffix("/oauth2") + "/"
    # Below this level it logs what viewers say. Its client warns of a web server we don't use.
    logging.getLogger("twitchio").setLevel(logging.WARNING)
    logging.getLogger("twitchio.client").setLevel(logging.ERROR)
    timeout = aiohttp.ClientTimeout(timing.request)
    async with aiohttp.ClientSession(
        timeout=timeout, trace_configs=[certificate_watch()]
    ) as session:
        yield Helix(config.client_id or "", session)

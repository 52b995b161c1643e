"""The calls that Chatcade makes to YouTube's Data API, and what its errors mean."""

import codecs
import json
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from http import HTTPStatus
from typing import Any

import aiohttp

from bot.adapters.certificates import UNTRUSTED, certificate_watch, is_untrusted
from bot.adapters.stream_chat.json_values import MISSHAPEN, Json
from bot.adapters.youtube.config import YouTubeConfig
from bot.adapters.youtube.quota import LOOK, READ
from bot.adapters.youtube.timing import YouTubeTiming

MAX_PAGE = 8 * 2**20  # Characters. A full page of 2,000 messages has about a quarter of that.


_BAD_KEY = "Google doesn't know this API key, or it has expired. Copy it again, or make another"
_NOT_ENABLED = "The key's project doesn't have YouTube Data API v3. Enable it in Google's console"
_RESTRICTED = (
    "The key's restrictions keep Chatcade out. In Google's console, set its application "
    "restriction to None, and allow it YouTube Data API v3"
)
_KEY_FAULTS = {
    **dict.fromkeys(("keyInvalid", "keyExpired", "API_KEY_INVALID", "API_KEY_EXPIRED"), _BAD_KEY),
    **dict.fromkeys(("accessNotConfigured", "SERVICE_DISABLED"), _NOT_ENABLED),
    "ipRefererBlocked": _RESTRICTED,
}
_OVER = {"liveChatEnded", "liveChatDisabled", "liveChatNotFound"}


class YouTubeError(Exception):
    """Its text is ours, so it can be shown to mods and holds no key."""


class KeyRefused(YouTubeError):
    pass


class QuotaUsedUp(YouTubeError):
    pass


class NotThere(YouTubeError):
    """Also of a chat that is over."""


class NotPublic(YouTubeError):
    pass


class PlaceLost(YouTubeError):
    """The page token is no longer taken."""


def fault_of(answer: Json, status: int) -> YouTubeError:
    reasons: set[str] = set()
    with suppress(*MISSHAPEN):
        error = answer["error"]
        listed = (*error.get("errors", ()), *error.get("details", ()))
        reasons = {str(each.get("reason")) for each in listed}
        status = int(error.get("code", status))
    if why := next((_KEY_FAULTS[each] for each in reasons if each in _KEY_FAULTS), None):
        return KeyRefused(why)
    if any(each.startswith("API_KEY_") for each in reasons):
        return KeyRefused(_RESTRICTED)
    if reasons & {"quotaExceeded", "dailyLimitExceeded"}:
        return QuotaUsedUp("Today's quota is used up")
    if reasons & _OVER or (status == HTTPStatus.NOT_FOUND and reasons):
        return NotThere("YouTube doesn't have that")
    if "forbidden" in reasons:
        return NotPublic("the stream's chat is private or for members, and a key can't read that")
    if "pageTokenInvalid" in reasons:
        return PlaceLost("YouTube lost its place in the chat")
    return YouTubeError(f"YouTube didn't answer as it should ({status})")


class PageSplitter:
    """A streamed answer is one JSON array that grows, in chunks that end anywhere."""

    def __init__(self) -> None:
        self.rest = ""
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def feed(self, chunk: bytes) -> list[Json]:
        self.rest += self._decoder.decode(chunk)
        pages = []
        with suppress(ValueError, RecursionError):  # The page isn't whole yet.
            while rest := self.rest.lstrip("[], \t\r\n"):
                page, end = json.JSONDecoder().raw_decode(rest)
                pages.append(page)
                self.rest = rest[end:]
            self.rest = ""
        if len(self.rest) > MAX_PAGE:
            raise YouTubeError("YouTube's answer is too long")
        return pages


class DataApi:
    """`spend` is told the cost of each call. Every fault is a `YouTubeError`."""

    def __init__(
        self,
        session: aiohttp.ClientSession,
        base: str,
        timing: YouTubeTiming,
        spend: Callable[[int], None],
    ) -> None:
        self._session = session
        self._base = base
        self._timing = timing
        self._spend = spend

    async def items(self, path: str, **query: str) -> list[Json]:
        items = (await self._one(path, query, LOOK)).get("items")
        return items if isinstance(items, list) else []

    async def read(self, chat: str, token: str | None) -> Json:
        return await self._one("liveChat/messages", _chat_query(chat, token), READ)

    def stream(self, chat: str, token: str | None) -> aclosing[Any]:
        """Its pages come as chat does, until YouTube ends it."""
        patience = aiohttp.ClientTimeout(
            connect=self._timing.request, sock_read=self._timing.silence
        )
        path, query = "liveChat/messages/stream", _chat_query(chat, token)
        return aclosing(self._pages(path, query, READ, patience))

    async def _one(self, path: str, query: dict[str, str], cost: int) -> Json:
        patience = aiohttp.ClientTimeout(self._timing.request)
        pages = [page async for page in self._pages(path, query, cost, patience)]
        if not pages:
            raise YouTubeError("YouTube's answer is empty")
        return pages[0]

    async def _pages(
        self, path: str, query: dict[str, str], cost: int, patience: aiohttp.ClientTimeout
    ) -> AsyncGenerator[Json, None]:
        splitter = PageSplitter()
        try:
            async with self._session.get(
                self._base + path, params=query, timeout=patience, allow_redirects=False
            ) as answer:
                is_sound = answer.status == HTTPStatus.OK
                self._spend(cost if is_sound else LOOK)
                async for chunk in answer.content.iter_any():
                    for page in splitter.feed(chunk):
                        if not is_sound or not isinstance(page, dict) or "error" in page:
                            raise fault_of(page, answer.status)
                        yield page
                if not is_sound or splitter.rest:
                    raise fault_of(None, answer.status)
        except (aiohttp.ClientError, OSError) as error:
            why = UNTRUSTED if is_untrusted(error) else "YouTube can't be reached"
            raise YouTubeError(why) from None


def _chat_query(chat: str, token: str | None) -> dict[str, str]:
    query = {"liveChatId": chat, "part": "id,snippet,authorDetails", "maxResults": "2000"}
    return query | {"pageToken": token} if token else query


@asynccontextmanager
async def open_api(
    config: YouTubeConfig, timing: YouTubeTiming, spend: Callable[[int], None] = lambda _units: None
) -> AsyncIterator[DataApi]:
    headers = {"X-Goog-Api-Key": config.api_key or ""}  # In an address, it would reach logs.
    async with aiohttp.ClientSession(headers=headers, trace_configs=[certificate_watch()]) as web:
        yield DataApi(web, config.url, timing, spend)

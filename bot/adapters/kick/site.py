"""What Kick's website is asked before its socket is opened. None of it needs a sign-in."""

import json
import re
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http import HTTPStatus

import aiohttp
from yarl import URL

from bot.adapters.certificates import UNTRUSTED, certificate_watch, is_untrusted
from bot.adapters.kick.config import KickConfig, KickIds
from bot.adapters.kick.timing import KickTiming
from bot.adapters.stream_chat.json_values import MISSHAPEN, Json

MAX_ANSWER = 2**20  # Bytes, of an answer or of a frame.
CENTRIFUGO, PUSHER = "centrifugo", "pusher"

_SOCKET_HOST = re.compile(r"realtime\.[a-z0-9-]+\.platform\.kick\.com")
_PUSHER_WORD = re.compile(r"[A-Za-z0-9]{1,64}")
_PUSHER_QUERY = "protocol=7&client=js&version=8.4.0&flash=false"


class KickError(Exception):
    """Its text can be shown to mods."""


class KickRefusal(KickError):
    """The same again would be turned down again."""


class NoSuchChannel(KickError):
    pass


@dataclass(frozen=True)
class Service:
    provider: str
    url: str


class KickSite:
    def __init__(
        self, session: aiohttp.ClientSession, config: KickConfig, timing: KickTiming
    ) -> None:
        self.session = session
        self._config = config
        self._timing = timing
        self._realtime = f"{config.url or 'https://web.kick.com'}/api/v1/realtime"
        self._client = str(uuid.uuid4())

    async def look_up(self, slug: str) -> KickIds:
        answer = await self._ask("GET", self._config.channel_address(slug))
        try:
            room, user = answer["chatroom"]["id"], answer.get("user_id") or 0
            return KickIds(int(room), int(answer["id"]), int(user))
        except MISSHAPEN:
            raise KickRefusal("Kick's answer has no ids") from None

    async def service(self, ids: KickIds) -> Service:
        """Ask before each connection: Kick changes both the service and its key."""
        self._client = str(uuid.uuid4())
        offered = [{"provider": CENTRIFUGO}, {"provider": PUSHER}]
        body = {
            "client": {"id": self._client, "type": "web"},
            "capabilities": {"accepted_providers": offered},
        }
        url = f"{self._realtime}/channels/{ids.channel}/chat/connection"
        answer = await self._ask("POST", url, body)
        try:
            for each in answer["data"]["connections"]:
                if each["provider"] == CENTRIFUGO:
                    return Service(CENTRIFUGO, self._checked(each["credentials"]["url"]))
                if each["provider"] == PUSHER:
                    return Service(PUSHER, self._pusher_address(each["credentials"]))
        except MISSHAPEN:
            pass
        raise KickRefusal("Kick has changed its chat service. Look for a newer Chatcade")

    async def token(self) -> str:
        """A guest's, for the last service that was asked for."""
        url = f"{self._realtime}/auth/connection"
        answer = await self._ask("POST", url, {"client_id": self._client})
        try:
            return str(answer["data"]["token"])
        except MISSHAPEN:
            raise KickRefusal("Kick gave no guest's pass. Look for a newer Chatcade") from None

    def _checked(self, address: str) -> str:
        url = URL(address)
        if self._config.url:
            fits = url.scheme in ("ws", "wss") and url.host == URL(self._config.url).host
        else:
            fits = url.scheme == "wss" and bool(_SOCKET_HOST.fullmatch(url.host or ""))
        if not fits or url.user is not None:
            raise KickRefusal("Kick named a chat server that isn't its own")
        return str(url)

    def _pusher_address(self, credentials: Json) -> str:
        key, cluster = credentials["app_key"], credentials["cluster"]
        if not (_PUSHER_WORD.fullmatch(key) and _PUSHER_WORD.fullmatch(cluster)):
            raise KickRefusal("Kick named a chat server that isn't its own")
        base = self._config.url or f"https://ws-{cluster}.pusher.com"
        return f"ws{base.removeprefix('http')}/app/{key}?{_PUSHER_QUERY}"

    async def _ask(self, method: str, url: str, body: object = None) -> Json:
        patience = aiohttp.ClientTimeout(self._timing.request)
        try:
            async with self.session.request(
                method, url, json=body, allow_redirects=False, timeout=patience
            ) as answer:
                if answer.status == HTTPStatus.NOT_FOUND and method == "GET":
                    raise NoSuchChannel("Kick has no such channel")
                if answer.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                    raise KickError(f"Kick has a fault of its own ({answer.status})")
                if answer.status != HTTPStatus.OK:
                    raise KickRefusal(f"Kick turned Chatcade away ({answer.status})")
                content = b""
                async for chunk in answer.content.iter_any():
                    if len(content := content + chunk) > MAX_ANSWER:
                        raise KickRefusal("Kick's answer is too long")
        except (aiohttp.ClientError, OSError) as error:
            raise not_connected(error) from None
        try:
            return json.loads(content)
        except MISSHAPEN:
            raise KickRefusal("Kick sent a web page in place of an answer") from None


def not_connected(error: BaseException) -> KickError:
    return KickError(UNTRUSTED if is_untrusted(error) else "Kick can't be reached")


@asynccontextmanager
async def open_site(config: KickConfig, timing: KickTiming) -> AsyncIterator[KickSite]:
    async with aiohttp.ClientSession(
        headers={"Accept": "application/json", "User-Agent": "Chatcade"},
        trace_configs=[certificate_watch()],
    ) as session:
        yield KickSite(session, config, timing)

"""The signed-in account: its token goes on every Helix request, and is refreshed only here."""

import asyncio
import logging
import math
import time
from dataclasses import replace

from twitchio.http import Route

from bot.adapters.twitch.api import Helix, TwitchError, reading_answer
from bot.adapters.twitch.timing import Timing
from bot.adapters.twitch.token import CHAT_SCOPES, SIGN_IN_AGAIN, Token, TokenFile
from config.errors import Problem

log = logging.getLogger(__name__)

_LAST_WORDS = 1  # Seconds that a shutdown waits for a refresh under way.


class SignedOut(Exception):
    """The token will never work again. The text says why, and what to do."""


class Confidential(SignedOut):
    """Twitch's form suggests this client type, whose tokens only a secret renews."""

    def __init__(self) -> None:
        super().__init__(
            "The Twitch application's client type is Confidential, so its sign-in would end after "
            "4 hours. At https://dev.twitch.tv/console/apps register a new application with the "
            "client type Public, and sign in with its client id."
        )


class Replaced(Exception):
    """Someone has signed in anew while we were running."""


def _ended(why: str) -> SignedOut:
    return SignedOut(f"The Twitch sign-in no longer works: {why}. {SIGN_IN_AGAIN}")


async def renewed(api: Helix, token: Token) -> Token:
    """Spends `token`. Raises `SignedOut` if Twitch says no, and `TwitchError` if it is down."""
    try:
        with reading_answer():
            fresh = await api.web.refresh_token(token.refresh)
    except TwitchError as error:
        if error.status not in (400, 401, 403):
            raise TwitchError(f"the token could not be renewed: {error}") from None
        if "secret" in error.reason.lower():
            raise Confidential from None
        raise _ended("it was revoked, or has not been used for 30 days") from None
    return replace(token, access=fresh.access_token, refresh=fresh.refresh_token, renewed=True)


class Account:
    def __init__(self, api: Helix, file: TokenFile, token: Token, timing: Timing) -> None:
        self.api = api
        self.token = token
        self.saved = token  # Lags behind `token` while the disk is full.
        self._file = file
        self._timing = timing
        self._refreshing: asyncio.Task[None] | None = None
        self._disk = asyncio.Lock()
        self._unproven_since = -math.inf
        self._validated = -math.inf
        api.web.bearer = self

    async def request(self, route: Route) -> object:
        used = self.token
        try:
            return await self._send(route)
        except TwitchError as error:
            if not error.is_stale_token:
                raise
        await self._renew(used)
        return await self._send(route)

    async def validate(self, *, renew: bool = True) -> bool:
        """Whether the token works. Raises `SignedOut` if it never will, or can't serve for chat."""
        used = self.token
        try:
            await self._validate()
        except TwitchError as error:
            if error.status != 401:
                raise
            if not renew:
                return False
            await self._renew(used)
            await self._validate()
        if renew and not self.token.renewed:  # Better to learn of a fault now than in mid-stream.
            await self._renew(self.token)
        return True

    async def tend(self) -> None:
        """Call now and then: it does what has come due."""
        await self._save()
        if time.monotonic() - self._validated >= self._timing.validate:
            try:
                await self.validate()
            except TwitchError as error:  # Chat may well work all the same.
                log.debug("Twitch could not check the token: %s", error)

    async def close(self) -> None:
        """Twitch may have spent the old token already, so let a refresh reach the disk."""
        if task := self._refreshing:
            await asyncio.wait([task], timeout=_LAST_WORDS)
            task.cancel()
        self.api.web.bearer = None

    async def _send(self, route: Route) -> object:
        used = self.token
        route.headers["Authorization"] = f"Bearer {used.access}"
        answer = await self.api.web.send(route)
        if used.access == self.token.access:
            self._unproven_since = -math.inf
        return answer

    async def _validate(self) -> None:
        with reading_answer():
            facts = await self.api.web.validate_token(self.token.access)
            scopes = tuple(facts.scopes or ())
        if missing := [scope for scope in CHAT_SCOPES if scope not in scopes]:
            raise _ended(f"it lacks the permission {' and '.join(missing)}")
        self.token = replace(self.token, login=facts.login or self.token.login, scopes=scopes)
        self._validated = time.monotonic()

    async def _renew(self, used: Token) -> None:
        """All who find the token stale wait for one refresh, which none of them can cancel."""
        if self._refreshing is None or self._refreshing.done():
            if used.access != self.token.access:
                return
            if time.monotonic() - self._unproven_since < self._timing.refresh:
                raise TwitchError("Twitch refuses a token that it has just given")
            self._refreshing = asyncio.create_task(self._refresh())
            self._refreshing.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.shield(self._refreshing)

    async def _refresh(self) -> None:
        await self._save()
        self.token = await renewed(self.api, self.token)
        self._unproven_since = time.monotonic()
        await self._save(complain=True)

    async def _save(self, *, complain: bool = False) -> None:
        async with self._disk:
            on_disk = await asyncio.to_thread(self._file.usable, self.token.client_id)
            if on_disk and on_disk.refresh not in (self.saved.refresh, self.token.refresh):
                raise Replaced
            if (token := self.token) == self.saved:
                return
            try:
                await asyncio.to_thread(self._file.save, token)
            except Problem as problem:
                if complain:
                    log.warning("%s Chatcade goes on, and keeps trying to save it.", problem)
            else:
                self.saved = token

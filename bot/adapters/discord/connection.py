"""Staying connected to Discord, without ever spending the day's thousand logins.

discord.py may resume a session, but each new login is made here. Left to itself it logs in again
every five seconds when sessions are refused, resumes with no pause at all, waits up to 17 minutes
after an outage, and crashes if its very first connection fails.
"""

import asyncio
import logging
import sys
from collections import deque
from contextlib import suppress

import discord
from discord.gateway import ReconnectWebSocket

from bot.adapters.discord.client import Client
from bot.adapters.discord.config import DiscordConfig
from bot.adapters.discord.faults import FAULTS, BadToken, describe
from bot.adapters.discord.probe import check_token
from bot.adapters.discord.sender import DiscordSender
from bot.host.backoff import Backoff
from bot.host.inbox import Inbox
from bot.host.platform import Places, Tools
from bot.model.community import Connection, PlaceStatus
from config.errors import Problem

log = logging.getLogger(__name__)

LONGEST_WAIT = 30
LONGEST_WAIT_AFTER_LOGIN = 120  # Discord resets a token that logs in 1,000 times in a day.
STEADY_SECONDS = 900  # A connection that lasted so long starts the waits afresh.
DROPS_A_MINUTE = 5
CLOSE_SECONDS = 1

_BAD_TOKEN = 4004
_DENIED_INTENT = 4014
_HOPELESS = (4010, 4011, 4012, 4013, _DENIED_INTENT)  # Sharding, API version and intents.


class _Session(Client):
    """A client that logs in once."""

    def __init__(
        self,
        inbox: Inbox,
        places: Places,
        tools: Tools,
        sender: DiscordSender,
        *,
        message_content: bool,
    ) -> None:
        super().__init__(inbox, places, tools, sender, message_content=message_content)
        self.logged_in_at: float | None = None
        self._drops: deque[float] = deque(maxlen=DROPS_A_MINUTE)

    async def serve(self, token: str) -> None:
        try:
            await self.login(token)
            await self.connect(reconnect=False)
        finally:
            await self._hang_up()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:  # noqa: ARG002
        self.logged_in_at = self._tools.clock.monotonic()

    def dispatch(self, event: str, /, *args: object, **kwargs: object) -> None:
        # discord.py calls this as it is about to reconnect, and offers no other way to stop that.
        if event == "disconnect" and isinstance(sys.exception(), ReconnectWebSocket):
            self._check_resume()
        # It also still announces "ready" if it was closed just after a login, and crashes.
        if not self.is_closed():
            super().dispatch(event, *args, **kwargs)

    def _check_resume(self) -> None:
        self._inbox.report(None, PlaceStatus(Connection.CONNECTING))
        self._drops.append(now := self._tools.clock.monotonic())
        flapping = len(self._drops) == DROPS_A_MINUTE and now - self._drops[0] < 60
        if flapping or self.ws is None or self.ws.session_id is None:
            raise ConnectionError("The session can't be resumed")

    async def _hang_up(self) -> None:
        # A dead socket never answers a goodbye, and shutting down must not wait for it.
        with suppress(*FAULTS):
            async with asyncio.timeout(CLOSE_SECONDS):
                await self.close()
        await self.http.close()


async def run_discord(inbox: Inbox, places: Places, tools: Tools) -> None:
    """Serve Discord until cancelled. Never raises; returns early if trying again can't help."""
    inbox.report(None, PlaceStatus(Connection.CONNECTING))
    try:
        await _stay_connected(inbox, places, tools)
    except Problem as problem:
        log.error("%s Everything else keeps running.", problem)
        key = "bad_token" if isinstance(problem, BadToken) else "refused"
        inbox.report(
            None, PlaceStatus(Connection.FAILED, places.main.words(f"discord.health.{key}"))
        )


async def _stay_connected(inbox: Inbox, places: Places, tools: Tools) -> None:
    config, clock = tools.config.of(DiscordConfig), tools.clock
    token, message_content = config.token or "", config.message_content
    check_token(token)
    sender, backoff, told = DiscordSender(tools), Backoff(1, LONGEST_WAIT_AFTER_LOGIN), False
    while True:
        session = _Session(inbox, places, tools, sender, message_content=message_content)
        fault = await _serve(session, token)
        code = fault.code if isinstance(fault, discord.ConnectionClosed) else None
        if code == _DENIED_INTENT and message_content:
            message_content, told = False, True
            log.warning(
                "The Message Content intent is off for this Discord application, so Chatcade goes "
                "on without it: commands need a slash or a mention, and Discord's chat makes no "
                "barriers. To change that, turn it on under Bot at "
                "https://discord.com/developers/applications and start Chatcade again."
            )
        else:
            _give_up_if_hopeless(fault, code)
            if session.was_ready or not told:
                log.warning("Discord is out of reach (%s). Chatcade keeps trying.", describe(fault))
            told = True
            detail = places.main.words("discord.health.retrying")
            inbox.report(None, PlaceStatus(Connection.FAILED, detail))
        since = session.logged_in_at
        if since is not None and clock.monotonic() - since >= STEADY_SECONDS:
            backoff.reset()
        # Discord takes one login in five seconds.
        shortest, longest = (1, LONGEST_WAIT) if since is None else (5, LONGEST_WAIT_AFTER_LOGIN)
        await clock.sleep(min(backoff.failed(at_least=shortest), longest))


async def _serve(session: _Session, token: str) -> Exception:
    """Why the session ended."""
    try:
        await session.serve(token)
    except (*FAULTS, discord.DiscordException) as fault:
        return fault
    except Exception as fault:
        log.exception("The Discord connection broke down")
        return fault
    return ConnectionError()


def _give_up_if_hopeless(fault: Exception, code: int | None) -> None:
    unauthorised = isinstance(fault, discord.HTTPException) and fault.status == 401
    if isinstance(fault, discord.LoginFailure) or unauthorised or code == _BAD_TOKEN:
        raise BadToken
    if code in _HOPELESS:
        raise Problem(f"Discord refuses this bot (code {code}). Look for a newer Chatcade.")

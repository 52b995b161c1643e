"""Keeps Twitch chat heard: signed in where that works, and anonymously where it doesn't."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import NoReturn

from bot.adapters.twitch.account import Account, Replaced, SignedOut
from bot.adapters.twitch.api import Helix, TwitchError, open_api
from bot.adapters.twitch.irc import Irc
from bot.adapters.twitch.outbox import Outbox
from bot.adapters.twitch.race import race
from bot.adapters.twitch.room import Room
from bot.adapters.twitch.session import Session
from bot.adapters.twitch.signin import DeviceCode, Expired, ask_for_token
from bot.adapters.twitch.status import Status
from bot.adapters.twitch.timing import Timing
from bot.adapters.twitch.token import SIGN_IN_AGAIN, Token, TokenFile
from bot.app import App
from bot.model.players import Platform
from config.errors import Problem

log = logging.getLogger(__name__)


async def run_twitch(app: App, timing: Timing | None = None) -> None:
    """Serve every community that has a Twitch channel, until cancelled. Never raises."""
    timing = timing or Timing()
    while any(community.twitch_channel for community in app.host.communities):
        try:
            await _Connection(app, timing).run()
        except Exception:
            log.exception("The link to Twitch failed, and is being started again")
            await asyncio.sleep(timing.last_retry)


class _Connection:
    def __init__(self, app: App, timing: Timing) -> None:
        self._host = host = app.host
        self._config = app.config.twitch
        self._file = TokenFile(app.data_dir)
        self._timing = timing
        self._status = Status(host)
        self._outbox = Outbox(self._status, timing)
        self._rooms = [
            Room(host, c, self._outbox.answer) for c in host.communities if c.twitch_channel
        ]
        self._anonymous: list[Room] = []
        self._changed = asyncio.Event()

    async def run(self) -> None:
        self._host.outlets[Platform.TWITCH] = self._outbox
        try:
            if self._config.client_id:
                await race(self._read_anonymously(), self._stay_signed_in())
            else:
                self._cover(self._rooms)
                await self._read_anonymously()
        finally:
            self._file.release()
            self._status.close()
            self._host.outlets.pop(Platform.TWITCH, None)

    def _cover(self, rooms: Sequence[Room]) -> None:
        """Read just these channels anonymously."""
        if list(rooms) != self._anonymous:
            self._anonymous = list(rooms)
            self._changed.set()

    async def _read_anonymously(self) -> NoReturn:
        async def read() -> None:
            async with Irc(self._config.irc_url, self._timing) as irc:
                await irc.read(self._anonymous, self._status.joined)

        while True:
            self._changed.clear()
            if self._anonymous:
                await race(self._persist("IRC", read), self._changed.wait())
                self._status.parted()
            else:
                await self._changed.wait()

    async def _persist(self, way: str, attempt: Callable[[], Awaitable[None]]) -> NoReturn:
        pause = 0.0
        while True:
            began = time.monotonic()
            try:
                await attempt()
            except TwitchError as error:
                self._status.failed(way, error)
            if time.monotonic() - began > self._timing.silence + self._timing.welcome:
                pause = 0
            if way == "EventSub" and pause:  # One quick retry mends most drops.
                self._cover(self._rooms)
            await asyncio.sleep(pause)
            pause = self._timing.longer(pause)

    async def _stay_signed_in(self) -> NoReturn:
        while not self._file.claim():  # `chatcade doctor` has it for a moment.
            self._cover(self._rooms)
            await asyncio.sleep(self._timing.first_retry)
        dead: Token | None = None
        async with open_api(self._config, self._timing) as api:
            while True:
                token = await self._saved_token(dead)
                if token is None:
                    self._status.signed_out("signed_out" if dead else "not_signed_in")
                    self._cover(self._rooms)
                    token = await race(self._ask(api), self._await_setup(dead))
                account = Account(api, self._file, token, self._timing)
                try:
                    await self._serve(account)
                except Replaced:
                    log.info("Twitch: changing to the new sign-in")
                except SignedOut as why:
                    log.warning("The Twitch sign-in no longer works: %s. %s", why, SIGN_IN_AGAIN)
                    dead = account.saved
                    await asyncio.sleep(self._timing.first_retry)

    async def _serve(self, account: Account) -> None:
        def hearing(heard: Sequence[Room]) -> None:
            self._status.subscribed(heard)
            self._cover([room for room in self._rooms if room.id and room not in heard])
            self._outbox.stir()

        async def listen() -> None:
            session = Session(account, self._rooms, self._status, self._timing, hearing)
            await session.run(self._config.eventsub_url)

        self._status.signed_in(account.token.login)
        self._outbox.open(self._rooms)
        try:
            await race(self._persist("EventSub", listen), self._outbox.run(account))
        finally:
            self._outbox.close()
            for room in self._rooms:
                room.speaker, room.has_role = None, False
            await account.close()

    async def _saved_token(self, dead: Token | None) -> Token | None:
        token = await asyncio.to_thread(self._file.usable, self._config.client_id)
        return None if token == dead else token

    async def _await_setup(self, dead: Token | None) -> Token:
        """`chatcade setup` may sign in from another window."""
        while True:
            await asyncio.sleep(self._timing.check)
            if token := await self._saved_token(dead):
                return token

    async def _ask(self, api: Helix) -> Token:
        pause, told = 0.0, ""
        while True:
            try:
                token = await ask_for_token(api, _show)
                await asyncio.to_thread(self._file.save, token)
            except Expired:
                pause, trouble = self._timing.first_retry, told
            except Problem as problem:
                pause, trouble = self._timing.ask_again, str(problem)
            except TwitchError as error:
                pause = self._timing.longer(pause)
                trouble = f"Twitch can't be asked for a sign-in link yet: {error}."
            else:
                log.info("Twitch: signed in as %s", token.login)
                return token
            if trouble != told:
                log.warning("%s", told := trouble)
            await asyncio.sleep(pause)


def _show(device: DeviceCode) -> None:
    log.warning(
        "To let Chatcade answer in Twitch chat, open %s and enter the code %s. "
        "Until then it only reads.",
        device.url,
        device.code,
        extra={"window_only": True},  # Whoever has the code can sign in instead.
    )

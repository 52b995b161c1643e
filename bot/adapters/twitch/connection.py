"""Keeps Twitch chat heard: signed in where that works, and anonymously where it doesn't."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import NoReturn

from bot.adapters.stream_chat.outbox import Outbox, OutboxTiming
from bot.adapters.stream_chat.race import race
from bot.adapters.twitch.account import Account, Confidential, Replaced, SignedOut
from bot.adapters.twitch.api import Helix, TwitchError, open_api
from bot.adapters.twitch.chat import TwitchChat
from bot.adapters.twitch.config import TwitchConfig
from bot.adapters.twitch.irc import Irc
from bot.adapters.twitch.session import Session
from bot.adapters.twitch.signin import DeviceCode, Expired, ask_for_token
from bot.adapters.twitch.speaker import TwitchSpeaker
from bot.adapters.twitch.status import Status
from bot.adapters.twitch.timing import Timing
from bot.adapters.twitch.token import Token, TokenFile
from bot.host.inbox import Inbox
from bot.host.platform import Places, Tools
from config.errors import Problem

log = logging.getLogger(__name__)


async def run_twitch(
    inbox: Inbox, places: Places, tools: Tools, timing: Timing | None = None
) -> None:
    """Serve every channel, until cancelled. Never raises."""
    timing = timing or Timing()
    while True:
        try:
            await _Connection(inbox, places, tools, timing).run()
        except Exception:
            log.exception("The connection to Twitch failed, and is being started again")
            await asyncio.sleep(timing.last_retry)


class _Connection:
    def __init__(self, inbox: Inbox, places: Places, tools: Tools, timing: Timing) -> None:
        self._config = tools.config.of(TwitchConfig)
        self._file = TokenFile(tools.data_dir)
        self._timing = timing
        self._outbox = Outbox(
            OutboxTiming(timing.window, timing.gap, timing.stale, timing.last_retry)
        )
        self._chats = [
            TwitchChat(place, inbox, tools.tasks, self._outbox.answer) for place in places
        ]
        self._status = Status(self._chats)
        self._anonymous: list[TwitchChat] = []
        self._changed = asyncio.Event()
        inbox.attach(self._outbox)

    async def run(self) -> None:
        if self._config.client_id:
            await race(self._read_anonymously(), self._stay_signed_in())
        else:
            self._cover(self._chats)
            await self._read_anonymously()

    def _cover(self, chats: Sequence[TwitchChat]) -> None:
        """Read just these channels anonymously."""
        if list(chats) != self._anonymous:
            self._anonymous = list(chats)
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
        backoff = self._timing.backoff()
        while True:
            began = time.monotonic()
            try:
                await attempt()
            except TwitchError as error:
                self._status.failed(way, error)
            if time.monotonic() - began > self._timing.silence + self._timing.welcome:
                backoff.reset()
            if way == "EventSub" and backoff.pause:  # One quick retry mends most drops.
                self._cover(self._chats)
            await asyncio.sleep(backoff.pause)
            backoff.failed()

    async def _stay_signed_in(self) -> NoReturn:
        dead: Token | None = None
        lack = "not_signed_in"
        async with open_api(self._config, self._timing) as api:
            while True:
                while not self._file.claim():  # `chatcade doctor` has it for a moment.
                    self._cover(self._chats)
                    await asyncio.sleep(self._timing.first_retry)
                try:
                    if token := await self._saved_token(dead):
                        await self._serve(account := Account(api, self._file, token, self._timing))
                except Replaced:
                    log.info("Twitch: changing to the new sign-in")
                except SignedOut as why:
                    log.warning("%s", why)
                    dead = account.saved
                    lack = "confidential" if isinstance(why, Confidential) else "signed_out"
                    await asyncio.sleep(self._timing.first_retry)
                finally:
                    self._file.release()  # So `chatcade doctor` can try a dead token itself.
                if token is None:
                    self._status.signed_out(lack)
                    self._cover(self._chats)
                    # Another sign-in to a Confidential application would end the same way.
                    asking = () if lack == "confidential" else (self._ask(api),)
                    await race(self._await_setup(dead), *asking)

    async def _serve(self, account: Account) -> None:
        def hearing(heard: Sequence[TwitchChat]) -> None:
            self._status.subscribed(heard)
            self._cover([chat for chat in self._chats if chat.id and chat not in heard])
            self._outbox.stir()

        async def listen() -> None:
            session = Session(account, self._chats, self._status, self._timing, hearing)
            await session.run(self._config.eventsub_url)

        self._status.signed_in(account.token.login)
        self._outbox.open(chat.place for chat in self._chats)
        speaker = TwitchSpeaker(account, self._chats, self._status, self._timing.gap)
        try:
            await race(self._persist("EventSub", listen), self._outbox.run(speaker))
        finally:
            self._outbox.close()
            for chat in self._chats:
                chat.speaker, chat.has_role = None, False
            await account.close()

    async def _saved_token(self, dead: Token | None) -> Token | None:
        token = await asyncio.to_thread(self._file.usable, self._config.client_id)
        return None if token == dead else token

    async def _await_setup(self, dead: Token | None) -> None:
        """`chatcade setup` may sign in from another window."""
        while not await self._saved_token(dead):  # noqa: ASYNC110 - Only the file can tell.
            await asyncio.sleep(self._timing.first_retry)

    async def _ask(self, api: Helix) -> None:
        backoff, told = self._timing.backoff(), ""
        while True:
            try:
                token = await ask_for_token(api, _show)
                await asyncio.to_thread(self._file.save, token)
            except Expired:
                pause, trouble = self._timing.first_retry, told
            except Problem as problem:
                pause, trouble = self._timing.ask_again, str(problem)
            except TwitchError as error:
                pause = backoff.failed()
                trouble = f"Twitch can't be asked for a sign-in link yet: {error}."
            else:
                log.info("Twitch: signed in as %s", token.login)
                return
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

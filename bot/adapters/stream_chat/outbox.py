"""All that the bot says in streams' chats on one platform, one line at a time in each."""

import asyncio
import logging
import math
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import NoReturn, Protocol

from bot.adapters.stream_chat.backlog import REPEAT, Backlog, Piece, Rank
from bot.adapters.stream_chat.rate_limit import LineBudget, LineLimits, Urgency
from bot.host.backoff import Backoff
from bot.model.community import Community, Place
from bot.model.message import Message, Role
from bot.model.players import Channel
from bot.model.reply import Reply

log = logging.getLogger(__name__)


class SendResult(Enum):
    SENT = auto()
    UNREACHABLE = auto()
    TOO_FAST = auto()  # For the account, in any chat.
    SLOW_MODE = auto()
    MUTED = auto()
    DUPLICATE = auto()
    HELD = auto()  # By a filter, for what it says.
    REFUSED = auto()


class Speaker(Protocol):
    """The platform's part."""

    def limits(self, place: Place) -> LineLimits | None:
        """None while nothing can be said there."""

    async def send(self, place: Place, line: str) -> tuple[SendResult, str]:
        """With the platform's own code for it, for the log."""


@dataclass(frozen=True)
class OutboxTiming:
    """In seconds."""

    window: float  # Of the limits on lines, and of the rule against repeats.
    gap: float  # Between looks at whether a limit has been raised.
    stale: float  # After which a waiting reply is no longer worth saying.
    last_retry: float  # The longest pause while the platform can't be reached.


@dataclass
class _Waiting:
    place: Place
    backlog: Backlog
    unreachable: Backoff
    # Such a refusal names no end, so the waits grow to a whole window.
    too_fast: Backoff
    last_line: str = ""
    last_at: float = -math.inf


class Outbox:
    """A `Sender`. What it is given while it isn't open is dropped."""

    def __init__(self, timing: OutboxTiming) -> None:
        self._timing = timing
        self._chats: dict[int, _Waiting] = {}
        self._budget = LineBudget(timing.window)
        self._stirred = asyncio.Event()

    def open(self, places: Iterable[Place]) -> None:
        self.close()
        timing = self._timing
        for place in places:
            longest_line = place.community.traits(place.platform).longest_line
            assert longest_line
            self._chats[place.community.id] = _Waiting(
                place,
                Backlog(longest_line, timing.window, timing.stale),
                Backoff(timing.gap * 2, timing.last_retry),
                Backoff(timing.gap * 2, timing.window),
            )

    def close(self) -> None:
        self._chats = {}

    def say(self, community: Community, channel: Channel, reply: Reply) -> None:  # noqa: ARG002
        self._add(community, reply, Rank.NEWS if reply.board else Rank.ANSWER)

    def announce(self, community: Community, reply: Reply, origin: Channel | None) -> None:  # noqa: ARG002
        self._add(community, reply, Rank.ANNOUNCEMENT)

    def answer(self, message: Message, reply: Reply) -> None:
        for_mod = message.role is not Role.VIEWER
        if reply.board:
            rank = Rank.NEWS if reply.board.over else Rank.BOARD
        else:  # Asides are thinned out, but a mod must get every answer.
            rank = Rank.ASIDE if reply.private and not for_mod else Rank.ANSWER
        self._add(message.community, reply, rank, message.text, for_mod=for_mod)

    def stir(self) -> None:
        """Look again at what may be said: a setting or a chat has changed."""
        self._stirred.set()

    async def run(self, speaker: Speaker) -> NoReturn:
        """Raises what `speaker` raises."""
        sending: set[asyncio.Task[None]] = set()  # So that a slow answer holds up no other chat.
        try:
            while True:
                self._stirred.clear()
                for task in [task for task in sending if task.done()]:
                    sending.remove(task)
                    task.result()
                now = time.monotonic()
                chat, urgency, ready = self._next(speaker, now)
                if chat and ready <= now:
                    line, pieces = chat.backlog.next_line(chat.place.community.words, now, urgency)
                    self._budget.spend(chat.place, pieces[0].urgency, now)
                    task = asyncio.create_task(self._speak(speaker, chat, line, pieces))
                    task.add_done_callback(lambda _: self.stir())
                    sending.add(task)
                    continue
                # Not for the whole wait: our echo may show a role, and with it a higher limit.
                patience = min(ready - now, self._timing.gap) if chat else None
                with suppress(TimeoutError):
                    async with asyncio.timeout(patience):
                        await self._stirred.wait()
        finally:
            for task in sending:
                task.cancel()
            await asyncio.gather(*sending, return_exceptions=True)

    def _add(
        self,
        community: Community,
        reply: Reply,
        rank: Rank,
        typed: str = "",
        *,
        for_mod: bool = False,
    ) -> None:
        if chat := self._chats.get(community.id):
            now = time.monotonic()
            chat.backlog.add(reply, rank, community.words, now, typed=typed, for_mod=for_mod)
            self._stirred.set()

    def _next(self, speaker: Speaker, now: float) -> tuple[_Waiting | None, Urgency, float]:
        """Of the lines that may be said first, an urgent one, or that of the quietest chat."""
        best: tuple[_Waiting | None, Urgency] = None, Urgency.ORDINARY
        first, shared = (math.inf, False, -math.inf), len(self._chats) > 1
        for chat in self._chats.values():
            if (waiting := chat.backlog.waiting(now)) and (limits := speaker.limits(chat.place)):
                for urgency in dict.fromkeys(piece.urgency for piece in waiting):
                    ready = max(self._budget.ready(chat.place, limits, urgency, shared=shared), now)
                    if (order := (ready, urgency is Urgency.ORDINARY, chat.last_at)) < first:
                        best, first = (chat, urgency), order
        return *best, first[0]

    async def _speak(
        self, speaker: Speaker, chat: _Waiting, line: str, pieces: list[Piece]
    ) -> None:
        place = chat.place
        if line == chat.last_line and time.monotonic() - chat.last_at < self._timing.window:
            line += REPEAT
        try:
            result, code = await speaker.send(place, line)
        finally:
            self._budget.answered(place, now := time.monotonic())
        if result in (SendResult.SENT, SendResult.DUPLICATE):
            chat.last_line, chat.last_at = line, now
        match result:
            case SendResult.SENT:
                chat.backlog.remove(pieces)
                chat.unreachable.reset()
                chat.too_fast.reset()
            case SendResult.UNREACHABLE:
                self._budget.hold(place, now + chat.unreachable.failed())
            case SendResult.TOO_FAST:
                self._budget.hold(None, now + chat.too_fast.failed())
            case SendResult.SLOW_MODE:
                self._budget.hold(place, now + chat.too_fast.failed())
            case SendResult.MUTED:  # A time-out comes with no duration, so try again now and then.
                self._budget.hold(place, now + self._timing.window / 2)
            case _:
                _refused(
                    chat, pieces, code, is_final=result is SendResult.HELD and len(pieces) == 1
                )


def _refused(chat: _Waiting, pieces: list[Piece], code: str, *, is_final: bool) -> None:
    for piece in pieces:
        piece.refusals += 1
    if lost := [piece for piece in pieces if is_final or piece.refusals > 1]:
        chat.backlog.remove(lost)
        place = chat.place
        title = place.community.title_of(place.platform)
        log.warning("%s would not show a reply in %s's chat: %s", title, place.id, code)

"""All that the bot says in streams' chats on one platform goes through here, one line at a time."""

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
from bot.adapters.stream_chat.rate_limit import LineBudget, LineLimits
from bot.host.backoff import Backoff
from bot.model.community import Community, Place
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
    last_line: str = ""
    last_at: float = -math.inf


class Outbox:
    """A `Sender`. What it is given while it isn't open is dropped."""

    def __init__(self, timing: OutboxTiming) -> None:
        self._timing = timing
        self._chats: dict[int, _Waiting] = {}
        self._budget = LineBudget(timing.window)
        self._stirred = asyncio.Event()
        self._unreachable = Backoff(timing.gap * 2, timing.last_retry)
        # Such a refusal names no end, so the waits grow to a whole window.
        self._too_fast = Backoff(timing.gap * 2, timing.window)

    def open(self, places: Iterable[Place]) -> None:
        self.close()
        for place in places:
            longest_line = place.community.traits(place.platform).longest_line
            assert longest_line
            backlog = Backlog(longest_line, self._timing.window, self._timing.stale)
            self._chats[place.community.id] = _Waiting(place, backlog)

    def close(self) -> None:
        self._chats = {}

    def say(self, community: Community, channel: Channel, reply: Reply) -> None:  # noqa: ARG002
        self._add(community, reply, Rank.NEWS if reply.board else Rank.ANSWER)

    def announce(self, community: Community, reply: Reply, origin: Channel | None) -> None:  # noqa: ARG002
        self._add(community, reply, Rank.ANNOUNCEMENT)

    def answer(self, community: Community, reply: Reply) -> None:
        if reply.board:
            rank = Rank.NEWS if reply.board.over else Rank.BOARD
        else:
            rank = Rank.ASIDE if reply.private else Rank.ANSWER
        self._add(community, reply, rank)

    def stir(self) -> None:
        """Look again at what may be said: a setting or a chat has changed."""
        self._stirred.set()

    async def run(self, speaker: Speaker) -> NoReturn:
        while True:
            self._stirred.clear()
            now = time.monotonic()
            chat, ready = self._next(speaker, now)
            if chat and ready <= now:
                await self._speak(speaker, chat, now)
                continue
            # Not for the whole wait: our echo may show a role, and with it a higher limit.
            patience = min(ready - now, self._timing.gap) if chat else None
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    await self._stirred.wait()

    def _add(self, community: Community, reply: Reply, rank: Rank) -> None:
        if chat := self._chats.get(community.id):
            chat.backlog.add(reply, rank, community.words, time.monotonic())
            self._stirred.set()

    def _next(self, speaker: Speaker, now: float) -> tuple[_Waiting | None, float]:
        """Of the chats that may be spoken in, announcements first and then the longest wait."""
        best, first = None, (math.inf, True, math.inf)
        for chat in self._chats.values():
            if (waiting := chat.backlog.waiting(now)) and (limits := speaker.limits(chat.place)):
                urgent = waiting[0].rank is Rank.ANNOUNCEMENT
                ready = max(self._budget.ready(chat.place, limits, urgent), now)
                if (order := (ready, not urgent, waiting[0].since)) < first:
                    best, first = chat, order
        return best, first[0]

    async def _speak(self, speaker: Speaker, chat: _Waiting, now: float) -> None:
        place = chat.place
        line, pieces = chat.backlog.next_line(place.community.words, now)
        if line == chat.last_line and now - chat.last_at < self._timing.window:
            line += REPEAT
        result, code = await speaker.send(place, line)
        now = time.monotonic()
        self._budget.spend(place, pieces[0].rank is Rank.ANNOUNCEMENT, now)
        if result in (SendResult.SENT, SendResult.DUPLICATE):
            chat.last_line, chat.last_at = line, now
        match result:
            case SendResult.SENT:
                chat.backlog.remove(pieces)
                self._unreachable.reset()
                self._too_fast.reset()
            case SendResult.UNREACHABLE:
                self._budget.hold(None, now + self._unreachable.failed())
            case SendResult.TOO_FAST:
                self._budget.hold(None, now + self._too_fast.failed())
            case SendResult.SLOW_MODE:
                self._budget.hold(place, now + self._too_fast.failed())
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

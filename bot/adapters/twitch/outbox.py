"""All that the bot says on Twitch goes through here, one line at a time."""

import asyncio
import logging
import math
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from twitchio import MessageRejectedError

from bot.adapters.twitch.account import Account
from bot.adapters.twitch.allowance import Allowance
from bot.adapters.twitch.api import MISSHAPEN, TwitchError
from bot.adapters.twitch.backlog import REPEAT, Backlog, Piece, Rank
from bot.adapters.twitch.room import Room
from bot.adapters.twitch.status import Status
from bot.adapters.twitch.timing import Timing
from bot.host.community import Community
from bot.host.reply import Reply
from bot.model.players import Channel

log = logging.getLogger(__name__)

# Twitch's reasons are an open set, and are spelt in more than one way. These are parts of them.
_TOO_FAST = ("ratelimit", "rate_limit", "slow")
_MUTED = ("timed", "ban", "follow", "sub", "emote", "verif", "suspend", "forbidden")
_HELD = ("automod", "rejected")


@dataclass
class _Desk:
    room: Room
    backlog: Backlog
    last_line: str = ""
    last_at: float = -math.inf


class Outbox:
    """Twitch's `Outlet`. While nobody is signed in, what it is given is dropped."""

    def __init__(self, status: Status, timing: Timing) -> None:
        self._status = status
        self._timing = timing
        self._desks: dict[int, _Desk] = {}
        self._allowance = Allowance(timing)
        self._stirred = asyncio.Event()
        self._pause = 0.0

    def open(self, rooms: Sequence[Room]) -> None:
        timing = self._timing
        self._desks = {
            r.community.id: _Desk(r, Backlog(timing.window, timing.stale)) for r in rooms
        }

    def close(self) -> None:
        self._desks = {}

    def say(self, community: Community, _channel: Channel, reply: Reply) -> None:
        self._add(community, reply, Rank.NEWS if reply.board else Rank.ANSWER)

    def announce(self, community: Community, reply: Reply, _origin: Channel | None) -> None:
        self._add(community, reply, Rank.ANNOUNCEMENT)

    def answer(self, room: Room, reply: Reply) -> None:
        if reply.board:
            rank = Rank.NEWS if reply.board.over else Rank.BOARD
        else:
            rank = Rank.ASIDE if reply.private else Rank.ANSWER
        self._add(room.community, reply, rank)

    def stir(self) -> None:
        """Look again at what may be said: a setting or a channel has changed."""
        self._stirred.set()

    async def run(self, account: Account) -> NoReturn:
        while True:
            self._stirred.clear()
            now = time.monotonic()
            desk, ready = self._next(now)
            if desk and ready <= now:
                await self._speak(account, desk, now)
                continue
            # Not for the whole wait: our echo may show a role, and with it a higher limit.
            patience = min(ready - now, self._timing.gap) if desk else None
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    await self._stirred.wait()

    def _add(self, community: Community, reply: Reply, rank: Rank) -> None:
        if desk := self._desks.get(community.id):
            desk.backlog.add(reply, rank, community.words, time.monotonic())
            self._stirred.set()

    def _next(self, now: float) -> tuple[_Desk | None, float]:
        """Of the channels that may speak, announcements first and then the longest wait."""
        best, first = None, (math.inf, True, math.inf)
        for desk in self._desks.values():
            if (waiting := desk.backlog.waiting(now)) and desk.room.speaker:
                urgent = waiting[0].rank is Rank.ANNOUNCEMENT
                ready = max(self._allowance.ready(desk.room, urgent), now)
                if (place := (ready, not urgent, waiting[0].since)) < first:
                    best, first = desk, place
        return best, first[0]

    async def _speak(self, account: Account, desk: _Desk, now: float) -> None:
        room = desk.room
        line, pieces = desk.backlog.next_line(room.community.words, now)
        if line == desk.last_line and now - desk.last_at < self._timing.window:
            line += REPEAT
        code = await _send(account, room, line)
        now = time.monotonic()
        self._allowance.spend(room, pieces[0].rank is Rank.ANNOUNCEMENT, now)
        if code is None or "duplicate" in code:
            desk.last_line, desk.last_at = line, now
        if code is None:
            desk.backlog.remove(pieces)
            self._status.muted(room, None)
            self._pause = 0
        else:
            self._not_sent(desk, pieces, code, now)

    def _not_sent(self, desk: _Desk, pieces: list[Piece], code: str, now: float) -> None:
        room, timing = desk.room, self._timing
        if code == "unreachable" or any(part in code for part in _TOO_FAST):
            # A 429 names no end that twitchio lets us see, so the waits grow to a whole window.
            longest = timing.last_retry if code == "unreachable" else timing.window
            self._pause = min(max(self._pause * 2, timing.gap * 2), longest)
            self._allowance.hold(None if "slow" not in code else room, now + self._pause)
            log.debug("Twitch did not take a line in %s's chat: %s", room.login, code)
        elif any(part in code for part in _MUTED):
            # A time-out comes with no duration, so try again now and then.
            room.has_role = room.id == room.speaker
            self._allowance.hold(room, now + timing.window / 2)
            self._status.muted(room, code)
        else:
            is_final = len(pieces) == 1 and any(part in code for part in _HELD)
            for piece in pieces:
                piece.refusals += 1
            if lost := [piece for piece in pieces if is_final or piece.refusals > 1]:
                desk.backlog.remove(lost)
                log.warning("Twitch would not show a reply in %s's chat: %s", room.login, code)


async def _send(account: Account, room: Room, line: str) -> str | None:
    """None if the line is in chat, or else a code for why not."""
    user_id = account.token.user_id
    channel = account.api.create_partialuser(room.id or "")
    try:
        sent = await channel.send_message(line, sender=user_id, token_for=user_id)
    except MessageRejectedError as error:
        return str(error.code).lower()[:40]
    except TwitchError as error:
        if error.status == 429:
            return "rate_limit"
        if error.status in (401, 403):
            return "forbidden"
        return f"http_{error.status}" if error.is_refusal else "unreachable"
    except MISSHAPEN:
        return "unreadable_answer"
    return None if sent.sent else "no_reason_given"

"""Saying a line in Twitch chat, and Twitch's limits on that."""

import logging
from collections.abc import Sequence

from twitchio import MessageRejectedError

from bot.adapters.stream_chat.json_values import MISSHAPEN
from bot.adapters.stream_chat.outbox import SendResult
from bot.adapters.stream_chat.rate_limit import LineLimits
from bot.adapters.twitch.account import Account
from bot.adapters.twitch.api import TwitchError
from bot.adapters.twitch.chat import TwitchChat
from bot.adapters.twitch.status import Status
from bot.model.community import Place

log = logging.getLogger(__name__)

ORDINARY_LINES = 20
PRIVILEGED_LINES = 100

# Twitch's reasons are an open set, and are spelt in more than one way. These are parts of them.
_REASONS = {
    SendResult.UNREACHABLE: ("unreachable",),
    SendResult.SLOW_MODE: ("slow",),
    SendResult.TOO_FAST: ("ratelimit", "rate_limit"),
    SendResult.MUTED: (
        *("timed", "ban", "warn", "suspend", "forbidden"),
        *("follow", "sub", "emote", "verif"),
    ),
    SendResult.DUPLICATE: ("duplicate",),
    SendResult.HELD: ("automod", "rejected"),
}


class TwitchSpeaker:
    def __init__(
        self, account: Account, chats: Sequence[TwitchChat], status: Status, gap: float
    ) -> None:
        self._account = account
        self._chats = {chat.place: chat for chat in chats}
        self._status = status
        self._gap = gap

    def limits(self, place: Place) -> LineLimits | None:
        chat, lines = self._chats[place], place.community.settings.twitch.lines
        if not chat.speaker:
            return None
        if chat.has_role:
            return LineLimits(PRIVILEGED_LINES, lines, 0)
        return LineLimits(ORDINARY_LINES, lines, self._gap + chat.slow)

    async def send(self, place: Place, line: str) -> tuple[SendResult, str]:
        chat = self._chats[place]
        if (code := await _send(self._account, chat, line)) is None:
            self._status.silenced(chat, None)
            return SendResult.SENT, ""
        log.debug("Twitch did not take a line in %s's chat: %s", chat.login, code)
        fitting = (result for result, parts in _REASONS.items() if any(p in code for p in parts))
        if (result := next(fitting, SendResult.REFUSED)) is SendResult.MUTED:
            chat.has_role = chat.id == chat.speaker
            self._status.silenced(chat, "warned" if "warn" in code else "muted", code)
        elif result is SendResult.REFUSED:  # A reason that we don't know may well last too.
            self._status.silenced(chat, "refused", code)
        return result, code


async def _send(account: Account, chat: TwitchChat, line: str) -> str | None:
    """None if the line is in chat, or else a code for why not."""
    user_id = account.token.user_id
    channel = account.api.create_partialuser(chat.id or "")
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

"""Users, streams, chat settings, and sending under Twitch's limits."""

import time
from dataclasses import dataclass

from aiohttp import web

from tests.standins.twitch.oauth import GRANT, refusal
from tests.standins.twitch.payloads import STAMP, ChatLine, user_id


@dataclass
class Modes:
    emote_only: bool = False
    slow: int = 0
    unique: bool = False

    def tags(self):
        values = {"emote-only": self.emote_only, "slow": self.slow, "r9k": self.unique}
        return {name: str(int(value)) for name, value in values.items()}

    def fields(self, wait):
        return {
            "emote_mode": self.emote_only,
            "slow_mode": bool(self.slow),
            wait: self.slow or None,
            "unique_chat_mode": self.unique,
            "follower_mode": False,
            "subscriber_mode": False,
        }


@dataclass(frozen=True)
class Sent:
    at: float
    channel: str
    text: str


class Helix:
    def __init__(self, missing, modes, echo, window, gap):
        self.sent = []
        self.violations = []  # What real Twitch would have punished.
        self.drops = []  # Reasons for not sending the next lines; None gives no reason.
        self.warned = False  # Until the account acknowledges it.
        self.bot_badges = ()
        self.live = True
        self._missing = missing
        self._modes = modes
        self._echo = echo
        self.window = window
        self.gap = gap
        self._logins = {}

    def routes(self):
        return [
            web.get("/helix/users", self._users),
            web.get("/helix/streams", self._streams),
            web.get("/helix/chat/settings", self._settings),
            web.post("/helix/chat/messages", self._send),
        ]

    async def _users(self, request):
        logins = [name for name in request.query.getall("login", []) if name not in self._missing]
        self._logins |= {user_id(login): login for login in logins}
        blank = ("type", "broadcaster_type", "description", "offline_image_url")
        rest = dict.fromkeys(blank, "") | {"created_at": STAMP, "profile_image_url": "x.png"}
        users = [{"id": user_id(n), "login": n, "display_name": n} | rest for n in logins]
        return web.json_response({"data": users})

    async def _streams(self, request):
        streams = [{"user_id": request.query["user_id"], "type": "live"}] if self.live else []
        return web.json_response({"data": streams, "pagination": {}})

    async def _settings(self, _request):
        return web.json_response({"data": [self._modes.fields("slow_mode_wait_time")]})

    async def _send(self, request):
        asked, sender = await request.json(), request[GRANT].login
        text, channel = asked["message"], self._logins[asked["broadcaster_id"]]
        if asked["sender_id"] != user_id(sender):
            return refusal(401, "The sender must be the user in the token")
        if len(text) > 500:
            self.violations.append(f"{len(text)} characters")
            return refusal(422, "The message is too large")
        now = time.monotonic()
        recent = [sent for sent in self.sent if now - sent.at < self.window]
        last = next((sent for sent in reversed(recent) if sent.channel == channel), None)
        has_role = sender == channel or bool({"moderator", "vip"} & set(self.bot_badges))
        too_soon = not has_role and last and now - last.at < self.gap
        if too_soon or len(recent) >= (100 if has_role else 20):
            self.violations.append("too soon" if too_soon else "too many")
            return refusal(429, "You are sending messages too quickly")
        if not has_role and last and last.text.split() == text.split():
            self.violations.append("repeated")
            return _not_sent("msg_duplicate")
        if self.warned:
            return _not_sent("user_warned")
        if self.drops:
            return _not_sent(self.drops.pop(0))
        self.sent.append(Sent(now, channel, text))
        line = ChatLine(sender, text, channel, self.bot_badges)
        await self._echo(line)  # Before the answer, as can happen.
        return web.json_response(
            {"data": [{"message_id": line.id, "is_sent": True, "drop_reason": None}]}
        )


def _not_sent(code):
    reason = {"code": code, "message": "Your message was not sent."} if code else None
    return web.json_response(
        {"data": [{"message_id": "", "is_sent": False, "drop_reason": reason}]}
    )

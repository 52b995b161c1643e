"""The server, and what viewers, mods and the stream do."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import replace

from aiohttp import web

from bot.adapters.twitch.config import TwitchConfig
from bot.adapters.twitch.token import Token, TokenFile
from tests.standins.twitch.eventsub import MESSAGE, REWARD, EventSub
from tests.standins.twitch.helix import Helix, Modes
from tests.standins.twitch.irc import Irc
from tests.standins.twitch.oauth import CLIENT_ID, GRANT, SCOPES, OAuth, refusal
from tests.standins.twitch.payloads import ChatLine, irc_line, new_id, person, user_id

PATIENCE = 60
CHANNEL = "streamer"
IRC_NOTICES = {
    "community_sub_gift": "submysterygift",
    "sub_gift": "subgift",
    "watch_streak": "viewermilestone",
    "bits_badge_tier": "bitsbadgetier",
}


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.003)
    return result


class TwitchStandIn:
    """`window` and `gap` are the seconds in Twitch's limits, which a test may shrink.

    `faults[path]` lists what the next requests get in place of an answer: a status, "cut" or
    "hang". `broken[path]` is the same for every request, and `down` cuts them all.
    """

    client_id = CLIENT_ID

    def __init__(self, *, window=30, gap=1, keepalive=5):
        self.missing = set()
        self.modes = Modes()
        self.oauth = OAuth()
        self.eventsub = EventSub(keepalive)
        self.irc = Irc(self.missing, self.modes)
        self.helix = Helix(self.missing, self.modes, self.deliver, window, gap)
        self.faults = defaultdict(list)
        self.broken = {}
        self.down = False
        self.requests = Counter()
        self._read = 0

    async def __aenter__(self):
        app = web.Application(middlewares=[self._gate])
        for part in (self.oauth, self.eventsub, self.irc, self.helix):
            app.add_routes(part.routes())
        self._runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.05, handler_cancellation=True
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        here = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.config = TwitchConfig(
            CLIENT_ID,
            f"http://{here}/helix/",
            f"http://{here}/",
            f"ws://{here}/ws",
            f"ws://{here}/irc",
        )
        self.anonymous_config = replace(self.config, client_id=None)
        self.environ = {
            f"CHATCADE_TWITCH_{name.upper()}_URL": getattr(self.config, f"{name}_url")
            for name in ("helix", "oauth", "eventsub", "irc")
        }
        return self

    async def __aexit__(self, *_):
        self.go_down()
        await self._runner.cleanup()

    @web.middleware
    async def _gate(self, request, handler):
        self.requests[request.path] += 1
        waiting = self.faults[request.path]
        fault = "cut" if self.down else waiting.pop(0) if waiting else self.broken.get(request.path)
        if fault == "hang":
            await asyncio.Event().wait()
        if fault == "cut":
            request.transport.abort()
            return web.Response()
        if fault:
            return refusal(fault, "Invalid OAuth token" if fault == 401 else "Something is wrong")
        if request.path.startswith("/helix/"):
            request[GRANT] = self.oauth.grant(request)
            if not request[GRANT] or request.headers.get("Client-Id") != CLIENT_ID:
                return refusal(401, "Invalid OAuth token")
        return await handler(request)

    def go_down(self):
        self.down = True
        self.eventsub.cut()
        self.irc.cut()

    def sign_in(self, data_dir, login=CHANNEL, scopes=SCOPES, *, renewed=True):
        """Leave a token in the data folder, as an earlier sign-in would have."""
        given = self.oauth.issue(login, scopes)
        access, refresh = given["access_token"], given["refresh_token"]
        token = Token(CLIENT_ID, user_id(login), login, scopes, access, refresh, renewed)
        TokenFile(data_dir).save(token)

    @property
    def said(self):
        return [sent.text for sent in self.helix.sent]

    async def wait_for(self, text=""):
        """The bot's next line with `text` in it, after the last one that this gave."""
        await until(lambda: any(text in line for line in self.said[self._read :]))
        while text not in (line := self.said[self._read]):
            self._read += 1
        self._read += 1
        return line

    async def heard(self, channel=CHANNEL):
        await until(lambda: self.eventsub.listeners(channel) or self.irc.listeners(channel))

    async def chat(self, login, text, *, channel=CHANNEL, **details):
        """`details` are fields of `ChatLine`, which it gives back."""
        line = ChatLine(login, text, channel, **details)
        await self.deliver(line)
        return line

    async def deliver(self, line):
        await self.eventsub.notify(line.channel, MESSAGE, line.event())
        await self.irc.send(line.channel, line.irc())

    async def delete(self, line):
        event = {**person("target_user", line.login), "message_id": line.id}
        irc = irc_line("CLEARMSG", CHANNEL, line.text, {"target-msg-id": line.id})
        await self._tell("channel.chat.message_delete", event, irc)

    async def ban(self, login):
        irc = irc_line("CLEARCHAT", CHANNEL, login, {"target-user-id": user_id(login)})
        await self._tell("channel.chat.clear_user_messages", person("target_user", login), irc)

    async def clear(self):
        await self._tell("channel.chat.clear", {}, irc_line("CLEARCHAT", CHANNEL))

    async def raid(self, viewers, login="raider", **line):
        raid = {**person("user", login, line.get("name")), "viewer_count": viewers}
        tags = {"msg-param-viewerCount": str(viewers)}
        await self.notice("raid", login, details=raid, tags=tags, **line)

    async def gift_subs(self, count, login="giver", **line):
        """A batch is told as a whole, and then once more for each who receives one."""
        batch = new_id() if count > 1 else None
        tags = {"msg-param-community-gift-id": batch} if batch else {}
        if batch:
            total = tags | {"msg-param-mass-gift-count": str(count)}
            gift = {"id": batch, "total": count}
            await self.notice("community_sub_gift", login, details=gift, tags=total, **line)
        for _ in range(count):
            gift = {"community_gift_id": batch}
            await self.notice("sub_gift", login, details=gift, tags=tags, **line)

    async def redeem(self, title):
        reward = {"id": new_id(), "title": title, "cost": 500, "prompt": ""}
        await self._tell(REWARD, {"id": new_id(), **person("user", "ann"), "reward": reward})

    async def set_modes(self, **changes):
        before = self.modes.tags()
        vars(self.modes).update(changes)
        changed = {name: now for name, now in self.modes.tags().items() if now != before[name]}
        event = self.modes.fields("slow_mode_wait_time_seconds")
        irc = irc_line("ROOMSTATE", CHANNEL, tags=changed)
        await self._tell("channel.chat_settings.update", event, irc)

    async def set_live(self, live):
        """By event alone: Helix lags behind, until a test sets `helix.live`."""
        await self._tell("stream.online" if live else "stream.offline", {})

    async def notice(self, kind, login, text="", *, details=None, tags=None, **line):
        """`kind` is EventSub's name for it, and `login` None for whoever gives anonymously."""
        line = ChatLine(login or "ananonymousgifter", text, CHANNEL, **line)
        irc_kind = IRC_NOTICES.get(kind, kind)
        if line.partner not in (None, CHANNEL):
            kind, irc_kind = f"shared_chat_{kind}", "sharedchatnotice"
        event = line.event() | {"notice_type": kind, kind: details or {}}
        event |= {"chatter_is_anonymous": login is None}
        if login is None:
            event |= dict.fromkeys(person("chatter_user", ""))
        tags = line.tags() | {"login": line.login, "msg-id": irc_kind} | (tags or {})
        irc = irc_line("USERNOTICE", CHANNEL, text or None, tags)
        await self._tell("channel.chat.notification", event, irc)

    async def _tell(self, kind, event, irc=None):
        await self.eventsub.notify(CHANNEL, kind, person("broadcaster_user", CHANNEL) | event)
        if irc:
            await self.irc.send(CHANNEL, irc)

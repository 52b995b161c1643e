"""What Twitch sends: whatever it is, the reader goes on, and the barrage with it."""

from contextlib import suppress
from types import SimpleNamespace

import aiohttp

from bot.adapters.twitch import events
from bot.adapters.twitch.api import TwitchError
from bot.adapters.twitch.chat import TwitchChat
from bot.adapters.twitch.irc import Irc
from bot.adapters.twitch.session import Session
from bot.adapters.twitch.timing import Timing
from bot.model.community import Place
from tests.fuzz.commands import check_replies
from tests.fuzz.target import Target, edited
from tests.standins.twitch.payloads import ChatLine, irc_line, user_id

CHANNEL = "streamer"
_CHAT = [
    ChatLine("ann", text, CHANNEL, ("moderator",), "Ann", None, "#FF4500", emotes, id="ID")
    for text, emotes in (("!fire", {}), ("nice Kappa", {"Kappa": "25"}), ("!cota play", {}))
]
_CHAT.append(
    ChatLine("bob", "Cheer5 [a GIF] !fire", CHANNEL, id="ID", action=True, reply_to="Red Fox")
)
_CHAT[-1].cheermotes, _CHAT[-1].gif = {"Cheer5": 5}, "[a GIF]"
_LINES = [
    *(line.irc(**{"client-nonce": "0"}) for line in _CHAT),
    irc_line("CLEARMSG", CHANNEL, "hi", {"target-msg-id": "1"}),
    irc_line("CLEARCHAT", CHANNEL, "ann", {"target-user-id": user_id("ann")}),
    irc_line("ROOMSTATE", CHANNEL, None, {"emote-only": "1", "slow": "30", "r9k": "0"}),
    irc_line("USERNOTICE", CHANNEL, None, {"msg-id": "raid", "msg-param-viewerCount": "50"}),
    "PING :tmi.twitch.tv",
    ":tmi.twitch.tv RECONNECT",
]
_NOTICE = {"message_id": "ID"}
_EVENTS = [
    {"kind": kind, "event": {"broadcaster_user_id": user_id(CHANNEL), **event}}
    for kind, event in (
        *((events.MESSAGE, line.event()) for line in _CHAT),
        (events.DELETE, {"message_id": "1"}),
        (events.BAN, {"target_user_id": user_id("ann")}),
        (events.MODES, {"emote_mode": True, "slow_mode": True, "slow_mode_wait_time_seconds": 3}),
        (events.NOTICE, _NOTICE | {"notice_type": "raid", "raid": {"viewer_count": 50}}),
        (events.NOTICE, _NOTICE | {"notice_type": "sub_gift", "sub_gift": {}}),
        (events.REWARD, {"reward": {"title": "Barrage", "id": "7"}}),
    )
]


class Stream:
    """A channel with a barrage on, so that names and comments go on to the overlay and the disk."""

    def __init__(self, chat):
        self.chat = chat
        self.count = 0
        self.room = TwitchChat(
            Place(chat.community, "twitch", CHANNEL),
            chat.inbox("twitch"),
            chat.host.tasks,
            lambda _, reply: chat.unasked.append(reply),
        )
        self.room.id, self.room.speaker = user_id(CHANNEL), user_id("bot")

    @classmethod
    async def open(cls, rig):
        chat = await rig.chat()
        for key, value in {"countdown": 1, "duration": 3, "comment_delay": 0}.items():
            await chat.set(f"barrage.{key}", value)
        for key in ("on_raid", "on_gifted_subs", "on_reward"):
            await chat.set(f"barrage.{key}", "1")
        return cls(chat)

    async def go_on(self):
        self.count += 1
        await self.chat.clock.advance(0.04)
        check_replies(self.chat, [])
        if not (runner := self.chat.host.events[self.chat.community]).active:
            await runner.start("barrage")


class _Socket:
    """Gives one frame, and then is closed."""

    def __init__(self, data):
        self._frames = [(aiohttp.WSMsgType.CLOSED, None), (aiohttp.WSMsgType.BINARY, data)]

    async def receive(self):
        return aiohttp.WSMessage(*self._frames.pop(), None)

    async def send_str(self, text):
        assert len(text.encode().splitlines()) == 1, "what Twitch sent became a second command"


async def _irc(rig):
    stream = await Stream.open(rig)

    async def check(data):
        irc = Irc("", Timing())
        irc._socket = _Socket(data.replace(b"id=ID", b"id=%d" % stream.count))
        with suppress(TwitchError):
            await irc._listen([stream.room], set(), print)
        await stream.go_on()

    return check


async def _eventsub(rig):
    stream = await Stream.open(rig)
    session = SimpleNamespace(_by_id={stream.room.id: stream.room}, _unreadable=set())

    async def check(data):
        sent = edited(_EVENTS, data)
        event, number = sent.get("event"), str(stream.count)
        if isinstance(event, dict) and event.get("message_id") == "ID":
            event["message_id"] = number
        metadata = {"subscription_type": str(sent.get("kind")), "message_id": number}
        Session._notified(session, {"metadata": metadata, "payload": {"event": event}})
        await stream.go_on()

    return check


IRC = Target(_irc, _LINES, ["\r\n", ";", "\\s", "\x01ACTION ", "source-room-id=1", "emotes=1:0-4"])
EVENTSUB = Target(
    _eventsub,
    [f"{chr(32 + kind)}{chr(32 + place)}1" for kind in range(len(_EVENTS)) for place in range(32)],
    ["\n", "!fire", "!rewards", "Infinity", "NaN", "[1]", '{"a":1}', '"\\ud800"', '"\\u0000"'],
)

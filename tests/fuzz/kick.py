"""What Kick sends: whatever it is, the feed goes on or asks for a new connection."""

import asyncio
import json
from contextlib import suppress
from unittest.mock import AsyncMock

from bot.adapters.kick.chat import KickChat
from bot.adapters.kick.config import KickIds
from bot.adapters.kick.feeds import Centrifugo, Pusher
from bot.adapters.kick.site import KickError
from bot.adapters.kick.timing import KickTiming
from bot.model.community import Place
from tests.fuzz.target import Target, edited
from tests.fuzz.twitch import Stream
from tests.standins.kick import ROOM, chat_event

_LINE = chat_event("Ann", "nice [emote:1:wave]", ("moderator",), id="ID")
_EVENTS = [
    {"event": name, "data": data}
    for name, data in (
        ("ChatMessageEvent", _LINE),
        ("ChatMessageEvent", _LINE | {"content": "!fire 45"}),
        ("MessageDeletedEvent", {"message": {"id": "1"}}),
        ("UserBannedEvent", {"user": _LINE["sender"]}),
        ("SubscriptionEvent", {"username": "Ann"}),
        ("StreamHostEvent", {"host_username": "Cy", "number_viewers": 40}),
        ("GiftedSubscriptionsEvent", {"gifter_username": "Bob", "gifted_total": 2}),
        ("KicksGifted", {"sender": _LINE["sender"], "gift": {"amount": 10}}),
        ("RewardRedeemedEvent", {"reward_title": "Barrage", "username": "Ann"}),
        ("pusher:error", {"code": 4001}),
    )
]
_FRAMES = [
    *_EVENTS,
    *({"push": {"pub": {"data": event}}} for event in _EVENTS),
    {"id": 1, "connect": {"ping": 25, "expires": True, "ttl": 2700}},
]


async def _prepare(rig):
    stream = await Stream.open(rig)
    chat = stream.chat
    room = KickChat(Place(chat.community, "kick", "streamer"), chat.inbox("kick"), chat.host.tasks)
    room.room = ROOM
    feeds = [
        kind(None, KickIds(ROOM, 20), KickTiming(), room.take, list)
        for kind in (Centrifugo, Pusher)
    ]

    async def check(data):
        for text in (data.decode(errors="replace"), json.dumps(edited(_FRAMES, data))):
            for feed in feeds:
                feed._socket, feed._lives = AsyncMock(), asyncio.Queue(1)
                with suppress(KickError):
                    await feed.take(text.replace('"ID"', f'"{stream.count}"'))
        await stream.go_on()

    return check


KICK = Target(_prepare, [json.dumps(frame) for frame in _FRAMES], ("[emote:", "]", "\\n", "\n"))

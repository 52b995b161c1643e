"""What YouTube sends: whatever it is, the reader goes on or names a fault."""

import json
from contextlib import suppress

from bot.adapters.youtube.api import PageSplitter, YouTubeError, fault_of
from bot.adapters.youtube.chat import YouTubeChat
from bot.adapters.youtube.reading import Reading
from bot.adapters.youtube.timing import YouTubeTiming
from bot.model.community import Place
from tests.fuzz.target import Target, edited
from tests.fuzz.twitch import Stream
from tests.standins.youtube import error, item

_PAGES = [
    {"nextPageToken": "P1", "items": [item("ID", "Ann", kind, details, isChatModerator=True)]}
    for kind, details in (
        ("textMessageEvent", {"messageText": "!fire 45"}),
        ("textMessageEvent", {"messageText": "nice"}),
        ("superChatEvent", {"amountMicros": "5", "userComment": "hi"}),
        ("giftEvent", {"comboCount": 2}),
        ("membershipGiftingEvent", {"giftMembershipsCount": 5}),
        ("userBannedEvent", {"bannedUserDetails": {"channelId": "UCbob"}}),
        ("tombstone", None),
    )
]
_PAGES.append(error(400, "badRequest", "API_KEY_INVALID"))


async def _prepare(rig):
    stream = await Stream.open(rig)
    chat, place = stream.chat, Place(stream.chat.community, "youtube", "@streamer")
    room = YouTubeChat(place, chat.inbox("youtube"), chat.host.tasks)
    reading = Reading(None, "chat", room, chat.clock, YouTubeTiming())

    async def check(data):
        for body in (data, json.dumps(edited(_PAGES, data)).encode()):
            with suppress(YouTubeError):
                for page in PageSplitter().feed(body.replace(b'"ID"', b'"%d"' % stream.count)):
                    assert isinstance(fault_of(page, 400), YouTubeError)
                    if isinstance(page, dict):
                        await reading._take(page)
        await stream.go_on()

    return check


YOUTUBE = Target(_prepare, [json.dumps([page, page]) for page in _PAGES], ("\n,", "]", '"error"'))

"""What YouTube's messages mean to the host."""

import json

import pytest

from bot.adapters.youtube.api import MAX_PAGE, PageSplitter, YouTubeError
from bot.features.barrage.report import barrage_report
from bot.model.message import Role
from bot.model.moderation import Banned, Deleted
from bot.model.players import Player
from bot.model.support import GiftedSubs, Sub, Tip
from tests.bot.adapters.youtube.stream import youtube_stream
from tests.standins.twitch import until
from tests.standins.youtube import channel_id

ANN = Player("youtube", channel_id("Ann"), "Ann")


@pytest.fixture
async def stream(far, tmp_path):
    far.go_live()
    far.chat("Mo", "!barrage start", isChatModerator=True)
    async with youtube_stream(tmp_path, far) as opened:
        await opened.joins()
        yield opened


async def test_history_is_not_played_and_viewers_are_known_by_their_channels(stream, far):
    far.post(far.broadcasts[0].items[0])
    far.chat("Streamer", "one", isChatOwner=True)
    far.chat("Mo", "two", isChatModerator=True)
    line = far.chat("Ann", " three ", isChatSponsor=True, isVerified=True)
    far.post(line | {"id": "new", "authorDetails": line["authorDetails"] | {"displayName": "Änn"}})
    far.chat("Nightbot", "Follow the rules", isChatModerator=True)
    heard = await stream.heard()
    assert [(m.player.name, m.role, m.text) for m in heard] == [
        ("Streamer", Role.ADMIN, "one"),
        ("Mo", Role.MOD, "two"),
        ("Ann", Role.VIEWER, "three"),
        ("Änn", Role.VIEWER, "three"),
    ]
    assert heard[2].player == heard[3].player == ANN
    assert stream.runner.report() is None


async def test_a_ban_is_of_its_viewer_and_a_tombstone_of_its_message(stream, far):
    line = far.chat("Ann", "hello")
    far.delete(line)
    ban = {"bannedUserDetails": {"channelId": ANN.id}, "banDurationSeconds": "300"}
    far.post(far.event("Mo", "userBannedEvent", ban, isChatModerator=True))
    assert (await stream.heard())[1:] == [Deleted(line["id"]), Banned(ANN.id)]


async def test_each_kind_of_support_counts_once_and_a_combo_each_time_it_rises(stream, far):
    paid = {"amountMicros": "5000000", "currency": "BRL", "userComment": "!fire"}
    far.post(far.event("Ann", "superChatEvent", paid))
    far.event("Ann", "superStickerEvent", {"amountMicros": "1"})
    far.event("Ann", "newSponsorEvent", {"isUpgrade": False})
    far.event("Ann", "memberMilestoneChatEvent", {"memberMonth": 3})
    far.event("Ann", "membershipGiftingEvent", {"giftMembershipsCount": 20})
    far.event("Bob", "giftMembershipReceivedEvent", {"gifterChannelId": ANN.id})
    gift = far.event("Ann", "giftEvent", {"jewelsAmount": 10, "comboCount": 1})
    risen = gift | {"snippet": gift["snippet"] | {"giftDetails": {"comboCount": 2}}}
    far.post(gift, risen)
    far.event("Mo", "pollEvent", {})
    far.post(None, {"id": {}}, gift | {"id": "x", "authorDetails": None}, {"id": "y", "snippet": 1})
    tip, comment, *rest = await stream.heard()
    assert (tip, comment.text) == (Tip(0, ANN), "!fire")
    assert rest == [tip, Sub(ANN), Sub(ANN), GiftedSubs(20, ANN), tip, tip]


async def test_chat_is_streamed_for_a_game_and_read_singly_in_between(stream, far):
    assert await stream.texts() == []
    assert "liveChat/messages/stream" not in far.asked
    far.chat("Mo", "!barrage start", isChatModerator=True)
    await until(lambda: far.asked.count("liveChat/messages/stream") >= 1)
    reads = far.asked.count("liveChat/messages")
    for number in range(3):  # Each ends, as a healthy one does.
        far.chat(f"José{number}", "!fire")
        await until(lambda n=number: far.asked.count("liveChat/messages/stream") >= n + 2)
    await until(lambda: barrage_report(stream.runner).shooters == 3)
    assert far.asked.count("liveChat/messages") == reads
    assert {message.player.name for message in stream.told} == {"Mo", "José0", "José1", "José2"}
    far.chat("Mo", "!barrage stop", isChatModerator=True)
    await until(lambda: far.asked[-2:] == ["liveChat/messages"] * 2)
    far.chat("Mo", "!cota crowd", isChatModerator=True)
    await stream.chat.clock.advance(30)
    await until(lambda: far.streaming)


def test_pages_are_split_wherever_the_chunks_end():
    pages = [{"items": ["é}]\\", {"a": "山"}]}, {"items": []}]
    body = json.dumps(pages, ensure_ascii=False, indent=1).encode()
    for size in (1, 2, 7, len(body)):
        splitter = PageSplitter()
        chunks = (body[at : at + size] for at in range(0, len(body), size))
        assert [page for chunk in chunks for page in splitter.feed(chunk)] == pages
        assert not splitter.rest
    with pytest.raises(YouTubeError, match="too long"):
        PageSplitter().feed(b'{"a": "' + b"x" * MAX_PAGE)

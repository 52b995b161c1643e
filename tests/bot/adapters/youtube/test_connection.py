"""Finding a stream's chat, and keeping it through each kind of fault."""

import re
from dataclasses import replace

import pytest

from bot.adapters.youtube.timing import YouTubeTiming
from bot.model.community import Connection
from tests.bot.adapters.youtube.stream import QUICK, youtube_stream
from tests.standins.twitch import until
from tests.standins.youtube import CHANNEL, error

LIST, STREAM = "liveChat/messages", "liveChat/messages/stream"


@pytest.mark.parametrize("ending", ["over", "offline"])
async def test_it_waits_for_a_stream_and_follows_the_channel_to_the_next(far, tmp_path, ending):
    async with youtube_stream(tmp_path, far, place=CHANNEL) as stream:
        await until(lambda: stream.status.detail.startswith("no stream"))
        far.go_live("upload")
        first = far.go_live("planned")
        await until(lambda: far.asked.count("videos") >= 2)
        assert (LIST in far.asked, stream.chat.community.live) == (False, False)
        first.state = "live"
        await stream.joins()
        far.chat("Ann", "first")
        assert (await stream.texts(), stream.chat.community.live) == (["first"], True)
        first.state = ending
        await until(lambda: stream.status.live is False)
        far.go_live()
        await stream.joins()
        far.chat("Ann", "second")
        assert await stream.texts() == ["second"]


async def test_a_wide_and_a_tall_stream_are_both_heard(far, tmp_path):
    both = far.go_live(), far.go_live()
    async with youtube_stream(tmp_path, far) as stream:
        await stream.joins(*both)
        for broadcast in both:
            far.chat("Ann", broadcast.chat, broadcast)
            assert await stream.texts(broadcast) == [broadcast.chat]


@pytest.mark.parametrize("by", ["its link", "a search"])
async def test_a_stream_that_is_not_among_the_uploads_is_found(far, tmp_path, by):
    broadcast = far.go_live()
    broadcast.is_listed, broadcast.is_public = False, by == "a search"
    place = f"youtu.be/{broadcast.video}" if by == "its link" else "@streamer"
    async with youtube_stream(tmp_path, far, place=place) as stream:
        await stream.joins()
        assert await stream.texts() == []
        assert far.searches == 1


async def test_after_each_fault_chat_goes_on_with_nothing_lost_or_repeated(far, tmp_path):
    far.go_live()
    faults = ["cut", 500, 200, error(403, "rateLimitExceeded"), "hang"]
    async with youtube_stream(tmp_path, far, replace(QUICK, request=1, silence=1)) as stream:
        await stream.joins()
        for path in (LIST, STREAM):
            far.faults[path] = [*faults]
            said = [f"{path} {number}" for number in range(len(faults))]
            for left, text in zip(reversed(range(len(faults))), said, strict=True):
                far.chat("Ann", text)
                await until(lambda path=path, left=left: len(far.faults[path]) <= left)
            assert await stream.texts() == said
            if path == LIST:
                await stream.runner.start("barrage")
        await until(lambda: far.streaming and stream.status.state is Connection.READ_ONLY)
        far.broadcasts[0].state = "over"  # Which is told inside the stream's body.
        far.post({})
        await until(lambda: stream.status.live is False)


def test_the_slowest_way_back_is_under_half_a_minute():
    timing = YouTubeTiming()
    assert timing.silence + timing.first_retry + timing.reopen < 30
    assert timing.request + timing.last_retry < 30
    assert timing.look < 30


async def test_a_place_that_youtube_has_lost_is_found_anew(far, tmp_path):
    far.go_live()
    async with youtube_stream(tmp_path, far) as stream:
        await stream.joins()
        far.chat("Ann", "before")
        assert await stream.texts() == ["before"]
        far.faults[LIST] = [error(400, "pageTokenInvalid")]
        await until(lambda: not far.faults[LIST])
        far.broadcasts[0].may_list_at = 0
        await stream.joins()
        assert await stream.texts() == []


def units_left(stream):
    found = re.search(r"about ([\d,]+) of today's 10,000 units", stream.status.detail)
    return found and int(found[1].replace(",", ""))


async def test_the_status_tells_what_is_left_across_a_restart_and_when_none_is(far, tmp_path):
    far.go_live()
    slow = replace(QUICK, idle=60)
    for _ in range(2):
        async with youtube_stream(tmp_path, far, slow) as stream:
            await until(lambda: stream.status.live and units_left(stream))
            assert units_left(stream) == 10_000 - far.spent - far.searches
        far.broadcasts[0].may_list_at = 0
    async with youtube_stream(tmp_path, far) as stream:
        await stream.joins()
        far.quota = 0
        await until(lambda: stream.status.state is Connection.FAILED)
        told = r"Today's quota is used up\. Chat is heard again from \d\d:\d\d\."
        assert re.fullmatch(told, stream.status.detail)
        far.quota = 10_000
        assert await stream.texts() == []


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("key", "fault", "told"),
    [
        (None, None, "needs an API key"),
        ("wrong", None, "doesn't know this API key"),
        (..., error(403, "accessNotConfigured", "SERVICE_DISABLED"), "Enable it"),
        (..., error(403, "forbidden", "API_KEY_HTTP_REFERRER_BLOCKED"), "restriction to None"),
        (..., {"items": []}, "nothing public at @streamer"),
    ],
)
async def test_what_only_the_streamer_can_mend_is_named(far, tmp_path, key, fault, told):
    far.faults["channels"] = [fault]
    config = far.config if key is ... else replace(far.config, api_key=key)
    async with youtube_stream(tmp_path, far, config=config) as stream:
        await until(lambda: stream.status.state is Connection.FAILED)
        assert told in stream.status.detail


async def test_a_chat_for_members_is_named_and_tried_once(far, tmp_path):
    far.go_live().is_for_members = True
    async with youtube_stream(tmp_path, far) as stream:
        await until(lambda: far.asked.count("videos") >= 4)
        assert "private or for members" in stream.status.detail
        far.faults["videos"] = [500]
        await until(lambda: not far.faults["videos"])
        looks = far.asked.count("videos")
        await until(lambda: far.asked.count("videos") >= looks + 2)
        assert "private or for members" in stream.status.detail
        assert far.asked.count(LIST) == 1

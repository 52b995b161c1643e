"""Getting into Kick's chat, and back in after each kind of fault."""

import asyncio
from dataclasses import replace

import pytest

from bot.adapters.kick.config import KickConfig, KickIds
from bot.adapters.kick.site import KickRefusal, KickSite
from bot.adapters.kick.timing import KickTiming
from bot.model.community import Connection
from tests.bot.adapters.kick.stream import QUICK, kick_stream
from tests.standins.kick import EVENTS, KickStandIn
from tests.standins.twitch import until

LOOK_UP = "/api/v2/channels/streamer"
BOTH = pytest.mark.parametrize("provider", ["centrifugo", "pusher"])


@pytest.fixture
def provider():
    return "centrifugo"


@pytest.fixture
async def far(provider, caplog):
    caplog.set_level("DEBUG", "bot")
    async with KickStandIn(provider) as opened:
        yield opened
    logged = map(caplog.handler.format, caplog.get_records("call"))
    assert not [line for line in logged if "guest-" in line], "a pass is in the log"


def tries(far):
    return sum(path.endswith("chat/connection") for path in far.asked)


async def comes_back(stream, fault):
    before = set(stream.far.clients)
    await fault() if asyncio.iscoroutinefunction(fault) else fault()
    await until(lambda: set(stream.far.listeners) - before)
    await stream.joins()


@BOTH
async def test_after_a_cut_or_an_outage_chat_is_heard_and_nothing_acts_twice(far, tmp_path):
    async with kick_stream(tmp_path, far) as stream:
        await stream.joins()
        assert stream.status.detail == "no message heard yet"
        await until(lambda: not far.clients[0].owes_pong)
        line = await far.chat("Ann", "!fire")
        assert len(await stream.heard()) == 1
        assert stream.status.detail == ""
        await far.publish(f"{EVENTS}StreamerIsLive", {}, channel="channel.20")
        await until(lambda: stream.status.live)
        await comes_back(stream, far.cut)
        assert stream.status.live is None

        far.is_down = True
        far.cut()
        await until(lambda: "(502)" in stream.status.detail)
        assert stream.status.state is Connection.CONNECTING
        far.is_down = False
        await stream.joins()
        await far.publish(f"{EVENTS}ChatMessageEvent", line)
        await far.chat("Bob", "!fire")
        assert [message.player.name for message in await stream.heard()] == ["Bob"]
    assert far.asked.count(LOOK_UP) == 1


@BOTH
@pytest.mark.parametrize("of_the_line", [False, True])
async def test_a_stall_is_noticed(far, tmp_path, of_the_line):
    far.ping = 0.1
    timing = replace(QUICK, idle=0.3, late=30 if of_the_line else 0.3, goodbye=0.01)
    async with kick_stream(tmp_path, far, timing) as stream:
        await stream.joins()
        await comes_back(stream, lambda: far.stall(of_the_line=of_the_line))


def test_the_slowest_way_back_is_under_half_a_minute():
    timing, kicks_ping = KickTiming(), 25
    noticed = max(kicks_ping + timing.late, 2 * timing.idle) + timing.glance
    assert noticed + timing.first_retry < 30
    assert timing.request + timing.last_retry < 30


async def test_the_pass_is_renewed_and_an_ended_feed_is_joined_again(far, tmp_path):
    far.ttl = 0.05
    async with kick_stream(tmp_path, far, replace(QUICK, idle=30, glance=0.05)) as stream:
        await stream.joins()
        far.ttl = 2700
        (client,) = far.clients
        await until(lambda: client.expires > asyncio.get_running_loop().time() + 1000)
        assert far.clients == [client]
        for ending in ("disconnect", "unsubscribe"):

            async def end(ending=ending):
                await far.send({"push": {"channel": "chatrooms.10.v2", ending: {"code": 2500}}})

            await comes_back(stream, end)


async def test_chat_is_heard_without_the_channels_beside_it_but_a_refusal_of_its_own_rests(
    far, tmp_path
):
    far.closed_channels = {"channel_20"}
    async with kick_stream(tmp_path, far) as stream:
        await stream.joins()
        assert await stream.heard() == []
        far.closed_channels = {"chatrooms.10.v2"}
        far.cut()
        await until(lambda: tries(far) == 3 and "wouldn't let" in stream.status.detail)
        await asyncio.sleep(0.2)
        assert tries(far) == 3


@pytest.mark.parametrize("provider", ["pusher"])
async def test_a_retired_key_is_asked_for_anew_and_so_is_the_service(far, tmp_path):
    far.named_key = "32cbd69e"
    async with kick_stream(tmp_path, far) as stream:
        await stream.joins()
        assert [path for path in far.asked if "/app/" in path] == ["/app/32cbd69e", "/app/34bf7a0f"]
        far.provider = "centrifugo"
        await comes_back(stream, far.cut)
        assert far.clients[0].provider == "centrifugo"


@pytest.mark.parametrize(
    "refusal",
    [
        (403, "<title>Just a moment...</title>"),
        (403, '{"error":"Request blocked by security policy."}'),
        (200, "<html>"),
    ],
)
async def test_a_refused_look_up_is_not_repeated_and_asks_for_the_ids(far, tmp_path, refusal):
    far.refusal = refusal
    async with kick_stream(tmp_path, far) as stream:
        await until(lambda: stream.status.state is Connection.FAILED)
        assert "paste them" in stream.status.detail
        assert far.asked == [LOOK_UP]
        given = replace(far.config, ids="streamer 10 20")
        await stream.chat.app.configure(replace(stream.chat.config, platforms=(given,)))
        await stream.joins()
        assert far.asked.count(LOOK_UP) == 1


async def test_the_ids_outlast_a_restart_and_a_missing_channel_is_named(far, tmp_path):
    for _ in range(2):
        async with kick_stream(tmp_path, far) as stream:
            await stream.joins()
        far.refusal = 403, ""
    far.refusal = None
    async with kick_stream(tmp_path, far, slug="nobody") as stream:
        await until(lambda: stream.status.detail == "Kick has no channel called nobody.")


@pytest.mark.parametrize(
    ("stand_in", "provider", "credentials", "address"),
    [
        (None, "centrifugo", {"url": "wss://realtime.us-east-1.platform.kick.com/c"}, ...),
        (None, "centrifugo", {"url": "ws://realtime.us-east-1.platform.kick.com/c"}, None),
        (None, "centrifugo", {"url": "wss://realtime.x.platform.kick.com.example/c"}, None),
        (None, "centrifugo", {"url": "wss://realtime.x.platform.kick.com@example/c"}, None),
        (None, "centrifugo", {"url": "ws://127.0.0.1:1/c"}, None),
        ("http://127.0.0.1:2", "centrifugo", {"url": "ws://127.0.0.1:1/c"}, ...),
        ("http://127.0.0.1:2", "centrifugo", {"url": "wss://realtime.x.platform.kick.com"}, None),
        (None, "pusher", {"app_key": "k1", "cluster": "us2"}, "wss://ws-us2.pusher.com/app/k1?"),
        (None, "pusher", {"app_key": "k1", "cluster": "a.example/"}, None),
        (None, "pusher", {"app_key": "../k", "cluster": "us2"}, None),
        (None, "carrier", {}, None),
    ],
)
async def test_only_kicks_own_servers_are_accepted(stand_in, provider, credentials, address):
    class Site(KickSite):
        async def _ask(self, *_):  # So nothing is connected to.
            return {"data": {"connections": [{"provider": provider, "credentials": credentials}]}}

    asking = Site(None, KickConfig(url=stand_in), KickTiming()).service(KickIds(10, 20))
    if address is None:
        with pytest.raises(KickRefusal):
            await asking
    else:
        assert (await asking).url.startswith(credentials["url"] if address is ... else address)

"""EventSub through its faults. IRC is kept out, so that it can't hide a deaf session."""

import asyncio

import pytest

from bot.adapters.twitch import events
from bot.model.community import Connection
from tests.standins.twitch import until
from tests.standins.twitch.eventsub import MESSAGE
from tests.standins.twitch.payloads import ChatLine
from tests.standins.twitch.server import CHANNEL

SUBSCRIPTIONS = "/helix/eventsub/subscriptions"


@pytest.fixture(autouse=True)
def _no_irc(twitch):
    twitch.broken["/irc"] = 503


async def hears_once(stream):
    await stream.catch_up()
    await stream.twitch.chat("ann", "back again")
    await stream.catch_up()
    assert stream.texts.count("back again") == 1
    await stream.reaches(Connection.CONNECTED)


async def test_a_cut_socket_is_replaced_even_with_an_expired_token(stream, twitch):
    await stream.start()
    twitch.oauth.expire()
    twitch.eventsub.cut()
    await hears_once(stream)


@pytest.mark.parametrize("fault", [500, 429, "cut"])
async def test_a_failed_resubscribe_is_tried_again(stream, twitch, fault):
    await stream.start(check=90)
    twitch.faults[SUBSCRIPTIONS] = [fault] * 3
    twitch.eventsub.cut()
    await hears_once(stream)
    assert not twitch.faults[SUBSCRIPTIONS]


async def test_a_request_that_hangs_is_given_up(stream, twitch):
    await stream.start(check=90, request=0.4)
    twitch.faults[SUBSCRIPTIONS] = ["hang"]
    twitch.eventsub.cut()
    await hears_once(stream)


async def test_a_socket_with_no_welcome_is_replaced(stream, twitch):
    await stream.start(welcome=0.3)
    twitch.eventsub.unwelcomed = 1
    twitch.eventsub.cut()
    await hears_once(stream)


async def test_a_silent_socket_is_replaced(stream, twitch):
    await stream.start(silence=0.3)
    twitch.eventsub.fall_silent()
    await hears_once(stream)


async def test_a_frame_that_kills_the_reader_is_survived(stream, twitch):
    await stream.start()
    await twitch.eventsub.sessions[0].send({"surprise": True})
    await hears_once(stream)


async def test_a_frame_that_is_not_json_is_skipped(stream, twitch, caplog):
    await stream.start()
    (session,) = twitch.eventsub.sessions
    await session.socket.send_str("<html>")
    await hears_once(stream)
    assert "isn't JSON" in caplog.text
    assert twitch.eventsub.sessions == [session]


async def test_a_message_with_half_of_an_emoji_is_heard(stream, twitch):
    await stream.start()
    (session,) = twitch.eventsub.sessions
    await twitch.eventsub.notify(CHANNEL, MESSAGE, ChatLine("bo", "hi \ud83d", CHANNEL).event())
    await hears_once(stream)
    assert "hi \ud83d" in stream.texts
    assert twitch.eventsub.sessions == [session]


@pytest.mark.logs_errors
async def test_a_fault_in_handling_one_event_keeps_the_socket(stream, twitch, monkeypatch, caplog):
    monkeypatch.setattr(events, "read_other", lambda *_: 1 / 0)
    await stream.start()
    (session,) = twitch.eventsub.sessions
    await twitch.clear()
    await hears_once(stream)
    assert "ZeroDivisionError" in caplog.text
    assert twitch.eventsub.sessions == [session]


async def test_a_subscription_that_vanishes_from_a_live_socket_is_noticed(stream, twitch):
    await stream.start()
    twitch.eventsub.sessions[0].subscriptions.clear()
    await hears_once(stream)


@pytest.mark.parametrize("status", ["user_removed", "a_reason_from_the_future"])
async def test_a_revoked_subscription_is_made_again(stream, twitch, status):
    await stream.start(check=90)
    await twitch.eventsub.revoke(status)
    await hears_once(stream)


async def test_an_orphaned_subscription_is_cleared_out_of_the_way(stream, twitch):
    await stream.start(check=90)
    twitch.eventsub.cut(leave_orphans=True)
    await hears_once(stream)
    await until(lambda: not twitch.eventsub.orphans)


@pytest.mark.parametrize("keeps_id", [False, True])
async def test_a_handover_loses_and_doubles_nothing(stream, twitch, keeps_id):
    await stream.start(goodbye=0.3)
    eventsub = twitch.eventsub
    eventsub.handover_keeps_id, eventsub.handover_gate = keeps_id, asyncio.Event()
    (old,) = eventsub.sessions
    await eventsub.hand_over()
    await until(lambda: eventsub.connections == 2)
    for number in range(50):
        line = await twitch.chat("ann", str(number))
    await stream.catch_up()
    eventsub.handover_gate.set()
    await until(lambda: old not in eventsub.sessions)
    await twitch.deliver(line)
    checks = twitch.requests[SUBSCRIPTIONS]
    await until(lambda: twitch.requests[SUBSCRIPTIONS] > checks + 3)
    await stream.catch_up()
    assert stream.texts == [str(number) for number in range(50)]
    assert eventsub.connections == 2
    await stream.stop()
    await until(lambda: not eventsub.sessions)


@pytest.mark.parametrize("how", ["refused", "closed with 4007"])
async def test_a_failed_handover_ends_in_a_new_session(stream, twitch, how):
    await stream.start()
    (old,) = twitch.eventsub.sessions
    twitch.eventsub.handover_close_code = 4007
    twitch.faults["/ws"] = [403] if how == "refused" else []
    await twitch.eventsub.hand_over()
    await until(lambda: old not in twitch.eventsub.sessions)
    await hears_once(stream)


async def test_a_failed_subscription_to_deletes_is_tried_again(stream, twitch):
    twitch.faults[SUBSCRIPTIONS] = [None, 500]
    await stream.start()
    await until(lambda: twitch.eventsub.listeners("streamer", "channel.chat.message_delete"))


async def test_chat_works_where_twitch_grants_nothing_else(stream, twitch, caplog):
    twitch.eventsub.kinds = {MESSAGE}
    twitch.broken |= {"/helix/streams": 404, "/helix/chat/settings": 404}
    await stream.start()
    assert "Black or Red?" in await stream.ask("ann", "!cota play")
    assert (stream.community.live, stream.health.detail) == (None, "")
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


async def test_live_follows_the_stream_and_is_unknown_while_twitch_is_down(stream, twitch):
    twitch.helix.live = False
    await stream.start()
    assert stream.community.live is False
    twitch.helix.live = True
    await until(lambda: stream.community.live)
    await twitch.set_live(False)
    await until(lambda: stream.community.live is False)
    asked = twitch.requests["/helix/streams"]
    await until(lambda: twitch.requests["/helix/streams"] > asked + 1)
    assert stream.community.live is False  # Though Helix lags behind.
    twitch.go_down()
    await until(lambda: stream.community.live is None)

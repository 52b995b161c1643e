"""Reading with no credentials."""

from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.adapters.twitch import lines
from bot.model.community import Connection
from bot.model.message import Emote, Role
from tests.standins.twitch import until
from tests.standins.twitch.payloads import ChatLine, irc_line, user_id


async def test_it_needs_only_the_name_and_never_speaks(stream, twitch):
    await stream.start(None)
    await twitch.chat("ann", "!cota play")
    await twitch.chat("streamer", "!barrage start")
    await until(lambda: stream.host.events[stream.community].active)
    assert not any(message.can_reply for message in stream.heard)
    assert stream.viewer("ann").table("cota") is None
    assert [line.split()[0] for line in twitch.irc.received] == ["CAP", "NICK", "JOIN"]
    assert set(twitch.requests) == {"/irc"}
    assert stream.community.live is None
    assert stream.community.places["twitch"].streamer_id == user_id("streamer")


async def test_a_ping_is_answered(stream, twitch):
    await stream.start(None)
    await twitch.irc.send("streamer", "PING :tmi.twitch.tv")
    await until(lambda: "PONG :tmi.twitch.tv" in twitch.irc.received)


@pytest.mark.parametrize("fault", ["cut", "silent", "no welcome", "asked to reconnect"])
async def test_chat_is_heard_again_after(stream, twitch, fault):
    await stream.start(None, silence=0.3 if fault == "silent" else 90, welcome=0.3)
    (first,) = twitch.irc.readers
    twitch.irc.unwelcomed = int(fault == "no welcome")
    if fault == "silent":
        twitch.irc.fall_silent()
    elif fault == "asked to reconnect":
        await twitch.irc.send("streamer", ":tmi.twitch.tv RECONNECT")
    else:
        twitch.irc.cut()
    await until(lambda: first not in twitch.irc.readers)
    await stream.catch_up()
    await stream.reaches(Connection.READ_ONLY)


async def test_a_quiet_chat_is_asked_for_a_sign_of_life(stream, twitch):
    await stream.start(None, silence=0.2)
    await until(lambda: twitch.irc.received.count("PING tmi.twitch.tv") > 1)


@pytest.mark.parametrize("places", ["1:6-40", "1:90-95", "1:7-9", "1:9-2", "1:x-y", "1", ":/,-"])
async def test_emote_offsets_that_are_wrong_lose_only_that_emote(stream, twitch, places):
    await stream.start(None)
    line = ChatLine("ann", "Kappa hello", "streamer").irc(emotes=f"{places}/25:0-4")
    await twitch.irc.send("streamer", line)
    (message,) = await until(lambda: stream.heard)
    assert message.emotes == (Emote("25", "Kappa"),)


async def test_one_frame_may_hold_many_lines_and_rubbish(stream, twitch):
    await stream.start(None)
    await twitch.irc.send(
        "streamer",
        *("@", " ", "@a=b", ":x", "PRIVMSG", "PRIVMSG #streamer", "PING", "\0", "@a=\\ "),
        irc_line("USERNOTICE", "streamer", tags={"msg-id": "raid", "msg-param-viewerCount": "²"}),
        irc_line("CLEARMSG", "streamer"),
        ChatLine("ann", "\x01ACTION waves\x01", "streamer").irc(),
        ChatLine("bob", "a :b\u2028c", "streamer", name="B; b").irc(),
    )
    await stream.catch_up()
    assert stream.texts == ["waves", "a :b\u2028c"]
    assert stream.heard[1].player.name == "B; b"
    assert twitch.irc.connections == 1


TRICKY = st.sampled_from([*"@=;: \\sé", "mod=1", ";mod=1"])


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(TRICKY, max_size=6).map("".join))
def test_nothing_in_a_name_or_a_text_passes_for_a_tag(typed):
    chat = ChatLine("ann", typed, "streamer", name=f"A{typed}")
    raw, room = chat.irc(**{"client-nonce": typed}), Mock()
    lines.read_message(room, lines.parse(raw))
    _, player, standing, text, *_ = room.hear.call_args.args
    assert (player.name, standing.role, text) == (f"A{typed}", Role.VIEWER, typed)


@pytest.mark.parametrize(("user", "counted"), [("7", 1), ("", 0)])
def test_a_line_from_nobody_is_neither_chat_nor_a_reward(user, counted):
    raw, room = ChatLine("ann", "hi", "streamer", reward="r").irc(**{"user-id": user}), Mock()
    lines.read_message(room, lines.parse(raw))
    assert (room.support.call_count, room.hear.call_count) == (counted, counted)

"""Starting, stopping, outages, and several channels at once."""

from dataclasses import replace

import pytest

from bot.model.community import Connection
from tests.standins.twitch import until


@pytest.mark.parametrize("signed_in", [True, False])
async def test_twitch_down_at_start_or_later_stops_nothing_else(stream, twitch, caplog, signed_in):
    twitch.sign_in(stream.data_dir)
    twitch.go_down()
    await stream.launch(twitch=None if signed_in else twitch.anonymous_config)
    for _ in range(2):
        await stream.reaches(Connection.FAILED, "can't be reached")
        assert "Black or Red?" in (await stream.chat.viewer("Ann").say("!cota play")).text
        tries = twitch.requests["/irc"]
        await until(lambda tries=tries: twitch.requests["/irc"] > tries + 3)
        twitch.down = False
        await stream.reaches(Connection.CONNECTED if signed_in else Connection.READ_ONLY)
        await stream.catch_up()
        assert stream.health.detail == ""
        twitch.go_down()
    assert caplog.text.count("(IRC) is down") <= 3


async def test_while_eventsub_is_down_chat_is_read_anonymously_and_still_answered(stream, twitch):
    await stream.start()
    twitch.broken["/ws"] = 503
    twitch.eventsub.cut()
    await stream.reaches(Connection.CONNECTING, "Reading anonymously")
    assert "Black or Red?" in await stream.ask("ann", "!cota play")
    del twitch.broken["/ws"]
    await stream.reaches(Connection.CONNECTED)
    await until(lambda: not twitch.irc.readers)
    await stream.catch_up()
    assert stream.texts == ["!cota play"]


async def test_a_missing_or_barred_channel_stops_no_other(stream, twitch):
    twitch.missing.add("typo")
    twitch.eventsub.barred.add("grumpy")
    await stream.start("chatcadebot", channels=("typo", "grumpy", "streamer"))
    assert "no channel called typo" in stream.status_of("typo").detail
    assert "read grumpy's chat" in stream.status_of("grumpy").detail
    assert stream.status_of("streamer").detail == ""
    assert "0 points" in await stream.ask("ann", "!rewards")
    await stream.catch_up("grumpy")
    assert stream.heard[-1].community.name == "grumpy"
    twitch.missing.clear()
    twitch.eventsub.barred.clear()
    await until(lambda: stream.status_of("typo").detail == stream.status_of("grumpy").detail == "")
    await stream.catch_up("typo")


@pytest.mark.parametrize("signed_in", [True, False])
async def test_a_misspelt_channel_is_named(stream, twitch, signed_in):
    twitch.missing.add("streamer")
    twitch.sign_in(stream.data_dir)
    await stream.launch(twitch=None if signed_in else twitch.anonymous_config, joins=0.05)
    await stream.reaches(Connection.FAILED, "Twitch has no channel called streamer")


@pytest.mark.parametrize("oauth", ["", "/oauth2", "/oauth2/"])
async def test_addresses_may_be_written_either_way(stream, twitch, oauth):
    usual = twitch.config
    config = replace(
        usual,
        helix_url=usual.helix_url.rstrip("/"),
        oauth_url=usual.oauth_url.rstrip("/") + oauth,
        eventsub_url=usual.eventsub_url + "/",
    )
    await stream.launch(twitch=config)
    await stream.reaches(Connection.CONNECTED)
    assert "0 points" in await stream.ask("ann", "!rewards")


@pytest.mark.parametrize("path", ["/oauth2/validate", "/ws", "/helix/eventsub/subscriptions"])
async def test_it_stops_while_waiting_for_twitch(stream, twitch, path):
    twitch.sign_in(stream.data_dir)
    twitch.broken[path] = "hang"
    await stream.launch()
    await until(lambda: twitch.requests[path])
    stream.task.cancel()
    await until(stream.task.done)
    assert stream.task.cancelled()
    assert stream.health.state is Connection.OFF
    await until(lambda: not twitch.eventsub.sessions)

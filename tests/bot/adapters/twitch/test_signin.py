"""The first sign-in, and what `setup` and `doctor` ask."""

from dataclasses import replace

import pytest

from bot.adapters.twitch.probe import SignIn, channel_exists, check_sign_in
from bot.adapters.twitch.signin import sign_in
from bot.adapters.twitch.token import CHAT_SCOPES, TokenFile, saved_login
from bot.model.community import Connection
from config.errors import Problem
from tests.bot.adapters.twitch.stream import QUICK
from tests.standins.twitch import until


async def test_the_first_run_shows_the_link_and_reads_until_it_is_approved(stream, twitch, caplog):
    twitch.oauth.approve_as = None
    await stream.launch()
    await stream.reaches(Connection.READ_ONLY, "sign in")
    await until(lambda: "/activate?device-code=CODE0000 and enter the code CODE0000" in caplog.text)
    await stream.catch_up()
    twitch.oauth.approve_as = "chatcadebot"
    await stream.reaches(Connection.CONNECTED)
    assert "0 points" in await stream.ask("ann", "!rewards")
    await until(lambda: not twitch.irc.readers)
    await stream.stop()
    await stream.launch()
    await stream.reaches(Connection.CONNECTED)
    assert twitch.requests["/oauth2/device"] == 1


@pytest.mark.parametrize("answer", ["access_denied", "expired_token", "invalid device code"])
async def test_a_link_that_is_refused_or_runs_out_is_followed_by_another(stream, twitch, answer):
    twitch.oauth.poll_answers = [answer]
    await stream.launch()
    await stream.reaches(Connection.CONNECTED)
    assert twitch.requests["/oauth2/device"] == 2


async def test_setup_can_sign_in_a_copy_that_is_waiting(stream, twitch):
    twitch.oauth.approve_as = None
    await stream.launch()
    await stream.reaches(Connection.READ_ONLY)
    twitch.sign_in(stream.data_dir)
    await stream.reaches(Connection.CONNECTED)


async def test_signing_in_outlasts_hiccups(stream, twitch):
    twitch.oauth.poll_answers = ["authorization_pending", "slow_down"]
    twitch.faults |= {"/oauth2/token": [500, "cut"], "/oauth2/validate": [500]}
    shown = []
    assert await sign_in(twitch.config, stream.data_dir, shown.append) == "streamer"
    assert [(each.code, each.minutes) for each in shown] == [("CODE0000", 30)]
    assert saved_login(twitch.config, stream.data_dir) == "streamer"
    assert await check_sign_in(twitch.config, stream.data_dir) == SignIn("streamer", True, True)


async def test_a_sign_in_is_renewed_once_at_once(stream, twitch):
    await sign_in(twitch.config, stream.data_dir, id)
    assert twitch.oauth.refreshes == 1
    await stream.launch()
    await stream.reaches(Connection.CONNECTED)
    assert twitch.oauth.refreshes == 1


async def test_a_confidential_application_is_caught_at_the_first_run(stream, twitch, caplog):
    twitch.oauth.confidential = True
    await stream.launch()
    await stream.reaches(Connection.READ_ONLY, "client type Public")
    await stream.catch_up()
    assert "register a new application" in caplog.text
    assert twitch.requests["/oauth2/device"] == 1
    with pytest.raises(Problem, match="client type is Confidential"):
        await check_sign_in(twitch.config, stream.data_dir)


async def test_only_the_chat_scopes_are_essential(stream, twitch):
    twitch.oauth.known_scopes = CHAT_SCOPES
    await sign_in(twitch.config, stream.data_dir, id)
    assert not (await check_sign_in(twitch.config, stream.data_dir)).hears_rewards


async def test_a_sign_in_that_fails_says_why(stream, twitch):
    with pytest.raises(Problem, match="doesn't accept the client id"):
        await sign_in(replace(twitch.config, client_id="wrong"), stream.data_dir, id)
    twitch.oauth.poll_answers = ["access_denied"]
    with pytest.raises(Problem, match="turned down"):
        await sign_in(twitch.config, stream.data_dir, id)
    twitch.go_down()
    with pytest.raises(Problem, match="can't be reached"):
        await sign_in(twitch.config, stream.data_dir, id)
    assert saved_login(twitch.config, stream.data_dir) is None


async def test_the_check_names_each_fault(stream, twitch):
    async def finds(fault, config=twitch.config):
        with pytest.raises(Problem, match=fault):
            await check_sign_in(config, stream.data_dir)

    await finds("needs a client id", twitch.anonymous_config)
    await finds("Nobody has signed in")
    twitch.sign_in(stream.data_dir, scopes=("user:read:chat",))
    await finds("lacks the permission user:write:chat")
    await finds("another client id", replace(twitch.config, client_id="other"))
    twitch.oauth.revoke()
    await finds("revoked.*chatcade setup")
    twitch.go_down()
    await finds("can't be reached")
    TokenFile(stream.data_dir).path.write_text("{", encoding="utf-8")
    await finds("is damaged")


async def test_the_check_refreshes_only_when_no_copy_is_running(stream, twitch):
    await stream.start(check=90)
    twitch.oauth.expire()
    assert not (await check_sign_in(twitch.config, stream.data_dir)).verified
    assert await channel_exists(twitch.config, stream.data_dir, "ann")
    assert twitch.oauth.refreshes == 0
    await stream.stop()
    assert (await check_sign_in(twitch.config, stream.data_dir)).verified
    assert twitch.oauth.can_refresh(TokenFile(stream.data_dir).load().refresh)


@pytest.mark.parametrize("signed_in", [True, False])
async def test_whether_a_channel_exists(stream, twitch, signed_in):
    if signed_in:
        twitch.sign_in(stream.data_dir)
    twitch.missing.add("nobody")
    asked = twitch.config, stream.data_dir
    assert await channel_exists(*asked, "streamer", QUICK)
    assert not await channel_exists(*asked, "nobody", replace(QUICK, joins=0.1))
    twitch.go_down()
    with pytest.raises(Problem, match="can't be reached"):
        await channel_exists(*asked, "streamer", QUICK)

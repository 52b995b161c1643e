"""The token: saved, refreshed, revoked and replaced."""

import asyncio
import errno
import os
import traceback

import pytest

from bot.adapters.twitch import token as token_module
from bot.adapters.twitch.account import Account
from bot.adapters.twitch.api import TwitchError, open_api
from bot.adapters.twitch.token import TokenFile
from bot.model.community import Connection
from tests.bot.adapters.twitch.stream import QUICK
from tests.standins.twitch import until


def saved(stream):
    return TokenFile(stream.data_dir).load()


@pytest.fixture
async def account(stream, twitch):
    twitch.sign_in(stream.data_dir)
    async with open_api(twitch.config, QUICK) as api:
        yield Account(api, TokenFile(stream.data_dir), saved(stream), QUICK)


async def test_one_refresh_serves_all_later_lines_and_is_on_disk_at_once(stream, twitch):
    await stream.start()
    twitch.oauth.expire()
    for number in range(5):
        await stream.ask(f"viewer{number}", "!rewards")
    assert twitch.oauth.refreshes == 1
    assert twitch.oauth.can_refresh(saved(stream).refresh)
    assert os.name == "nt" or TokenFile(stream.data_dir).path.stat().st_mode & 0o777 == 0o600


async def test_the_new_token_is_saved_before_it_is_used(stream, twitch, account):
    twitch.oauth.expire()
    await account.api.user_id("ann")
    assert twitch.oauth.can_refresh(saved(stream).refresh)


async def test_requests_at_the_same_time_share_one_refresh(twitch, account):
    twitch.oauth.expire()
    assert all(await asyncio.gather(*(account.api.user_id(name) for name in "abcde")))
    assert twitch.oauth.refreshes == 1


async def test_a_401_that_will_not_go_away_does_not_refresh_without_end(twitch, account):
    twitch.broken["/helix/users"] = 401
    for _ in range(5):
        with pytest.raises(TwitchError):
            await account.api.user_id("ann")
    assert twitch.oauth.refreshes == 1


@pytest.mark.parametrize("fault", [500, "cut"])
async def test_the_error_of_a_failed_refresh_holds_no_token(stream, twitch, account, fault):
    twitch.oauth.expire()
    twitch.faults["/oauth2/token"] = [fault]
    with pytest.raises(TwitchError) as caught:
        await account.api.user_id("ann")
    error, told = caught.value, repr(account.token)
    while error:
        told, error = told + "".join(traceback.format_exception(error)), error.__context__
    assert not [secret for secret in twitch.oauth.secrets if secret in told]
    assert await account.api.user_id("ann")


async def test_stopping_in_mid_refresh_still_saves_the_new_token(stream, twitch, monkeypatch):
    monkeypatch.setattr("bot.adapters.twitch.account._LAST_WORDS", 60)
    await stream.start()
    twitch.oauth.refresh_gate = asyncio.Event()
    twitch.oauth.expire()
    await until(lambda: twitch.oauth.refreshes)
    stream.task.cancel()
    await until(lambda: not twitch.eventsub.sessions)
    twitch.oauth.refresh_gate.set()
    await until(stream.task.done)
    assert twitch.oauth.can_refresh(saved(stream).refresh)


async def test_a_500_from_the_check_at_start_keeps_the_token(stream, twitch):
    twitch.broken["/oauth2/validate"] = 500
    await stream.start()
    await stream.stop()
    assert twitch.oauth.can_refresh(saved(stream).refresh)
    assert not twitch.requests["/oauth2/device"]


async def test_the_token_is_checked_again_every_so_often(stream, twitch):
    await stream.start(validate=0.01)
    await until(lambda: twitch.requests["/oauth2/validate"] > 2)


async def test_a_full_disk_delays_the_saving_and_nothing_else(stream, twitch, monkeypatch, caplog):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    await stream.start()
    with monkeypatch.context() as patch:
        patch.setattr(token_module, "write_private", full)
        twitch.oauth.expire()
        assert "0 points" in await stream.ask("ann", "!rewards")
        await until(lambda: "No space left" in caplog.text)
    await until(lambda: twitch.oauth.can_refresh(saved(stream).refresh))


async def test_a_revoked_token_says_how_to_sign_in_and_reading_goes_on(stream, twitch, caplog):
    await stream.start()
    twitch.oauth.approve_as = None
    twitch.oauth.revoke()
    await twitch.eventsub.revoke()
    await stream.reaches(Connection.READ_ONLY, "Sign in again")
    await stream.catch_up()
    assert not stream.heard[-1].can_reply
    assert "Sign in again on the home page" in caplog.text
    await until(lambda: "CODE0000" in caplog.text)
    assert "CODE" not in stream.health.detail
    assert twitch.oauth.refreshes == 1
    twitch.oauth.approve_as = "streamer"
    await stream.reaches(Connection.CONNECTED)
    assert "0 points" in await stream.ask("ann", "!rewards")


async def test_a_sign_in_from_another_window_is_taken_up_and_not_overwritten(stream, twitch):
    await stream.start("streamer")
    twitch.sign_in(stream.data_dir, "chatcadebot")
    twitch.oauth.expire()
    await until(lambda: twitch.eventsub.connections > 1 and twitch.eventsub.listeners("streamer"))
    assert "0 points" in await stream.ask("ann", "!rewards")
    assert saved(stream).login == "chatcadebot"

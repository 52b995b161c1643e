"""Logging in and staying connected, over real sockets."""

import asyncio
import gc
import logging
from contextlib import asynccontextmanager

import pytest
from discord.state import ConnectionState

from bot.adapters.discord import boards
from bot.adapters.discord.config import DiscordConfig
from bot.model.community import Connection
from bot.model.players import Channel
from config.model import Config
from tests.chat import Chat
from tests.clock import VirtualClock
from tests.standins.discord import until
from tests.standins.discord_loopback import TOKEN, LoopbackDiscord


class Pauses(VirtualClock):
    """Tells the pauses between attempts from the host's other sleeps."""

    def __init__(self):
        super().__init__()
        self.taken = []

    async def sleep(self, seconds):
        if asyncio.current_task().get_name() == "discord":
            self.taken.append(seconds)
        await super().sleep(seconds)

    async def sit_out(self, number):
        await until(lambda: len(self.taken) >= number)
        await self.advance(self.taken[number - 1])


@pytest.fixture
async def discord(monkeypatch):
    start = ConnectionState.__init__
    monkeypatch.setattr(
        ConnectionState, "__init__", lambda *a, **k: start(*a, **k, guild_ready_timeout=0.05)
    )
    async with LoopbackDiscord() as opened:
        yield opened


@asynccontextmanager
async def running(tmp_path, token=TOKEN, **config):
    async with Chat(
        tmp_path, Config(platforms=(DiscordConfig(token, **config),)), Pauses()
    ) as chat:
        chat.task = asyncio.create_task(
            chat.app.run_platform(chat.app.platforms["discord"]), name="discord"
        )
        try:
            yield chat
        finally:
            chat.task.cancel()
            await asyncio.wait([chat.task], timeout=30)
        assert chat.task.cancelled() or chat.task.result() is None


async def reaches(chat, state):
    await until(lambda: chat.status("discord").state is state)


def said(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]


async def test_it_connects_with_no_privileged_intent_and_ends_on_cancel(tmp_path, discord, caplog):
    async with running(tmp_path) as chat:
        await reaches(chat, Connection.CONNECTED)
        assert chat.community.places["discord"].id == "1001"
    (intents,) = discord.logins
    assert [intents.message_content, intents.members, intents.presences] == [False] * 3
    assert chat.task.cancelled()
    assert chat.status("discord").state is Connection.OFF
    assert said(caplog) == []


async def test_a_cancel_doesnt_wait_for_a_discord_that_hangs(tmp_path, discord):
    discord.hangs = True
    async with running(tmp_path) as chat:
        await until(lambda: discord.requests)
    assert chat.task.cancelled()


@pytest.mark.logs_errors
@pytest.mark.parametrize("token", ["wrong.token.here", "two\nlines", "ключ"])
async def test_a_bad_token_is_one_message_and_no_second_try(tmp_path, discord, caplog, token):
    async with running(tmp_path, token) as chat:
        await until(lambda: chat.task.done() or chat.clock.taken)
        assert chat.task.done()
        assert chat.status("discord").state is Connection.FAILED
        assert await chat.viewer("Ann").say("!cota play")
    (message,) = said(caplog)
    assert "Reset Token" in message
    assert token not in caplog.text
    assert len(discord.requests) <= 1


@pytest.mark.logs_errors
async def test_a_token_reset_in_mid_run_ends_the_same_way(tmp_path, discord, caplog):
    async with running(tmp_path) as chat:
        await reaches(chat, Connection.CONNECTED)
        discord.token = "another"
        await discord.drop()
        await until(lambda: chat.task.done() or chat.clock.taken)
        assert "token" in chat.status("discord").detail
    assert (len(said(caplog)), len(discord.logins)) == (1, 1)


@pytest.mark.logs_errors
async def test_a_refusal_that_no_retry_can_mend_is_not_retried(tmp_path, discord, caplog):
    discord.close_code = 4011
    async with running(tmp_path) as chat:
        await until(lambda: chat.task.done() or chat.clock.taken)
        assert chat.task.done()
    assert "4011" in said(caplog)[0]


async def test_a_missing_intent_is_said_once_and_done_without(tmp_path, discord, caplog):
    async with running(tmp_path, message_content=True) as chat:
        await chat.clock.sit_out(1)
        await reaches(chat, Connection.CONNECTED)
        assert "Message Content" in chat.status("discord").detail
    assert [intents.message_content for intents in discord.logins] == [True, False]
    (message,) = said(caplog)
    assert "Message Content" in message
    assert [method for method, _ in discord.requests].count("PUT") == 1


@pytest.mark.parametrize("outage", ["no connection", "REST", "gateway"])
async def test_an_outage_at_start_is_waited_out_and_stops_nothing(
    tmp_path, discord, caplog, outage
):
    if outage == "no connection":
        await discord.go_down()
    discord.status = 503 if outage == "REST" else None
    discord.gateway_status = 503 if outage == "gateway" else None
    async with running(tmp_path) as chat:
        for number in range(1, 7):
            await chat.clock.sit_out(number)
        await until(lambda: len(chat.clock.taken) == 7)
        assert chat.status("discord").state is Connection.FAILED
        assert await chat.viewer("Ann").say("!cota play")

        if outage == "no connection":
            await discord.come_back()
        discord.status = discord.gateway_status = None
        await chat.clock.sit_out(7)
        await reaches(chat, Connection.CONNECTED)
    assert chat.clock.taken == [1, 2, 4, 8, 16, 30, 30]
    assert len(said(caplog)) == 1


async def test_a_dropped_socket_is_resumed_without_a_login(tmp_path, discord):
    async with running(tmp_path) as chat:
        await reaches(chat, Connection.CONNECTED)
        await discord.drop()
        await until(lambda: discord.resumes)
        await reaches(chat, Connection.CONNECTED)
    assert (len(discord.logins), chat.clock.taken) == (1, [])


async def test_a_board_that_changed_in_an_outage_is_shown_after_it(
    tmp_path, discord, caplog, monkeypatch
):
    monkeypatch.setattr(boards, "RETRIES", 0)
    async with running(tmp_path) as chat:
        await reaches(chat, Connection.CONNECTED)
        await discord.go_down()
        await reaches(chat, Connection.FAILED)
        channel = Channel("discord", "77")
        board = await chat.viewer("Ann", channel=channel).say("!cota play")
        chat.host.connections.say(chat.community, channel, board)
        await until(lambda: "didn't reach #77" in caplog.text)
        await discord.come_back()
        await chat.clock.sit_out(1)
        await until(lambda: discord.posts)
    assert [post["content"] for post in discord.posts] == [board.text]


@pytest.mark.parametrize("trouble", [{"refuse_sessions": True}, {"close_code": 4000}])
async def test_a_gateway_that_keeps_failing_never_costs_the_token(tmp_path, discord, trouble):
    vars(discord).update(trouble)
    async with running(tmp_path) as chat:
        for number in range(1, 7):
            await chat.clock.sit_out(number)
        await until(lambda: len(chat.clock.taken) == 7)
    assert chat.clock.taken == [5, 10, 20, 40, 80, 120, 120]
    assert len(discord.logins) == 7
    assert discord.resumes == 0


async def test_a_session_that_is_cut_again_and_again_is_given_a_rest(tmp_path, discord):
    async with running(tmp_path) as chat:
        await reaches(chat, Connection.CONNECTED)
        discord.close_code = 4000
        await discord.drop()
        await until(lambda: chat.clock.taken)
    assert (discord.resumes, len(discord.logins)) == (4, 1)


async def test_a_session_that_ends_before_it_is_ready_leaves_no_error(tmp_path, discord):
    discord.hangs_up_after_login = True
    async with running(tmp_path) as chat:
        await until(lambda: chat.clock.taken)
        discord.hangs_up_after_login = False
        await chat.clock.sit_out(1)
        await reaches(chat, Connection.CONNECTED)
    gc.collect()  # A task's lost exception is logged only now.
    assert len(discord.logins) == 2


async def test_a_bot_in_no_server_says_how_to_invite_it(tmp_path, discord, caplog):
    discord.servers = []
    async with running(tmp_path) as chat:
        await reaches(chat, Connection.CONNECTED)
        assert "no server" in chat.status("discord").detail
    assert "oauth2/authorize?client_id=4242" in said(caplog)[0]

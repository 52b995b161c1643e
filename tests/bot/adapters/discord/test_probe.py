import discord
import pytest

from bot.adapters.discord.bot_account import Server
from bot.adapters.discord.probe import probe
from config.errors import Problem
from tests.standins.discord_loopback import ENOUGH, TOKEN, LoopbackDiscord


async def test_it_reports_the_bot_and_what_each_server_lacks(caplog):
    async with LoopbackDiscord() as standin:
        no_files = ENOUGH & ~discord.Permissions(attach_files=True).value
        standin.servers = [(1, "Fine", ENOUGH), (2, "Strict", no_files), (3, "Admin", 8)]
        account = await probe(TOKEN)
        standin.message_content = True
        assert (await probe(TOKEN)).message_content
    assert (account.name, account.application_id, account.message_content) == (
        "Arcade",
        4242,
        False,
    )
    assert account.invite_url == (
        "https://discord.com/oauth2/authorize?client_id=4242"
        "&scope=bot+applications.commands&permissions=274878024704"
    )
    assert account.servers == (
        Server(1, "Fine", ()),
        Server(2, "Strict", ("Attach Files",)),
        Server(3, "Admin", (), gives_roles=True),
    )
    assert standin.logins == []
    assert caplog.messages == []


async def test_it_reads_past_the_first_page_of_servers():
    async with LoopbackDiscord() as standin:
        standin.servers = [(number, "One of many", ENOUGH) for number in range(1, 251)]
        assert [server.id for server in (await probe(TOKEN)).servers] == list(range(1, 251))


@pytest.mark.parametrize("token", ["wrong", "", "two words", "ключ"])
async def test_a_bad_token_is_a_problem(token):
    async with LoopbackDiscord():
        with pytest.raises(Problem, match="Reset Token"):
            await probe(token)


async def test_no_connection_is_a_problem_that_doesnt_blame_the_token():
    async with LoopbackDiscord() as standin:
        standin.status = 503
        with pytest.raises(Problem, match="answered 503"):
            await probe(TOKEN)
        standin.hangs = True
        with pytest.raises(Problem, match="no connection"):
            await probe(TOKEN, seconds=0.05)
        await standin.go_down()
        with pytest.raises(Problem, match="no connection"):
            await probe(TOKEN)

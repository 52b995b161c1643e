"""What Windows and containers do differently, brought about on any system."""

import os
import ssl
import subprocess
import sys
import time
from unittest.mock import patch

import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.http import Route

from bot.adapters.certificates import _warn
from bot.cli.doctor.clock import check_clock
from bot.host.checks import Severity
from bot.store.periods import Period
from tests.bot.cli.terminal import Terminal
from tests.bot.store.folders import NOW
from tests.standins.discord_loopback import TOKEN
from tests.standins.twitch import until

PYTHONW = "import sys, bot.cli; sys.stdin = sys.stdout = sys.stderr = None; bot.cli.main()"
TRUSTING = """
import bot.cli, sys
import bot.cli.program
assert "aiohttp" not in sys.modules
bot.cli.use_system_certificates("win32")
import aiohttp.connector
print(type(aiohttp.connector._SSL_CONTEXT_VERIFIED).__module__)
"""


@pytest.mark.skipif(os.name == "nt", reason="It is imitated by a symlink, which needs a privilege")
async def test_the_path_for_obs_is_the_real_one(chatcade, tmp_path, monkeypatch):
    """The Store's Python makes a new folder of AppData somewhere else."""
    real, make = tmp_path / "LocalCache", os.mkdir

    def redirected(path, *rest):
        if path == chatcade.data_dir:
            make(real)
            return path.symlink_to(real)
        return make(path, *rest)

    monkeypatch.setattr(os, "mkdir", redirected)
    assert str(real / "overlay.html") in (await chatcade("setup", "--yes")).text


async def test_ctrl_v_at_the_prompt_is_explained_and_no_part_of_the_token(chatcade):
    outcome = await chatcade("setup", typed=["", "\x16", f"\x16{TOKEN}", "", "", ""])
    assert outcome.text.count("Right-click to paste") == 1
    assert f'token = "{TOKEN}"' in chatcade.read("config.toml")


async def test_it_runs_with_no_window_and_logs_why_it_cannot(chatcade, free_port, taken_port):
    pythonw, log = Terminal(chatcade.data_dir, (sys.executable, "-c", PYTHONW)), "logs/chatcade.log"
    async with pythonw.process("run", "--port", str(taken_port)) as process:
        assert await process.end() == 1
    assert "already in use" in chatcade.read(log)
    async with pythonw.process("run", "--port", str(free_port)) as process:
        await until(lambda: "Today's backup" in chatcade.read(log) or process.child.returncode)
        process.url = f"http://127.0.0.1:{free_port}"
        assert "Black or Red?" in (await process.say("ann", "!cota play"))[0]


def test_every_client_asks_the_system_about_certificates():
    assert subprocess.check_output([sys.executable, "-c", TRUSTING]).startswith(b"truststore")


@pytest.mark.parametrize("client", ["Twitch's chat", "Twitch's API", "Discord"])
async def test_a_certificate_that_is_not_trusted_is_named(chatcade, twitch, monkeypatch, client):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    _warn.cache_clear()
    server = TestServer(web.Application(), host="127.0.0.1")
    await server.start_server(ssl=context)
    async with server:
        address = f"127.0.0.1:{server.port}"
        if client == "Discord":
            monkeypatch.setenv("CHATCADE_DISCORD_TOKEN", TOKEN)
        else:
            monkeypatch.setenv("CHATCADE_TWITCH_CHANNEL", "streamer")
        if client == "Twitch's API":
            await chatcade("setup", "--twitch-client-id", twitch.client_id)
        monkeypatch.setenv("CHATCADE_TWITCH_OAUTH_URL", f"https://{address}/")
        if client == "Twitch's chat":
            monkeypatch.setenv("CHATCADE_TWITCH_IRC_URL", f"wss://{address}/")
        with patch.object(Route, "BASE", f"https://{address}/api"):
            outcome = await chatcade("doctor")
    assert outcome.status == 1
    said = " ".join(outcome.text.split())  # Whatever the width of its lines.
    assert said.count("doesn't trust the certificate of 127.0.0.1") == 1
    assert "doesn't trust the server's certificate" in said
    assert "no connection" not in said
    assert "connection and try again" not in said


@pytest.fixture
def zone():
    def set_zone(name):
        environ.setenv("TZ", name)
        time.tzset()

    with pytest.MonkeyPatch.context() as environ:
        yield set_zone
    time.tzset()


@pytest.mark.skipif(os.name == "nt", reason="Windows has its own setting")
@pytest.mark.parametrize(
    ("name", "severity", "said", "today"),
    [
        ("", Severity.NOTE, "at midnight UTC", "2027-01-15"),
        ("UTC", Severity.OK, "at midnight.", "2027-01-15"),
        ("HST10", Severity.OK, "at midnight.", "2027-01-14"),
        ("Pacific/Honolulu", Severity.OK, "at midnight.", "2027-01-14"),
        ("Honolulu", Severity.PROBLEM, "TZ=Honolulu is no time zone", "2027-01-15"),
    ],
)
def test_today_follows_tz_and_doctor_says_when_it_is_utc(zone, name, severity, said, today):
    zone(name)
    (finding,) = check_clock()
    assert (finding.severity, said in finding.text) == (severity, True)
    assert Period.TODAY.key(NOW) == today

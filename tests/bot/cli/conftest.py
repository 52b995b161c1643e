import socket

import pytest

from tests.bot.cli.terminal import Terminal
from tests.standins.discord_loopback import LoopbackDiscord
from tests.standins.kick import KickStandIn
from tests.standins.twitch import TwitchStandIn
from tests.standins.youtube import YouTubeStandIn


@pytest.fixture(autouse=True)
def _wide_window(monkeypatch):
    """Or the length of a test's path would decide where a line is broken."""
    monkeypatch.setenv("COLUMNS", "1000")


@pytest.fixture
async def youtube(monkeypatch):
    async with YouTubeStandIn() as stand_in:
        monkeypatch.setenv("CHATCADE_YOUTUBE_URL", stand_in.url)
        yield stand_in


@pytest.fixture
async def kick(monkeypatch):
    async with KickStandIn() as stand_in:
        monkeypatch.setenv("CHATCADE_KICK_URL", stand_in.url)
        yield stand_in


@pytest.fixture
async def twitch(monkeypatch):
    async with TwitchStandIn() as stand_in:
        for name, address in stand_in.environ.items():
            monkeypatch.setenv(name, address)
        yield stand_in


@pytest.fixture
async def discord():
    async with LoopbackDiscord() as stand_in:
        yield stand_in


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """Missing, as on a server, until a test makes it."""
    monkeypatch.setattr("bot.cli.setup.user_desktop_path", lambda: tmp_path / "Desktop")
    return tmp_path / "Desktop"


@pytest.fixture
def chatcade(tmp_path, twitch, discord, youtube, kick, desktop):
    """Comes with every stand-in, so that no command can reach a real platform."""
    return Terminal(tmp_path / "Zoë's data")


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]

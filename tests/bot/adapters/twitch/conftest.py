import logging

import pytest

from tests.bot.adapters.twitch.stream import Stream


@pytest.fixture
async def stream(tmp_path, caplog):
    """No test may end with a token in the log, at any level."""
    caplog.set_level(logging.DEBUG)
    async with Stream(tmp_path / "data") as opened:
        yield opened
    logged = "\n".join(map(caplog.handler.format, caplog.get_records("call")))
    assert not [secret for secret in opened.twitch.oauth.secrets if secret in logged]


@pytest.fixture
def twitch(stream):
    return stream.twitch


@pytest.fixture(params=["streamer", None], ids=["eventsub", "irc"])
async def either(request, stream):
    """Started both ways, for what must hold whether or not anyone has signed in."""
    await stream.start(request.param)
    return stream

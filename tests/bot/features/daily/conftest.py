import time

import pytest

from tests.chat import DISCORD, TWITCH


@pytest.fixture(autouse=True)
def zone(monkeypatch):
    """Days are the machine's. Call it to move the machine from UTC."""
    if not hasattr(time, "tzset"):
        pytest.skip("Windows doesn't let a process choose its time zone")

    def move(name):
        patch.setenv("TZ", name)
        time.tzset()

    with monkeypatch.context() as patch:
        move("UTC")
        yield move
    time.tzset()


@pytest.fixture
def ann(chat):
    return chat.viewer("Ann", channel=DISCORD)


@pytest.fixture
def bob(chat):
    return chat.viewer("Bob", channel=DISCORD)


@pytest.fixture
def tia(chat):
    return chat.viewer("Tia", channel=TWITCH)

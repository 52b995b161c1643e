import pytest

from tests.bot.features.race.track import RaceTrack


@pytest.fixture
async def track(chat):
    await chat.set("barrage.countdown", "1")
    return RaceTrack(chat)

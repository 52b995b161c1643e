import pytest

from tests.bot.adapters.obs.streamer import Streamer
from tests.standins.obs import ObsStandIn, write_settings


@pytest.fixture
async def obs(obs_folder, monkeypatch):
    monkeypatch.setattr("bot.adapters.obs.link.FIRST_TRY", 60)  # For a busy machine.
    obs = ObsStandIn()
    await obs.start()
    write_settings(obs_folder, obs.port)
    yield obs
    await obs.stop()


@pytest.fixture
async def streamer(obs, chat):
    async with Streamer(chat) as streamer:
        yield streamer

import pytest

from bot.adapters.discord.config import DiscordConfig
from bot.features.yahtzee import coach
from config.model import Config
from tests.standins.discord import Server


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path / "data") as opened:
        yield opened


@pytest.fixture
async def reading(tmp_path):
    """A server whose chat the bot may read."""
    config = Config(platforms=(DiscordConfig(message_content=True),))
    async with Server(tmp_path / "data", config) as opened:
        yield opened


@pytest.fixture(autouse=True)
def _no_solver(monkeypatch):
    """Each new data folder would build the Yahtzee solver anew, for a review not tested here."""
    monkeypatch.setattr(coach, "load_or_build", lambda _folder, gently: None)
    monkeypatch.setattr(coach, "reviewable", lambda _table: [])

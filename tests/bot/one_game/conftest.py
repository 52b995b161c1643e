import pytest

from tests.bot.features.barrage.studio import Studio
from tests.bot.one_game.chats import open_chats


@pytest.fixture
async def chat(tmp_path):
    async with open_chats(tmp_path / "data") as opened:
        yield opened


@pytest.fixture
def studio(chat):
    return Studio(chat)

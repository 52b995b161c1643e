import pytest

from bot.model.message import Role
from tests.bot.features.table_overlay.feed import watch


@pytest.fixture
def mod(chat):
    return chat.viewer("Mo", Role.MOD)


@pytest.fixture
async def feed(chat):
    async with watch(chat) as opened:
        yield opened

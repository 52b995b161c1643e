import pytest

from bot.host.message import Role
from tests.bot.host.showcase.feed import watch


@pytest.fixture
def mod(chat):
    return chat.viewer("Mo", Role.MOD)


@pytest.fixture
async def feed(chat):
    async with watch(chat) as opened:
        yield opened

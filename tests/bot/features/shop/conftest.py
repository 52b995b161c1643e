import pytest

from bot.model.message import Role
from tests.shopping import empty_shop


@pytest.fixture
async def boss(chat):
    """Of an empty shop."""
    await empty_shop(chat)
    return chat.viewer("Boss", Role.ADMIN)


@pytest.fixture
def mod(chat):
    return chat.viewer("Mod", Role.MOD)

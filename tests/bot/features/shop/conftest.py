import pytest

from bot.model.message import Role


@pytest.fixture
def boss(chat):
    return chat.viewer("Boss", Role.ADMIN)


@pytest.fixture
def mod(chat):
    return chat.viewer("Mod", Role.MOD)

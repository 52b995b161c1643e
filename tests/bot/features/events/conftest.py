import pytest

from tests.bot.features.barrage.studio import Studio


@pytest.fixture
def studio(chat):
    return Studio(chat)

import pytest

from tests.bot.host.barrage.studio import Studio


@pytest.fixture
def studio(chat):
    return Studio(chat)

import pytest

from tests.bot.host.breaks.room import toy_room


@pytest.fixture
async def room(tmp_path):
    async with toy_room(tmp_path / "data") as opened:
        yield opened

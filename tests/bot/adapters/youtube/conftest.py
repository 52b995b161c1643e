import pytest

from tests.standins.youtube import KEY, YouTubeStandIn


@pytest.fixture
async def far(caplog):
    caplog.set_level("DEBUG", "bot")
    async with YouTubeStandIn() as opened:
        yield opened
    assert not [each for each in caplog.get_records("call") if KEY in caplog.handler.format(each)]

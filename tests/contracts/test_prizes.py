"""An event of any mode that is played for a prize."""

import pytest

from bot.features import FEATURES
from bot.host.events.announcements import CONNECTING
from games.events import PRIZE
from tests.chat import Chat
from tests.contracts.toy_mode import Dice, dice_feature
from tests.crashed import crashed_copy

ALL = (*FEATURES, dice_feature)


@pytest.fixture
async def chat(tmp_path):
    async with Chat(tmp_path / "data", features=ALL) as opened:
        yield opened


@pytest.fixture
def details(monkeypatch):
    given = {PRIZE: "A mug"}
    monkeypatch.setattr(Dice, "details", lambda _: dict(given))
    return given


async def roll(chat, seconds):
    runner = chat.host.events[chat.community]
    await runner.start("dice")
    for number in range(12):
        await chat.viewer(f"Viewer{number}").send("!fire")
    await chat.clock.advance(seconds)
    return runner


async def test_its_best_ten_outlast_later_events(chat, details):
    assert len(await (await roll(chat, 4)).winners(10)) == 10
    details.clear()
    for _ in range(2):
        await roll(chat, 4)
    rows = await chat.host.db.rows("SELECT event, count(*) FROM event_players GROUP BY 1")
    assert dict(rows) == {1: 10, 3: 12}


async def test_one_that_is_stopped_has_no_winners(chat, details):
    runner = await roll(chat, 2)
    await runner.stop()
    assert runner.report().paid > 0
    assert await runner.winners(10) == []


async def test_after_a_crash_chat_hears_that_nobody_has_won(chat, details):
    await roll(chat, 2)
    async with Chat(crashed_copy(chat), features=ALL) as revived:
        await revived.clock.advance(CONNECTING + 1)
        assert revived.unasked[-1].text.endswith("are paid. Nobody has won its prize.")
        assert await revived.host.events[revived.community].winners(10) == []

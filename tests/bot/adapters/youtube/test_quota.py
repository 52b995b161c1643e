"""A day of the adapter's real waits, on virtual time. Only the HTTP is left out."""

import asyncio
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from bot.adapters.youtube import connection
from bot.adapters.youtube.api import DataApi, fault_of
from bot.adapters.youtube.config import YouTubeConfig
from bot.adapters.youtube.timing import YouTubeTiming
from bot.model.community import Connection
from config.model import Config
from config.settings.tree import Settings
from games.boss.rules import BossRules
from tests.clock import VirtualClock
from tests.standins.youtube import KEY, YouTubeStandIn

HOUR, LAG = 3600, 0.2  # Seconds that a call takes.
TIMING = YouTubeTiming(glance=1)  # Four times as quick to run, and slower to notice an event.


class Day(VirtualClock):
    """It starts at midnight in California. The schedule's events are all the longest mode."""

    def __init__(self):
        super().__init__()
        self.jumped = datetime(2027, 1, 15, 8, tzinfo=UTC).timestamp() - self.now()
        self.far = YouTubeStandIn(interval=4, now=self.monotonic)
        self.is_on_screen, self.every, self.heard, self.statuses = False, None, {}, []
        self.lasts = Settings().barrage.countdown + BossRules().duration

    async def settle(self):
        await asyncio.sleep(0)

    def is_playing(self, _place):
        return bool(self.every) and self.monotonic() % self.every < self.lasts

    async def pages(self, spend, path, query):
        await self.sleep(LAG)
        ends, before, page = self.monotonic() + 10, self.far.spent, self.far.answer(path, query)
        spend(self.far.spent - before or 1)
        while "error" not in page:
            yield page
            if not path.endswith("stream") or self.monotonic() >= ends:
                return
            await self.sleep(1)
            page = self.far.next_page(query | {"pageToken": page["nextPageToken"]})
        raise fault_of(page, 403)

    async def delay_of_a_line(self):
        line, at = self.far.chat("Ann", "!fire"), self.monotonic()
        while line["id"] not in self.heard:
            assert self.monotonic() < at + HOUR
            await self.advance(0.1)
        return self.heard[line["id"]] - at

    async def until(self, seconds):
        await self.advance(seconds - self.monotonic())


@pytest.fixture
async def day(monkeypatch):
    day = Day()

    @asynccontextmanager
    async def open_api(_config, timing, spend):
        api = DataApi(None, "", timing, spend)
        api._pages = lambda path, query, *_: day.pages(spend, path, query)
        yield api

    monkeypatch.setattr(connection, "open_api", open_api)
    inbox = SimpleNamespace(
        identify=Mock(),
        is_playing=day.is_playing,
        is_on_screen=lambda _: day.is_on_screen,
        receive=lambda message: day.heard.update({message.id: day.monotonic()}),
        report=lambda _, status: day.statuses.append(status),
    )
    place = SimpleNamespace(id="@streamer", platform="youtube", community=Mock(live=None))
    tools = SimpleNamespace(
        config=Config(platforms=(YouTubeConfig(KEY),)),
        clock=day,
        state=AsyncMock(**{"read.return_value": None}),
        tasks=None,
    )
    running = asyncio.create_task(connection.run_youtube(inbox, [place], tools, TIMING))
    for _ in range(5):
        await asyncio.sleep(0)
    yield day
    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running
    assert not day.far.broken_rules


async def test_a_day_with_an_eight_hour_stream_fits_and_chat_is_prompt_to_its_end(day):
    day.far.go_live("planned")  # As many channels have, so that each look costs double.
    await day.until(15 * HOUR)
    day.is_on_screen = True
    await day.advance(HOUR / 4 + 7)
    stream, start = day.far.go_live(), day.monotonic()
    while not stream.may_list_at:
        await day.advance(0.5)
        assert day.monotonic() - start < 30
    day.every = Settings().barrage.every * 60
    for events_hour in (16, 23):
        await day.until(events_hour * HOUR + 3)
        for _ in range(20):
            assert await day.delay_of_a_line() < 2
            await day.advance(0.7)
        await day.until(events_hour * HOUR + 600)
        assert await day.delay_of_a_line() < 45
    await day.until(start + 8 * HOUR)
    stream.state, day.every = "over", None
    await day.until(24 * HOUR - 1)
    assert day.far.spent < 10_000, day.far.spent
    assert day.far.searches <= 100
    assert Connection.FAILED not in {status.state for status in day.statuses}


async def test_a_quota_that_runs_out_is_back_at_midnight_and_old_chat_is_not_played(day):
    day.jumped += 22 * HOUR
    day.far.go_live()
    day.far.quota = 200
    await day.until(HOUR)
    assert "quota is used up" in day.statuses[-1].detail
    missed = day.far.chat("Mo", "!barrage start", isChatModerator=True)
    await day.until(2 * HOUR)
    day.far.quota, day.far.spent = 10_000, 0
    await day.advance(25)
    assert await day.delay_of_a_line() < 25
    assert missed["id"] not in day.heard
    assert "about 9,9" in day.statuses[-1].detail

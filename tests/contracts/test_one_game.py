"""Every platform's real adapter in one event."""

from collections import Counter
from contextlib import AsyncExitStack

import pytest

from bot.adapters import PLATFORMS
from bot.model.community import Connection
from bot.model.message import Role
from config.model import CommunityConfig, Config
from tests.bot.features.barrage.studio import Studio
from tests.chat import Chat
from tests.contracts.drivers import DRIVERS
from tests.standins.twitch import until

UP = (Connection.CONNECTED, Connection.READ_ONLY)
NAMES = ("maria", "bob")
REWARD, BONUS = 7, 1000


@pytest.fixture
async def drivers(tmp_path):
    async with AsyncExitStack() as stack:
        opened = {platform.name: DRIVERS[platform.name]() for platform in PLATFORMS}
        for driver in opened.values():
            await stack.enter_async_context(driver.stack)
            await driver.open(tmp_path)
        yield opened


@pytest.fixture
async def chat(drivers, tmp_path):
    places = {name: driver.place for name, driver in drivers.items() if driver.place}
    configs = tuple(config for driver in drivers.values() for config in driver.configs)
    config = Config((CommunityConfig("main", places),), platforms=configs)
    platforms = [driver.platform for driver in drivers.values()]
    async with Chat(tmp_path, config, platforms=platforms) as opened, opened.app.live():
        for driver in drivers.values():
            await driver.attach(opened)
            for setting in driver.settings:
                await opened.set(*setting)
        await until(lambda: all(opened.status(name).state in UP for name in places))
        yield opened


@pytest.mark.parametrize("failing", ["youtube", "kick"])
async def test_five_chats_play_one_event_while_one_fails_and_the_ledger_is_exact(
    chat, drivers, failing
):
    studio, heard = Studio(chat), Counter()
    await studio.set(countdown=1, duration=12, reload=1, reward=REWARD, bonus=BONUS)
    await drivers[failing].chat("mo", "!barrage start", Role.MOD)
    await until(lambda: studio.runner.active)
    chat.host.connections.listener = lambda message: heard.update([message.player])

    async def all_fire(platforms):
        """Each line comes twice, where a platform can repeat one."""
        expected = heard.total() + len(NAMES) * len(platforms)
        for driver in map(drivers.get, platforms):
            for name in NAMES:
                line = await driver.chat(name, "!fire")
                if hasattr(driver, "repeat"):
                    await driver.repeat(line)
        await until(lambda: heard.total() >= expected)
        await studio.wait(1.5)

    for _ in range(2):
        await all_fire(list(drivers))
    drivers[failing].break_down()
    await until(lambda: chat.status(failing).state not in UP)
    assert studio.runner.active
    await all_fire([name for name in drivers if name != failing])
    report = await studio.finish()

    assert report.shooters == len(heard) == len(NAMES) * len(drivers)
    assert heard == {who: 2 if who.platform == failing else 3 for who in heard}
    hits = {who: studio.runner.session.score(who).score for who in heard}
    bonus = BONUS * (report.ending == "down")
    due = {(who.platform, who.id): REWARD * n + bonus for who, n in hits.items() if n}
    assert {platform for platform, _ in due} == set(drivers)
    rows = await chat.host.db.rows(
        "SELECT platform, user_id, amount, points FROM ledger JOIN accounts a ON a.id = account"
    )
    assert sorted(map(tuple, rows)) == sorted((*who, n, n) for who, n in due.items())
    assert sum(due.values()) == studio.runner.report().paid

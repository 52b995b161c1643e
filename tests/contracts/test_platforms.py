"""What every platform must do. A new one fails here until `drivers.py` has its far side."""

import asyncio
import subprocess
import sys

import pytest

from bot.adapters import PLATFORMS
from bot.app import config_keys, read_config
from bot.features.barrage.report import barrage_report
from bot.host.checks import Checkup, Severity
from bot.host.setup import Setup
from bot.model.community import Connection
from bot.model.message import Role
from bot.model.reply import Reply
from config.model import CommunityConfig, Config
from tests.bot.features.barrage.studio import Studio, said
from tests.chat import Chat
from tests.contracts.drivers import DRIVERS
from tests.standins import kick, youtube
from tests.standins.twitch import until
from tests.standins.twitch.payloads import user_id

PATIENCE = 60
ALL = [*(platform.name for platform in PLATFORMS), "pigeon"]
CONNECTING = [name for name in ALL if DRIVERS[name]().platform.run]
ON_STREAM = [name for name in ALL if DRIVERS[name]().platform.traits.on_stream]
SPEAKING = [name for name in ALL if DRIVERS[name]().platform.traits.speaks]
ONLY_READ = [name for name in ALL if name not in SPEAKING]
STREAMER_IDS = {"twitch": user_id("streamer"), "youtube": youtube.CHANNEL, "kick": kick.USER}


def only(names):
    return pytest.mark.parametrize("far", names, indirect=True)


@pytest.fixture(params=ALL)
async def far(request, tmp_path):
    driver = DRIVERS[request.param]()
    async with driver.stack:
        await driver.open(tmp_path)
        driver.name = driver.platform.name
        driver.all = [*(each for each in PLATFORMS if each.name != driver.name), driver.platform]
        community = CommunityConfig("main", {driver.name: driver.place} if driver.place else {})
        driver.config = Config((community,), platforms=driver.configs)
        yield driver


@pytest.fixture
async def chat(far, tmp_path):
    async with Chat(tmp_path, far.config, platforms=far.all) as opened, opened.app.live():
        await far.attach(opened)
        for setting in far.settings:
            await opened.set(*setting)
        if far.platform.run:
            await connects(opened, far)
        yield opened


async def connects(chat, far):
    state = Connection.CONNECTED if far.name in SPEAKING else Connection.READ_ONLY
    await until(lambda: chat.status(far.name).state is state)


async def hears(far, text, times=1):
    async with asyncio.timeout(PATIENCE):
        while sum(line.count(text) for line in await far.said()) < times:  # noqa: ASYNC110
            await asyncio.sleep(0.005)


@only(SPEAKING)
async def test_a_table_game_is_played_there_and_its_account_is_that_platforms(chat, far):
    await far.chat("ann", "!cota play")
    await hears(far, "Black or Red?")
    (table,) = chat.host.tables
    assert (table.channel.platform, table.seats[0].player.platform) == (far.name, far.name)


@only(SPEAKING)
async def test_only_its_mods_start_an_event_which_is_announced_and_played(chat, far):
    await far.chat("ann", "!barrage start")
    await hears(far, chat.community.words("host.needs_mod"))
    await far.chat("mo", "!barrage start", Role.MOD)
    await hears(far, "Barrage!")
    for name in ("ann", "bob", "ann"):
        await far.chat(name, "!fire")
    await until(lambda: barrage_report(chat.host.events[chat.community]).shooters == 2)


@only(SPEAKING)
async def test_no_line_is_longer_than_it_says_and_none_of_the_text_is_lost(chat, far):
    await far.chat("ann", "!cota play")
    await hears(far, "Black or Red?")
    (table,) = chat.host.tables
    chat.host.connections.say(chat.community, table.channel, Reply("word " * 450))
    await hears(far, "word", 450)
    longest = max(map(len, await far.said()))
    assert (
        longest <= far.platform.traits.longest_line
        if far.platform.traits.longest_line
        else longest > 2000
    )


async def test_its_chat_goes_on_air_and_a_deleted_comment_comes_off(chat, far):
    studio = Studio(chat)
    await studio.start(duration=60, comment_delay=0)
    lines = [await far.chat(name, f"hello from {name}") for name in ("ann", "bob")]
    mark = far.platform.traits.mark * far.platform.traits.is_credited

    async def on_air_is(texts):
        async with asyncio.timeout(PATIENCE):
            while sorted(said((await studio.reload())["barriers"])) != [mark + t for t in texts]:
                await asyncio.sleep(0.005)
                await studio.wait(0.05 * (len(texts) > 1))

    await far.chat("cy", "!fire")
    await until(lambda: barrage_report(chat.host.events[chat.community]).shooters)
    await on_air_is(["hello from ann", "hello from bob"])
    await far.delete(lines[0])
    await on_air_is(["hello from bob"])


@only([name for name in (*ON_STREAM, "api") if name in SPEAKING])
async def test_a_message_that_comes_twice_acts_once(chat, far):
    await far.repeat(await far.chat("ann", "!rewards"))
    await far.chat("ann", "!cota play")
    await hears(far, "Black or Red?")
    assert sum(line.count("0 points") for line in await far.said()) == 1


@only(STREAMER_IDS)
async def test_it_learns_the_id_by_which_emote_services_know_the_streamer(chat, far):
    place = chat.community.places[far.name]
    await until(lambda: place.streamer_id)
    assert place.streamer_id == str(STREAMER_IDS[far.name])


@only(ONLY_READ)
async def test_where_it_only_reads_mods_start_events_and_each_message_acts_once(chat, far):
    runner = chat.host.events[chat.community]

    async def everyone_is_heard(*names):
        for name in names:
            await far.chat(name, "hello")
        await until(lambda: {*names} <= {each.login for each in chat.community.people.recent()})

    await far.chat("ann", "!barrage start")
    await far.chat("ann", "!cota play")
    await everyone_is_heard("bob")
    assert (runner.report(), list(chat.host.tables)) == (None, [])
    await far.chat("mo", "!barrage start", Role.MOD)
    await until(runner.report)
    await far.chat("ann", "!fire")
    await until(lambda: barrage_report(runner).shooters == 1)

    await chat.app.configure(Config())
    assert far.name not in chat.host.connections.status(chat.community)
    await chat.app.configure(far.config)
    await connects(chat, far)
    await far.chat("bob", "!fire")
    await until(lambda: barrage_report(runner).shooters == 2)
    await far.chat("mo", "!barrage stop", Role.MOD)
    await until(lambda: barrage_report(runner).ending)
    start = await far.chat("mo", "!barrage start", Role.MOD)
    await until(lambda: not barrage_report(runner).ending)
    await far.chat("mo", "!barrage stop", Role.MOD)
    await until(lambda: barrage_report(runner).ending)
    await far.repeat(start)
    await everyone_is_heard("cy")
    await chat.clock.advance(1)
    assert barrage_report(runner).ending
    assert not chat.community.works("cota play")


@only([name for name in CONNECTING if name in SPEAKING])
async def test_it_is_stopped_and_started_while_a_game_goes_on(chat, far):
    await far.chat("ann", "!cota play")
    await hears(far, "Black or Red?")
    await chat.app.configure(Config())
    assert chat.status(far.name).state is Connection.OFF
    assert far.name not in {task.get_name() for task in asyncio.all_tasks()}

    await chat.app.configure(far.config)
    await connects(chat, far)
    await far.chat("ann", "!cota show")
    await hears(far, "Black or Red?", 2)


class Page:
    """A front that is no terminal. It is given its answers, and keeps what it is told."""

    def __init__(self):
        self.told = []

    def tell(self, text):
        self.told.append(text)


@only(CONNECTING)
async def test_it_is_set_up_and_checked_with_no_terminal(far, tmp_path, capsys):
    answers = {far.platform.keys.place_key: far.place}
    keys, traits = config_keys(far.all), {each.name: each.traits for each in far.all}
    setup = Setup(tmp_path, {}, keys, Page(), traits=traits, answers=answers, checks=False)
    for step in far.platform.steps:
        await step.run(setup)
    assert read_config(tmp_path, {}, far.all).places(far.name) == {"main": far.place}
    findings = await far.platform.check(Checkup(tmp_path, far.config, [], []))
    assert {finding.severity for finding in findings} == {Severity.OK}
    assert capsys.readouterr().out == ""


def test_no_platforms_library_is_loaded_until_it_is_used():
    code = "import sys, bot.app; print({'discord', 'twitchio', 'irctokens'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

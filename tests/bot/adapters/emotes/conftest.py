"""A streamer on Twitch, YouTube and Kick, whose overlay page is a socket to the real server."""

import aiohttp
import pytest

from bot.adapters.emotes import lists
from config.model import CommunityConfig, Config
from tests.bot.adapters.web.conftest import Client
from tests.bot.adapters.web.test_overlay import connect
from tests.bot.features.barrage.studio import Studio
from tests.chat import TWITCH
from tests.standins.emotes import EmotesStandIn
from tests.standins.twitch import until

IDS = {"twitch": "123", "youtube": "UCann", "kick": "30"}


async def go_on_stream(chat):
    await chat.app.configure(Config((CommunityConfig("main", dict.fromkeys(IDS, "streamer")),)))
    for platform, streamer in IDS.items():
        chat.inbox(platform).identify(chat.community.places[platform], streamer)


class Stream(Client):
    def __init__(self, chat, site, session):
        super().__init__(chat.app, site, session, chat.clock)
        self.chat = chat

    async def open(self, *words):
        """The overlay, until these are known to be emotes."""
        self.socket, _ = await connect(self)
        await self.knows(*words)

    async def knows(self, *words):
        await until(lambda: {*words} <= self.community.emotes.keys())

    async def fetch(self, word):
        return await self.ask("GET", f"/overlay/emote/{self.community.emotes[word].key}", None)

    async def barrier(self, text, **extras):
        """As the page is sent it, or None."""
        studio = Studio(self.chat)
        await studio.start(countdown=60, comment_delay=0)
        await self.chat.viewer("Ann", channel=TWITCH).send(text, **extras)
        await studio.wait(0.2)
        return next((each for each in (await studio.reload())["barriers"] if each["colour"]), None)


@pytest.fixture
async def services(monkeypatch):
    monkeypatch.setattr(lists, "LOOK", 0.005)
    async with EmotesStandIn() as stand_in:
        yield stand_in


@pytest.fixture
async def stream(services, chat):
    await go_on_stream(chat)
    async with chat.app.serve("127.0.0.1", 0) as site, aiohttp.ClientSession() as session:
        yield Stream(chat, site, session)

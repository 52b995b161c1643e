"""A chat with the real host and database, for tests that read as transcripts."""

from contextlib import AsyncExitStack
from random import Random

from bot.app import open_app
from bot.model.community import Place, PlaceStatus
from bot.model.message import Message, Role, Via
from bot.model.players import API_CHANNEL, Channel, Player
from bot.store.wallets import balance
from config.model import CommunityConfig, Config
from config.settings.tree import find_setting
from tests.clock import VirtualClock

TWITCH = Channel("twitch", "streamer")
DISCORD = Channel("discord", "100")


class Chat:
    """Also the sender of every platform: `unasked` collects what the host says by itself."""

    def __init__(self, data_dir, config=None, clock=None, **parts):
        self.data_dir = data_dir
        self.config = config or Config()
        self.clock = clock or VirtualClock()
        self.unasked = []
        self.parts = parts
        self._random = Random(1)
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        opening = open_app(
            self.data_dir, config=self.config, clock=self.clock, random=self._random, **self.parts
        )
        self.app = await self._stack.enter_async_context(opening)
        self.host = self.app.host
        self.community = self.host.communities.main
        self.clock.db = self.host.db
        self.inbox("api").attach(self)
        for platform in ("twitch", "discord"):
            self.inbox(platform).attach(_Silent(self.unasked))
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def restart(self, after=0):
        await self._stack.aclose()
        self.clock.db = None
        await self.clock.advance(after)
        await self.__aenter__()

    @property
    def overlay(self):
        return self.host.overlays[self.community]

    @property
    def on_air(self):
        return self.host.on_air[self.community]

    def inbox(self, platform):
        return self.app.adapter_parts(platform)[0]

    def places(self, platform):
        return self.app.adapter_parts(platform)[1]

    def status(self, platform):
        return self.host.connections.status(self.community)[platform]

    def moderate(self, act, platform="api"):
        """As that platform's own mods would."""
        self.inbox(platform).moderate(Place(self.community, platform, "anywhere"), act)

    async def twitch_says(self, **status):
        """Give the community a channel, whose adapter reports this."""
        await self.app.configure(Config((CommunityConfig("main", {"twitch": TWITCH.id}),)))
        self.inbox("twitch").report(self.community.places["twitch"], PlaceStatus(**status))

    async def handle(self, message):
        job = self.app.router.receive(message)
        return await job if job else []

    def viewer(self, name, role=Role.VIEWER, channel=API_CHANNEL, *, user_id=None):
        player = Player(channel.platform, user_id or name.lower(), name, name.lower())
        return Viewer(self, player, role, channel)

    async def set(self, key, value):
        await self.host.communities.change(self.community, {key: find_setting(key).parse(value)})

    def say(self, _community, _channel, reply):
        self.unasked.append(reply)

    def announce(self, _community, reply, _origin):
        self.unasked.append(reply)


class _Silent:
    """Another platform's sender, which doesn't collect each announcement a second time."""

    def __init__(self, said):
        self._said = said

    def say(self, _community, _channel, reply):
        self._said.append(reply)

    def announce(self, *_):
        pass


class Viewer:
    def __init__(self, chat, player, role, channel):
        self.chat = chat
        self.player = player
        self.role = role
        self.channel = channel

    def message(self, text, **extras):
        return Message(self.chat.community, self.channel, self.player, self.role, text, **extras)

    async def send(self, text, **extras):
        """All the replies."""
        return await self.chat.handle(self.message(text, **extras))

    async def say(self, text, **extras):
        """The one reply."""
        (reply,) = await self.send(text, **extras)
        return reply

    async def click(self, reply, command):
        """The first reply to a click on one of the buttons that `reply` has."""
        assert command in [choice.command for choice in reply.usable]
        ticket = reply.board.ticket if reply.board else None
        return (await self.send(command, via=Via.BUTTON, ticket=ticket))[0]

    async def points(self):
        return await balance(self.chat.host.db, self.chat.community.id, self.player)

    def table(self, game):
        host = self.chat.host
        return host.tables.repository.seated(
            self.chat.community, host.tables.games[game], self.player
        )

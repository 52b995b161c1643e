"""The one way in for every platform: a message goes in, replies come out."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TypeVar, cast

from bot.host.barrage.runners import Barrages
from bot.host.clock import Clock
from bot.host.command import Call, Command
from bot.host.communities import Communities
from bot.host.community import Community
from bot.host.message import Message, Role, Via
from bot.host.outlet import Health, Outlet
from bot.host.pace import Pace
from bot.host.parse import first_word, read_command, tidy
from bot.host.reply import Reply
from bot.host.screen import Screens
from bot.host.showcase.cases import Showcases
from bot.host.tables.room import Room
from bot.host.tables.table import AnyGame
from bot.host.tasks import Tasks
from bot.store.database import Database, StoreError
from bot.store.players import Channel, Platform
from config.model import Config
from games.turns import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Coroutine[object, object, list[Reply]]


class Host:
    def __init__(
        self,
        config: Config,
        data_dir: Path,
        db: Database,
        clock: Clock,
        random: Random,
        commands: Sequence[Command],
        games: Sequence[AnyGame],
    ) -> None:
        self.data_dir = data_dir
        self.db = db
        self.clock = clock
        self.random = random
        self.commands = tuple(commands)
        self.games = {game.name: game for game in games}
        self.address = config.public_url  # What links are made from; else set by the web server.
        self.outlets: dict[Platform, Outlet] = {}
        self.health = {Platform.TWITCH: Health(), Platform.DISCORD: Health()}
        self.tasks = Tasks()
        self.communities = Communities(db, config, data_dir)
        self.screens = Screens()
        self.barrages = Barrages(self)
        self.tables = Room(self)
        self.showcases = Showcases(self)
        self._by_word = {word: c for c in commands for word in (c.name, *c.aliases)}
        self._pace = Pace()
        self._services: dict[object, object] = {}

    async def open(self) -> None:
        await self.communities.open()
        await self.barrages.open()
        await self.tables.open()
        await self.showcases.open()

    async def close(self) -> None:
        try:
            await self.barrages.close()
        finally:
            await self.tasks.close()

    def spawn(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        """Run `work` until it ends or the host closes."""
        return self.tasks.spawn(work)

    def service(self, make: Callable[["Host"], T]) -> T:
        """The one thing that `make` gives for this host, made on first need."""
        if make not in self._services:
            self._services[make] = make(self)
        return cast(T, self._services[make])

    def say(self, community: Community, channel: Channel, reply: Reply) -> None:
        if outlet := self.outlets.get(channel.platform):
            outlet.say(community, channel, reply)

    def announce(self, community: Community, reply: Reply, origin: Channel | None = None) -> None:
        for outlet in self.outlets.values():
            outlet.announce(community, reply, origin)

    def overlay_url(self, community: Community) -> str:
        address = (self.address or "http://127.0.0.1:8787").rstrip("/")
        return f"{address}/overlay#token={community.tokens.overlay}"

    async def handle(self, message: Message) -> list[Reply]:
        """The replies to a message, after all that it changed is saved. Never raises."""
        job = self.receive(message)
        return await job if job else []

    def receive(self, message: Message) -> Job | None:
        """`handle()` for a busy reader: chat and shots are done here, with nothing to await."""
        community = message.community
        typed = message.via is Via.TYPED
        read = read_command(message.text, community.words.prefix, needs_prefix=typed)
        if read is None:
            if typed:
                self.barrages[community].hear(message)
            return None
        command = self._by_word.get(read[0])
        if command is None:
            return None
        call = Call(self, message, read[1])
        if command.reflex and message.via in (Via.TYPED, Via.MENTION):
            command.reflex(call)
            return None
        crowds = self.tables.crowds
        if (
            command.move
            and crowds.claims(message, command.move)
            and crowds.take_vote(call, command.move)
        ):
            return None
        return self._answer(command, call)

    async def _answer(self, command: Command, call: Call) -> list[Reply]:
        message = call.message
        message.player = tidy(message.player)
        try:
            replies = await self._run(command, call)
        except Refusal as refusal:
            replies = [Reply(call.words(refusal.reason, **refusal.values), private=True)]
        except StoreError as error:
            log.error("Could not save %s%s: %s", call.words.prefix, command.name, error)
            replies = [Reply(call.words("host.not_saved"), private=True)]
        except Exception:
            log.exception("%s%s failed", call.words.prefix, command.name)
            replies = [Reply(call.words("host.failed"), private=True)]
        if not message.can_reply:
            return []
        return [replace(reply, to=reply.to or message.player) for reply in replies]

    async def _run(self, parent: Command, call: Call) -> Sequence[Reply]:
        message = call.message
        word, rest = first_word(call.args)
        command = parent.action(word) or parent
        if command is not parent:
            call.args = rest
        role = max(parent.role, command.role)
        if message.role < role:
            raise Refusal(f"host.needs_{role.name.lower()}")
        if command.move and self.tables.crowds.claims(message, command.move):
            return await self.tables.crowds.play(call, command.move)
        if command.needs_reply and not message.can_reply:
            return []
        if command.secret and message.via is not Via.SLASH:
            raise Refusal("host.secret")
        if command.reflex:
            return [reply] if (reply := command.reflex(call)) else []
        if command.run is None:
            names = ", ".join(action.name for action in command.actions)
            raise Refusal("host.which_action", command=command.name, actions=names)
        if role is Role.VIEWER:
            self._keep_pace(message)
        replies = await command.run(call)
        if parent.private or command.private or command.secret:
            return [replace(reply, private=True) for reply in replies]
        return replies

    def _keep_pace(self, message: Message) -> None:
        limit = message.community.settings.chat.commands_per_minute
        viewer = message.community.id, message.player
        if not self._pace.allows(viewer, limit, self.clock.monotonic()):
            raise Refusal("host.too_fast", count=limit)

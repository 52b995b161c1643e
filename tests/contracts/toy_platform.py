"""A whole platform, Pigeon: a stream's chat whose network is a queue and a list."""

import asyncio
import itertools
from dataclasses import dataclass, field

from bot.adapters.stream_chat.outbox import Outbox, OutboxTiming, SendResult
from bot.adapters.stream_chat.rate_limit import LineLimits
from bot.adapters.stream_chat.reader import ChatReader
from bot.host.checks import ok
from bot.host.platform import Platform
from bot.host.setup import SetupQuestion, SetupStep
from bot.model.community import Connection, PlaceStatus
from bot.model.message import Message, Role
from bot.model.moderation import Deleted
from bot.model.players import Player
from bot.model.support import Raid
from bot.model.traits import ChatTraits
from config import fields
from config.errors import Problem
from config.keys import PlatformKeys
from config.model import PlatformConfig

LONGEST_LINE = 200


@dataclass(frozen=True)
class PigeonConfig(PlatformConfig):
    key: str | None = field(default=None, repr=False)


KEYS = PlatformKeys(
    "pigeon", "loft", fields.community_name, config=PigeonConfig, keys={"key": fields.token}
)


class Pigeon:
    """Both the far side, and the adapter's `platform`."""

    def __init__(self):
        self.said = []
        self.logins = []  # The lofts and the key of each.
        self._post = asyncio.Queue()
        self._ids = itertools.count()
        traits = ChatTraits(on_stream=True, private_replies=False, longest_line=LONGEST_LINE)
        loft = SetupStep(
            "pigeon",
            "Pigeon post",
            "The loft's name is enough.",
            "Add a loft",
            self._set_up,
            lambda community, *_: community.config.places.get("pigeon"),
            is_channel=True,
        )
        self.platform = Platform("pigeon", traits, KEYS, self._run, steps=[loft], check=self._check)

    def chat(self, name, text, role=Role.VIEWER, message_id=None):
        message_id = message_id or str(next(self._ids))
        self._post.put_nowait((name, text, role, message_id))
        return message_id

    def delete(self, message_id):
        self._post.put_nowait(Deleted(message_id))

    def raid(self, viewers):
        self._post.put_nowait(Raid(viewers))

    async def delivered(self):
        await self._post.join()

    def limits(self, _place):
        return LineLimits(100, 100, 0)

    async def send(self, _place, line):
        self.said.append(line)
        return SendResult.SENT, ""

    async def _run(self, inbox, places, tools):
        key = tools.config.of(PigeonConfig).key
        self.logins.append(([place.id for place in places], key))
        if key == "revoked":
            raise Problem("Pigeon doesn't accept the key.")
        outbox = Outbox(OutboxTiming(window=0.01, gap=0.01, stale=60, last_retry=1))
        outbox.open(places)
        inbox.attach(outbox)
        for place in places:
            inbox.report(place, PlaceStatus(Connection.CONNECTED, live=True))
        reader = ChatReader(next(iter(places)), inbox, tools.tasks, outbox.answer)
        await asyncio.gather(outbox.run(self), self._listen(inbox, reader))

    async def _listen(self, inbox, reader):
        while True:
            match await self._post.get():
                case Deleted() as act:
                    inbox.moderate(reader.place, act)
                case Raid() as raid:
                    inbox.support(reader.place, raid)
                case name, text, role, message_id:
                    player = Player("pigeon", name.lower(), name, name.lower())
                    reader.receive(
                        Message(reader.community, reader.channel, player, role, text, id=message_id)
                    )
            self._post.task_done()

    async def _set_up(self, setup):
        async def check(_loft):
            pass

        key, now = f"communities.{setup.name}.pigeon_loft", setup.community.places.get("pigeon")
        await setup.settle(SetupQuestion(key, "The loft", KEYS.read_place, now), check)

    async def _check(self, checkup):
        return [
            ok("Pigeon", f"The loft {loft} is there.")
            for loft in checkup.config.places("pigeon").values()
        ]

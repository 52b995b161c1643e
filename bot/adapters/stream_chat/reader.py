"""One stream's chat as the host hears it: each message once, a viewer's commands in order."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from bot.host.inbox import Inbox
from bot.host.parse import read_command
from bot.host.router import Job
from bot.host.tasks import Tasks
from bot.model.community import Connection, Place, PlaceStatus
from bot.model.message import TYPED, Message, Role
from bot.model.moderation import Moderation
from bot.model.players import Channel
from bot.model.reply import Reply
from bot.model.support import Support

log = logging.getLogger(__name__)

REMEMBERED_IDS = 30_000  # At least. A platform repeats itself within seconds.
MAX_BUSY_VIEWERS = 1000
MAX_WAITING_COMMANDS = 100  # Of one viewer.
MOD_PATIENCE = 2  # Seconds that a mod's command waits for the one they typed before it.

Answer = Callable[[Message, Reply], None]


class ChatReader:
    """`answer` is given each command with each of its replies, and must not wait."""

    def __init__(self, place: Place, inbox: Inbox, tasks: Tasks, answer: Answer) -> None:
        self.place = place
        self.community = place.community
        self.channel = Channel(place.platform, place.id)
        self.status = PlaceStatus()
        self._inbox = inbox
        self._tasks = tasks
        self._answer = answer
        self._seen: set[str] = set()
        self._seen_before: set[str] = set()
        self._busy: dict[str, deque[Message]] = {}
        self._overrun = False

    def is_new(self, message_id: str) -> bool:
        """A platform may send a message twice, and so may two connections during a handover."""
        if message_id in self._seen or message_id in self._seen_before:
            return False
        if len(self._seen) >= REMEMBERED_IDS:
            self._seen_before, self._seen = self._seen, set()
        self._seen.add(message_id)
        return True

    def identify(self, streamer_id: str) -> None:
        self._inbox.identify(self.place, streamer_id)

    def receive(self, message: Message) -> bool:
        """Whether it started a command, which the caller should then let run."""
        if message.id and not self.is_new(message.id):
            return False
        return self._take(message)

    def moderate(self, act: Moderation) -> None:
        self._inbox.moderate(self.place, act)

    def support(self, message_id: str | None, support: Support) -> None:
        """It counts once, however often the message that tells of it comes."""
        if not message_id or self.is_new(f"{type(support).__name__}:{message_id}"):
            self._inbox.support(self.place, support)

    def set_state(self, state: Connection, detail: str = "") -> None:
        self._report(replace(self.status, state=state, detail=detail))

    def set_live(self, live: bool | None) -> None:
        self._report(replace(self.status, live=live))

    def _report(self, status: PlaceStatus) -> None:
        self.status = status
        self._inbox.report(self.place, status)

    def _take(self, message: Message) -> bool:
        waiting = self._busy.get(message.player.id)
        if waiting is not None and (
            message.via is not TYPED or read_command(message.text, self.community.words.prefix)
        ):
            if len(waiting) < MAX_WAITING_COMMANDS:
                waiting.append(message)
            else:
                self._ended(message, is_skipped=True)
            return False
        job = self._receive(message)
        return job is not None and self._start(message, job)

    def _ended(self, message: Message, *, is_skipped: bool = False) -> None:
        """Told of each message that was taken, after its last reply."""

    def _receive(self, message: Message) -> Job | None:
        try:
            if job := self._inbox.receive(message):
                return job
        except Exception:
            log.exception("A message in %s's chat could not be handled", self.place.id)
        self._ended(message)
        return None

    def _start(self, message: Message, job: Job) -> bool:
        if len(self._busy) >= MAX_BUSY_VIEWERS and message.role is Role.VIEWER:
            job.close()
            if not self._overrun:
                log.warning(
                    "Too many commands at once in %s's chat: some are skipped", self.place.id
                )
            self._overrun = True
            self._ended(message, is_skipped=True)
            return False
        self._busy[message.player.id] = deque()
        self._tasks.spawn(self._serve(message, self._run(message, job)))
        return True

    def _run(self, message: Message, job: Job) -> asyncio.Task[None]:
        async def answer() -> None:
            for reply in await job:
                self._answer(message, reply)

        def end(_: object) -> None:
            job.close()  # In case it was cancelled before it began.
            self._ended(message)

        task = self._tasks.spawn(answer())
        task.add_done_callback(end)
        return task

    async def _serve(self, first: Message, running: asyncio.Task[None] | None) -> None:
        """Start one viewer's commands in the order they were typed."""
        viewer = first.player.id
        waiting = self._busy[viewer]
        # A mod's slow purchase must not hold up their panic.
        patience = None if first.role is Role.VIEWER else MOD_PATIENCE
        try:
            while running or waiting:
                if running:
                    await asyncio.wait([running], timeout=patience)
                running = None
                if waiting and (job := self._receive(message := waiting.popleft())):
                    running = self._run(message, job)
        finally:
            del self._busy[viewer]
            self._overrun = self._overrun and bool(self._busy)
